import { formatRange, formatYear } from '@kalamos/core/dates';
import {
  loadImageDater,
  overlaySaliency,
  readImageSet,
  trainImageDater,
  writeImage,
  type ImageDaterName,
} from '@kalamos/vision';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';

const HELP = `Trains a dater on images of lines or letters, saves and reloads it, and dates one held-out papyrus.

Usage: npm run script -- examples/train-image-dater.ts [TABLE] [options]

  TABLE          a row for each image, with its file, date and papyrus (default: the synthetic sample lines)
  --model NAME   style (default), fcnn, fcnn-released, fcnn-classifier or fcnn-classifier-released
  --epochs N     the maximum number of epochs of fCNN (default 200)
  --line IMAGE   the image to date (default: those of the papyrus in the table's middle, which is then left out of training)
  ${DEVICE_HELP}

Writes output/image-dater.safetensors and output/saliency.png.`;

const { values, positionals } = readArguments(HELP, {
  model: { type: 'string' },
  epochs: { type: 'string' },
  line: { type: 'string' },
  ...DEVICE_ARGUMENT,
});

const samples = await readImageSet(positionals[0] ?? 'examples/samples/lines.csv');
const middle = samples[Math.floor(samples.length / 2)];
const heldOut = values.line
  ? []
  : samples.filter(({ group, image }) => (group ? group === middle.group : image === middle.image));
const engine = await createEngineForDevice(values.device);
using trained = await trainImageDater(
  samples.filter((sample) => !heldOut.includes(sample)),
  {
    model: values.model as ImageDaterName | undefined,
    ...(values.epochs && { epochs: Number(values.epochs) }),
    engine,
    onProgress: createProgressBar(),
  },
);
await trained.save('output/image-dater.safetensors');

using dater = await loadImageDater('output/image-dater.safetensors', { engine });
const { count, mae, medianGuessMae } = dater.validation.papyrus;
console.log(
  `On ${count} held-out papyri: MAE ${mae.toFixed(0)} years; the median guess has ${medianGuessMae.toFixed(0)}.`,
);

const images = values.line ? [values.line] : heldOut.map(({ image }) => image);
const { status, reason, year, interval } = await dater.predictDocument(images);
console.log(status === 'dated' ? `Date: ${formatYear(year)} (90%: ${formatRange(interval)})` : `No date. ${reason}`);
await writeImage('output/saliency.png', await overlaySaliency(images[0], await dater.explain(images[0])));
console.log('Wrote output/image-dater.safetensors and output/saliency.png');
