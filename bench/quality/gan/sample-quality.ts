/**
 * The bundled generator against held-out crops. Writes a report, and output/letters.png: the manual's sample sheet.
 *
 *   npm run script -- bench/quality/gan/sample-quality.ts [--truncation 1] [--model PATH]
 */
import { parseArgs } from 'node:util';
import { writeAtomically } from '@kalamos/core/internal/files';
import { loadGenerator, measureGenerator, renderQualityReport } from '@kalamos/gan';
import { loadLetterClassifier, writeImage, type Image } from '@kalamos/vision';
import { createLabeledContactSheet } from '@kalamos/vision/images';
import { readHellChar } from './hell-char.js';

const ALPHABET =
  'Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho Sigma Tau Upsilon Phi Chi Psi Omega';
const { values } = parseArgs({ options: { truncation: { type: 'string' }, model: { type: 'string' } } });
const truncation = values.truncation ? Number(values.truncation) : undefined;
const generator = await loadGenerator(values.model);
// The compact classifier selected the generator's weights; the ensemble is independent of its training.
const classifier = await loadLetterClassifier();
const quality = await measureGenerator(generator, {
  ...(await readHellChar()),
  classifier,
  truncation,
  count: 200,
  seed: 1,
});
const { letters, ...overall } = quality;
console.table(letters);
console.dir({ training: generator.training, overall }, { depth: null });

// The first samples of the default seed, unfiltered.
const columns: Image[][] = [];
for (const label of ALPHABET.split(' ')) columns.push(await generator.sample({ label, count: 5, truncation }));
const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
const captions = rows.map((_, row) => (row === rows.length - 1 ? ALPHABET.split(' ') : []));
const sheet = await createLabeledContactSheet(rows, captions, { cell: 44, gap: 2 });
await writeImage('output/letters.png', sheet);
await writeAtomically('output/generator-quality.html', await renderQualityReport(quality, { sheet }));
