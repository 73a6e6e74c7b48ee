import { balanceDataset, loadGenerator, type BalanceTarget } from '@kalamos/gan';
import { loadLetterClassifier } from '@kalamos/vision';
import { readArguments } from './command-line.js';
import { readCrops } from './letter-crops.js';
import { createProgressBar } from './progress.js';

const HELP = `Adds synthetic images to the minority classes of a training set, and writes the result to a new directory.

Usage: npm run script -- examples/balance-letters.ts [TABLE or DIRECTORY] [options]

  TABLE, DIRECTORY   labeled crops (default: the sample letters)
  --generator FILE   default: the bundled one
  --classifier FILE  rejects the samples that it misclassifies (default: the bundled one, with the bundled generator)
  --target T         median (default), largest, doubling or a number of crops
  --out DIRECTORY    a new or empty directory (default: output/balanced-TIME)`;

const stringOption = { type: 'string' } as const;
const { values, positionals } = readArguments(HELP, {
  generator: stringOption,
  classifier: stringOption,
  target: stringOption,
  out: stringOption,
});

const samples = await readCrops(positionals[0]);
using generator = await loadGenerator(values.generator);
using classifier = values.classifier || !values.generator ? await loadLetterClassifier(values.classifier) : undefined;
const outputDirectory = values.out ?? `output/balanced-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}`;
const balanced = await balanceDataset(samples, generator, {
  target: Number(values.target) || (values.target as BalanceTarget | undefined),
  classifier,
  folder: outputDirectory,
  onProgress: createProgressBar(),
});
console.log(
  `Added ${balanced.length - samples.length} images to ${samples.length}. Wrote ${outputDirectory}/labels.csv`,
);
