import { loadGenerator, trainGenerator } from '@kalamos/gan';
import { readImageSet, writeImage, type Image } from '@kalamos/vision';
import { createLabeledContactSheet } from '@kalamos/vision/images';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';

const HELP = `Writes a sheet of synthetic letters, with one row for each class. Given crops, it first trains a generator on them.

Usage: npm run script -- examples/generate-letters.ts [TABLE or DIRECTORY] [options]

  TABLE          a row for each crop, with its file and label (default: use the bundled generator)
  DIRECTORY      a subdirectory for each class
  --images N     the length of training, in images (default 100000: about five minutes)
  --run NAME     the directory under output/ for the checkpoint and sample sheets (default: generator)
  --model PATH   use a saved generator
  --count N      samples of each class (default 12)
  ${DEVICE_HELP}

Writes output/synthetic-letters.png. An interrupted training run resumes from its checkpoint.`;

const { values, positionals } = readArguments(HELP, {
  images: { type: 'string' },
  run: { type: 'string', default: 'generator' },
  model: { type: 'string' },
  count: { type: 'string', default: '12' },
  ...DEVICE_ARGUMENT,
});
const [cropsPath] = positionals;
const engine = await createEngineForDevice(values.device);
using generator = cropsPath
  ? await trainGenerator(await readImageSet(cropsPath), {
      engine,
      imagesShown: values.images ? Number(values.images) : undefined,
      checkpoint: { path: `output/${values.run}/run.safetensors` },
      onProgress: createProgressBar(),
    })
  : await loadGenerator(values.model, { engine });
if (cropsPath) console.log(`The generator is in output/${values.run}/run.best.safetensors`);

const rows: Image[][] = [];
for (const label of generator.labels) rows.push(await generator.sample({ label, count: Number(values.count) }));
const captions = rows.map((images, classIndex) => images.map(() => generator.labels[classIndex]));
const sheet = await createLabeledContactSheet(rows, captions, { cell: Math.max(48, generator.size) });
await writeImage('output/synthetic-letters.png', sheet);
console.log('Wrote output/synthetic-letters.png');
