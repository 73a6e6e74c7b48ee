import { holdOut, pick } from '@kalamos/core/evaluation';
import { evaluateTextDater, reportTextDaterEvaluation, trainTextDater, type Basis } from '@kalamos/ner-dating';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { loadDocuments } from './load-documents.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Trains a dater on your own dated documents, scores it and saves it.

Usage: npm run script -- examples/train-text-dater.ts [DOCUMENTS] [options]

  --dates FILE   a table of dates to join by id
  --test FILE    documents to score on (default: a fifth of DOCUMENTS, by whole archives or volumes where given)
  --basis BASIS  names, text or both (default: a model for each of text and names, as the documents allow)
  --split-groups  lets an archive or volume fall on both sides of a split; needed with fewer than about 13 of them
  ${DEVICE_HELP}

Without DOCUMENTS it runs on a synthetic sample. Writes output/text-dater.safetensors and output/text-dater.html.`;

const { values, positionals } = readArguments(HELP, {
  dates: { type: 'string' },
  test: { type: 'string' },
  basis: { type: 'string' },
  'split-groups': { type: 'boolean' },
  ...DEVICE_ARGUMENT,
});

const [path = 'examples/samples/dated-names.csv'] = positionals;
let training = await loadDocuments(path, { dates: values.dates });
let test = values.test ? await loadDocuments(values.test, { dates: values.dates }) : undefined;
if (!test) {
  const split = holdOut(values['split-groups'] ? training.length : training.map(({ group }) => group));
  [training, test] = [pick(training, split.train), pick(training, split.test)];
}

using dater = await trainTextDater(training, {
  basis: values.basis as Basis | undefined,
  splitBy: values['split-groups'] ? 'document' : undefined,
  engine: await createEngineForDevice(values.device),
  onProgress: createProgressBar(),
});
await dater.save('output/text-dater.safetensors');
const evaluation = await evaluateTextDater(dater, test);
await writeOutput('output/text-dater.html', await reportTextDaterEvaluation(evaluation));

const { count, mae, baseline, coverage } = evaluation;
console.log(
  `Mean absolute error on ${count} documents: ${mae.value.toFixed(1)} years (always the median date: ${baseline.mae.toFixed(1)}).`,
);
console.log(`The 90% intervals contain ${(100 * coverage).toFixed(1)}% of their dates.`);
console.log('Wrote output/text-dater.safetensors and output/text-dater.html.');
