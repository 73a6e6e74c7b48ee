// The names study on the papyri: a seeded sample of train, scored on all of test, with the paper's best forest.
import { parseArgs } from 'node:util';
import { createEngine } from '@kalamos/core/engine';
import { pick } from '@kalamos/core/evaluation';
import { writeAtomically } from '@kalamos/core/internal/files';
import { createRandom } from '@kalamos/core/random';
import { readDocuments, reportNamesStudy, runNamesStudy } from '@kalamos/ner-dating';
import { getDataPath, getPeakMegabytes } from '../harness.js';

const { values } = parseArgs({
  // The paper trains on 6,852 documents.
  options: {
    documents: { type: 'string', default: '6852' },
    epochs: { type: 'string', default: '500' },
    threads: { type: 'string' },
  },
});
const threads = values.threads === undefined ? undefined : Number(values.threads);
const outputDirectory = `output/names-study-${values.documents}-${values.epochs}`;

const named = (await readDocuments(getDataPath('papyri', 'train.jsonl.gz'))).filter(
  ({ persons, places }) => persons.length + places.length > 0,
);
const sample = pick(named, createRandom(0, 'sample').permutation(named.length).subarray(0, Number(values.documents)));

const getCpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let currentStage = '';
const study = await runNamesStudy(sample, {
  test: await readDocuments(getDataPath('papyri', 'test.jsonl.gz')),
  // The test set shares its volumes with train, so the validation folds do too.
  keepGroups: false,
  forestGrid: { trees: 300, maxDepth: 20, minSamplesSplit: 5 },
  epochs: Number(values.epochs),
  checkpoints: outputDirectory,
  threads,
  engine: await createEngine({ threads }),
  onProgress: ({ stage }) => {
    if (stage !== currentStage) console.log(`${getCpuSeconds().toFixed(0)} s of CPU time: ${(currentStage = stage)}`);
  },
});
await writeAtomically(`${outputDirectory}/study.json`, JSON.stringify(study));
await writeAtomically(`${outputDirectory}/report.html`, await reportNamesStudy(study));

console.table(
  study.scores.map(({ model, meanAbsoluteError: { value, from, to }, rSquared }) => ({
    model,
    MAE: value.toFixed(1),
    interval: `${from.toFixed(1)}–${to.toFixed(1)}`,
    'R²': rSquared.value.toFixed(3),
  })),
);
console.log(`${getCpuSeconds().toFixed(0)} s of CPU time in all, ${getPeakMegabytes().toFixed(0)} MB at the peak`);
