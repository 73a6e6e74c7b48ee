import { holdOut, pick } from '@kalamos/core/evaluation';
import {
  cutLetters,
  readImageSet,
  renderLetterReport,
  scoreLetterClassifier,
  trainLetterClassifier,
  type ImageSample,
  type LetterModelName,
} from '@kalamos/vision';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Trains a letter classifier on four fifths of a dataset, and scores it on the other groups.

Usage: npm run script -- examples/train-letter-classifier.ts [TABLE or DIRECTORY] [options]

  TABLE          a row for each crop, with its file, label and papyrus (default: the synthetic sample letters)
  DIRECTORY      a subdirectory for each letter
  --model NAME   ensemble (default), compact, cnn or resnet
  --epochs N     default: the model's own
  ${DEVICE_HELP}

Writes output/letter-classifier.safetensors and output/letters.html.`;

const { values, positionals } = readArguments(HELP, {
  model: { type: 'string' },
  epochs: { type: 'string' },
  ...DEVICE_ARGUMENT,
});

const samples: ImageSample[] = await (positionals[0]
  ? readImageSet(positionals[0])
  : cutLetters('examples/samples/papyrus.jpg', 'examples/samples/papyrus-letters.csv'));
const { train, test } = holdOut(samples.map(({ group }) => group));
using classifier = await trainLetterClassifier(pick(samples, train), {
  model: values.model as LetterModelName | undefined,
  epochs: values.epochs ? Number(values.epochs) : undefined,
  engine: await createEngineForDevice(values.device),
  onProgress: createProgressBar(),
});
await classifier.save('output/letter-classifier.safetensors');
const scores = await scoreLetterClassifier(classifier, pick(samples, test));
await writeOutput('output/letters.html', await renderLetterReport(scores));
console.log(`Accuracy ${scores.accuracy.toFixed(3)} on ${test.length} held-out crops.`);
console.log('Wrote output/letter-classifier.safetensors and output/letters.html');
