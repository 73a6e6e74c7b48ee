/** The ablation table, on one thread: npm run script -- bench/hands-study.ts knossos|synthetic [ROW...] */
import { createEngine } from '@kalamos/core';
import { writeAtomically } from '@kalamos/core/internal/files';
import { readTable, requireColumn } from '@kalamos/core/tables';
import {
  probeFindplaces,
  readGlyphs,
  renderHandReport,
  studyHands,
  synthesizeHands,
  type HandGlyph,
  type HandStudyOptions,
  type StudyRowName,
} from '@kalamos/vision';
import { getDataPath } from '../harness.js';

/** The findplaces are the areas of the palace. */
async function loadKnossos(): Promise<[HandGlyph[], HandStudyOptions]> {
  const table = await readTable(getDataPath('linear-b-knossos', 'hands.csv'));
  const [hand, area] = ['hand', 'area'].map((name) => requireColumn(table, [name]));
  const findplaces = Object.fromEntries(table.rows.map(({ cells }) => [cells[hand], cells[area]]));
  return [await readGlyphs(getDataPath('linear-b-knossos', 'labels.csv')), { findplaces }];
}

async function loadSynthetic(): Promise<[HandGlyph[], HandStudyOptions]> {
  const { glyphs, features } = await synthesizeHands();
  return [glyphs, { features, epochs: 15 }];
}

const [dataset = 'knossos', ...rows] = process.argv.slice(2);
const [glyphs, options] = await (dataset === 'synthetic' ? loadSynthetic() : loadKnossos());
const getCpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let startSeconds = 0;
const study = await studyHands(glyphs, {
  ...options,
  rows: rows.length > 0 ? (rows as StudyRowName[]) : undefined,
  engine: await createEngine({ threads: 1 }),
  checkpoints: `output/hands-${dataset}`,
  onProgress({ stage, done, total, metrics }) {
    if (!stage.startsWith('training')) return;
    if (done === 1) startSeconds = getCpuSeconds();
    if (done === total)
      console.log(`${stage}: ${total} steps, ${(getCpuSeconds() - startSeconds).toFixed(0)} s of CPU`, metrics);
  },
});
await writeAtomically(`output/hands-${dataset}.html`, await renderHandReport(study));
await writeAtomically(`output/hands-${dataset}.json`, JSON.stringify(study));

const formatScores = (...values: number[]): string => values.map((value) => value.toFixed(3)).join(' ');
console.log(
  `Most common: ${formatScores(study.rows[0].probe!.mostCommon)}, over ${study.rows[0].probe!.hands.length} hands`,
);
for (const { label, embeddings, probe, qvec, absoluteQvec } of study.rows) {
  const paper = await probeFindplaces(embeddings, study.findplaces, { protocol: 'paper', permutations: 19 });
  console.log(label, {
    'F1, macro, chance, p': formatScores(probe!.f1, probe!.macroF1, probe!.chance, probe!.p),
    'best of 15, chance': formatScores(paper.f1, paper.chance),
    ...(qvec && { 'QVEC, chance, p': formatScores(qvec.score, qvec.chance, qvec.p) }),
    ...(absoluteQvec && { 'with |r|': formatScores(absoluteQvec.score, absoluteQvec.chance, absoluteQvec.p) }),
  });
}
