import { join } from 'node:path';
import { formatRange } from '@kalamos/core/dates';
import { formatEstimate, loadTextDater, plotDates, reportTextDates, type DatedInput } from '@kalamos/ner-dating';
import { readArguments } from './command-line.js';
import { famousPapyri } from './famous-papyri.js';
import { loadDocuments } from './load-documents.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Dates Greek documents by their words, or by their names.

Usage: npm start -- [FILE ...] [options]

  FILE                 plain text, EpiDoc XML, CSV, TSV, xlsx, JSON Lines, or a directory of them
  --model FILE         a dater that you trained (default: the bundled one for documentary papyri)
  --names              dates by the names alone
  --keep-restorations  reads what editors restored in square brackets too

Without FILE it dates five well-known papyri that the dater was not trained on; a bare 'npm start' is the tour.
Writes output/dates.svg and output/dates.html.`;

const MAX_PRINTED_COUNT = 20;

const { values, positionals } = readArguments(HELP, {
  model: { type: 'string' },
  names: { type: 'boolean' },
  'keep-restorations': { type: 'boolean' },
});

const files = await Promise.all(positionals.map((path) => loadDocuments(path)));
const documents: DatedInput[] =
  files.length > 0 ? files.flat() : famousPapyri.map(({ title, date, text }) => ({ id: title, date, text }));
using dater = await loadTextDater(values.model, { basis: values.names ? 'names' : undefined });
const estimates = await dater.predict(documents, {
  evidence: 5,
  restorations: values['keep-restorations'] ? 'keep' : undefined,
  onProgress: createProgressBar(),
});

const rows = documents.slice(0, MAX_PRINTED_COUNT).map(({ id, date: { from, to } = {} }, index) => ({
  ...estimates[index],
  label: id,
  accepted: from === undefined || to === undefined ? undefined : { from, to },
}));
for (const row of rows) {
  const evidence = row.evidence.map(
    ({ text, strength, shift }) => `${text} (${Math.round(100 * strength)}%, ${shift > 0 ? '+' : ''}${shift})`,
  );
  console.log(`${row.label}\n  estimate  ${formatEstimate(row)}`);
  if (row.accepted) console.log(`  accepted  ${formatRange(row.accepted)}`);
  if (evidence.length > 0) console.log(`  evidence  ${evidence.join(', ')}`);
  console.log();
}
if (documents.length > rows.length) console.log(`… and ${documents.length - rows.length} more.`);

const [plotPath, reportPath] = ['dates.svg', 'dates.html'].map((name) => join('output', name));
const panels = rows.map((row) => ({ ...row, label: row.label?.split(',')[0] }));
await writeOutput(plotPath, await plotDates(panels, { title: 'Estimated dates' }));
await writeOutput(reportPath, await reportTextDates(documents, estimates));
console.log(
  'After each word: the fraction of the probability that it moves, and the years by which it moves the estimate.',
);
console.log(`Wrote ${plotPath} and ${reportPath}.`);
