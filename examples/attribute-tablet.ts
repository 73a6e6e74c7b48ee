import { writeCsv } from '@kalamos/core/tables';
import {
  cutLetters,
  findGlyphs,
  readGlyphs,
  renderAttributionReport,
  synthesizeHands,
  trainHandModel,
  type GlyphInput,
  type HandGlyph,
} from '@kalamos/vision';
import { exitWithError, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Ranks the known hands for a new tablet.

Usage: npm run script -- examples/attribute-tablet.ts [DRAWING [BOXES TABLE]]

  DRAWING   a line drawing of the tablet. Given alone, it is segmented, and the boxes of its glyphs are written to
            output/glyph-boxes.csv. Copy that file and fill in the signs.
  BOXES     one row per glyph of the drawing: x, y, width, height and sign
  TABLE     one row per glyph of the known hands: file, sign, hand and tablet

Without arguments, it attributes a tablet of synthetic hands. Writes output/tablet.html.`;

const [drawing, boxes, table] = readArguments(HELP, {}).positionals;

async function attributeTablet(training: HandGlyph[], query: GlyphInput[], title: string): Promise<void> {
  const model = await trainHandModel(training, { onProgress: createProgressBar() });
  const { status, reason, hand, candidates, otherHand, skipped } = await model.explain(query);
  console.log(`${title}\n${status}: ${hand ?? reason}`);
  const shortlist = candidates.filter((candidate) => candidate.hand !== null).slice(0, 5);
  for (const candidate of shortlist) console.log(`  ${candidate.probability.toFixed(3)}  ${candidate.hand}`);
  if (shortlist.length > 0) console.log(`  ${otherHand.toFixed(3)}  none of the known hands`);
  for (const { glyph, sign, reason } of skipped) console.log(`Skipped glyph ${glyph + 1} (${sign}): ${reason}`);
  await writeOutput('output/tablet.html', await renderAttributionReport(model, query, { title }));
  console.log('Wrote output/tablet.html');
}

if (!drawing) {
  const { glyphs } = await synthesizeHands();
  const [{ tablet }] = glyphs;
  const { training = [], query = [] } = Object.groupBy(glyphs, (glyph) =>
    glyph.tablet === tablet ? 'query' : 'training',
  );
  await attributeTablet(training, query, `Who wrote ${tablet}?`);
} else if (!boxes) {
  const rows = (await findGlyphs(drawing)).map(({ box, line }) => ({ line: line + 1, ...box, sign: '' }));
  await writeCsv('output/glyph-boxes.csv', rows);
  console.log(`Wrote the boxes of ${rows.length} glyphs to output/glyph-boxes.csv`);
} else {
  if (!table) exitWithError(`TABLE is missing.\n\n${HELP}`);
  const [training, crops] = [await readGlyphs(table), await cutLetters(drawing, boxes)];
  for (const { location, message } of [...training.warnings, ...crops.warnings])
    console.warn(`${location}: ${message}`);
  await attributeTablet(training, crops, `Who wrote ${drawing}?`);
}
