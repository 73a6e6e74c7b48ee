import { createRandom } from '@kalamos/core/random';
import { beforeAll, expect, test } from 'vitest';
import { selectEnsembleWeights } from './ensembles.js';
import { toExamples } from './examples.js';
import { reportNamesStudy, runNamesStudy } from './index.js';
import { parseStudyOptions } from './options.js';
import { planSplits } from './protocol.js';

/** One ruler before the era and three after it; the other names are independent of the date. */
function createCorpus(size, seed) {
  const random = createRandom(seed);
  const reigns = { '<b>Πτολεμαῖος': -300, Νέρων: 60, Ἁδριανός: 130, Κόμμοδος: 185 };
  return Array.from({ length: size }, (_, index) => {
    const [ruler, year] = Object.entries(reigns)[random.integer(4)];
    const persons = [ruler, `Person ${random.integer(8)}`];
    const date = { from: year - random.integer(10), to: year + random.integer(10) };
    return {
      id: `${seed}-${index}`,
      date,
      persons,
      places: [`Place ${random.integer(4)}`],
      group: `Archive ${index % 30}`,
    };
  });
}

const FAST_OPTIONS = {
  folds: 2,
  epochs: 60,
  forestGrid: { trees: 5, maxDepth: [1, 6] },
  xgboost: { trees: 20 },
  lightgbm: { trees: 40, minSamplesLeaf: 3 },
};
const unusable = [
  { id: 'open', date: { from: 100 }, persons: ['Νέρων'], places: [] },
  { id: 'nameless', date: { from: 1, to: 1 }, persons: [], places: [] },
];
const [train, testDocuments] = [[...createCorpus(160, 0), ...unusable], createCorpus(30, 1)];
let study;
beforeAll(async () => {
  study = await runNamesStudy(train, { ...FAST_OPTIONS, test: testDocuments });
});

test('every model beats the median, and the result is plain JSON', () => {
  const [baseline, ...others] = study.scores;
  expect(others).toHaveLength(10);
  for (const { meanAbsoluteError, rSquared } of others) {
    expect(meanAbsoluteError.value).toBeLessThan(baseline.meanAbsoluteError.value / 2);
    expect(rSquared.value).toBeGreaterThan(0.7);
  }
  expect(study.documents).toMatchObject({ train: 160, test: 30, undated: 1, nameless: 1 });
  expect(study.settings['random-forest'].maxDepth).toBe(6);
  expect(JSON.parse(JSON.stringify(study))).toEqual(study);
});

test('importance and contributions point to the name that carries the date', () => {
  expect(study.importance.xgboost[0].name).toBe('<b>Πτολεμαῖος');
  expect(study.importance['random-forest'][0].name).toBe('<b>Πτολεμαῖος');
  const { best, worst } = study.extremes;
  expect(best[2].error).toBeLessThan(worst[2].error);
  const early = [...best, ...worst].filter(({ date }) => date.to < 0);
  expect(early.length).toBeGreaterThan(0);
  for (const { contributions } of early) {
    expect(contributions[0].name).toBe('<b>Πτολεμαῖος');
    expect(contributions[0].years).toBeLessThan(-100);
  }
});

test('predictions do not depend on the test dates or on other test documents', async () => {
  const redated = testDocuments.map((document) => ({ ...document, date: { from: 700, to: 700 } }));
  const unseen = { id: 'unseen', date: { from: 5, to: 5 }, persons: ['Unseen'], places: [] };
  const other = await runNamesStudy(train, { ...FAST_OPTIONS, test: [...redated, unseen] });
  expect(other.predictions.slice(0, -1).map(({ years }) => years)).toEqual(study.predictions.map(({ years }) => years));
  expect(other.documents.testWithoutKeptNames).toBe(1);
});

test("only the paper's protocol lets test documents into the transforms and folds", () => {
  const { examples } = toExamples('documents', train);
  const plan = planSplits(examples, undefined, parseStudyOptions());
  const testGroups = new Set(plan.test.map((row) => examples[row].group));
  const listFittedRows = ({ transformed, folds }) => [
    transformed,
    ...folds.map((fold) => [...fold.train, ...fold.test]),
  ];
  expect(
    listFittedRows(plan)
      .flat()
      .filter((row) => testGroups.has(examples[row].group)),
  ).toEqual([]);
  for (const rows of listFittedRows(planSplits(examples, undefined, parseStudyOptions({ protocol: 'paper' }))))
    expect(rows).toHaveLength(160);
});

test('ensemble weights cancel opposite errors and give weight 0 to a useless member', () => {
  const members = [Float64Array.of(1, 11), Float64Array.of(-3, 7), Float64Array.of(500, -500)];
  expect(selectEnsembleWeights(members, [0, 10])).toEqual([0.75, 0.25, 0]);
});

test('the report has the tables and figures, and escapes names', async () => {
  const html = await reportNamesStudy(JSON.parse(JSON.stringify(study)));
  expect(html.match(/Table \d\./g)).toHaveLength(3);
  expect(html.match(/<figure><svg/g)).toHaveLength(11);
  expect(html).toContain('Πτολεμαῖος');
  expect(html).not.toMatch(/<b>|NaN|undefined/);
});

test('too little data and invalid options are rejected before training', async () => {
  const onProgress = () => expect.unreachable();
  await expect(runNamesStudy(createCorpus(20, 0), { onProgress })).rejects.toThrow(/needs at least 50/);
  await expect(
    runNamesStudy(
      train.map((document) => ({ ...document, group: 'one' })),
      { onProgress },
    ),
  ).rejects.toThrow(/keepGroups/);
  await expect(runNamesStudy(train, { test: [train[7]], onProgress })).rejects.toThrow(/0-7 is also among/);
  await expect(runNamesStudy(train, { svr: { C: 1 }, onProgress })).rejects.toThrow(/\bC\b/);
  await expect(runNamesStudy(train, { fold: 2, onProgress })).rejects.toThrow("unknown option 'fold'");
  await expect(runNamesStudy(train, { protocol: 'papers', onProgress })).rejects.toThrow(/leak-free/);
});
