import { renderAugmentationReport, studyAugmentation, type BalanceTarget, type StudyOptions } from '@kalamos/gan';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { readCrops } from './letter-crops.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Measures the effect of synthetic letters on a classifier, beside oversampling and classical augmentation.

Usage: npm run script -- examples/study-augmentation.ts [TABLE or DIRECTORY] [options]

  TABLE, DIRECTORY  labeled crops with their papyri (default: a short run on the sample letters)
  --labels A,B      the letters to add to (default: those with under half the median's crops)
  --target T        median (default), largest, doubling or a number of crops
  --starve N        train on only N crops of each of those letters
  --runs N          classifiers for each arm and fold (default: 3)
  --epochs N        of each classifier (default: the model's own)
  ${DEVICE_HELP}

A full study takes hours. It caches its runs in output/augmentation-runs, and resumes from there.
Writes output/augmentation.html and output/augmentation.json.`;

const stringOption = { type: 'string' } as const;
const { values, positionals } = readArguments(HELP, {
  labels: stringOption,
  target: stringOption,
  starve: stringOption,
  runs: stringOption,
  epochs: stringOption,
  ...DEVICE_ARGUMENT,
});

const parseNumber = (value?: string): number | undefined => (value === undefined ? undefined : Number(value));
const demoOptions: StudyOptions = {
  labels: ['Tau'],
  starve: 3,
  folds: 2,
  runs: 1,
  classifier: { epochs: 30 },
  generator: { imagesShown: 5000 },
};
const defaults = positionals[0] ? {} : demoOptions;
const study = await studyAugmentation(await readCrops(positionals[0]), {
  ...defaults,
  labels: values.labels?.split(',').map((label) => label.trim()) ?? defaults.labels,
  target: Number(values.target) || (values.target as BalanceTarget | undefined),
  starve: parseNumber(values.starve) ?? defaults.starve,
  runs: parseNumber(values.runs) ?? defaults.runs,
  classifier: { epochs: parseNumber(values.epochs) ?? defaults.classifier?.epochs },
  folder: 'output/augmentation-runs',
  engine: await createEngineForDevice(values.device),
  onProgress: createProgressBar(),
});
await writeOutput('output/augmentation.html', await renderAugmentationReport(study));
await writeOutput('output/augmentation.json', JSON.stringify(study));
console.table(
  study.arms.map(({ arm, recall, accuracy }) => ({
    arm,
    recall: recall.value.toFixed(3),
    accuracy: accuracy.value.toFixed(3),
  })),
);
console.log('Wrote output/augmentation.html and output/augmentation.json');
