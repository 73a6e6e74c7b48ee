import { reportNamesStudy, runNamesStudy } from '@kalamos/ner-dating';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { loadDocuments } from './load-documents.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Compares ten models that date documents by their persons and places, and writes a report.

Usage: npm run script -- examples/names-study.ts [DOCUMENTS] [options]

  --dates FILE     a table of dates to join by id, such as the y1/y2 table of a one-hot matrix
  --test FILE      documents to test on (default: a fifth of DOCUMENTS)
  --split-groups   lets an archive or volume fall on both sides of a split
  --paper          uses the paper's protocol, in which the networks see the test documents
  --quick          uses 3 networks of 60 epochs and one forest of 30 trees
  ${DEVICE_HELP}

Without DOCUMENTS it runs quickly on a synthetic sample. Writes output/names-study.html and output/names-study.json.`;

const { values, positionals } = readArguments(HELP, {
  dates: { type: 'string' },
  test: { type: 'string' },
  'split-groups': { type: 'boolean' },
  paper: { type: 'boolean' },
  quick: { type: 'boolean' },
  ...DEVICE_ARGUMENT,
});

const [path = 'examples/samples/dated-names.csv'] = positionals;
const isQuick = values.quick ?? positionals.length === 0;
const study = await runNamesStudy(await loadDocuments(path, { dates: values.dates }), {
  test: values.test ? await loadDocuments(values.test, { dates: values.dates }) : undefined,
  protocol: values.paper ? 'paper' : 'leak-free',
  keepGroups: !values['split-groups'],
  ...(isQuick && { folds: 3, epochs: 60, forestGrid: { trees: 30, maxDepth: 20, minSamplesSplit: 5 } }),
  engine: await createEngineForDevice(values.device),
  onProgress: createProgressBar(),
});
await writeOutput('output/names-study.json', JSON.stringify(study));
await writeOutput('output/names-study.html', await reportNamesStudy(study));

console.table(
  study.scores.map(({ model, meanAbsoluteError, rSquared }) => ({
    model,
    'MAE (years)': Number(meanAbsoluteError.value.toFixed(1)),
    'R²': Number(rSquared.value.toFixed(3)),
  })),
);
console.log('Wrote output/names-study.html and output/names-study.json');
