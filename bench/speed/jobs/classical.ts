import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DateRange } from '@kalamos/core';
import { gatherRows, sparseMatrix, type Matrix } from '@kalamos/core/array';
import {
  fitScaler,
  fitSvd,
  fitVarianceFilter,
  gridSearch,
  trainClassifier,
  trainRegressor,
  type ClassifierSettings,
  type RegressorSettings,
} from '@kalamos/core/classical';
import { getAxisMidpoint } from '@kalamos/core/dates';
import { createEngine } from '@kalamos/core/engine';
import { accuracy, meanAbsoluteError, pick } from '@kalamos/core/evaluation';
import { createRandom } from '@kalamos/core/random';
import { sum } from '@kalamos/core/statistics';
import type { Job, Trial } from '../job.js';
import { readPapyri } from '../../quality/text-dater/papyri.js';

const [WORDS, COMPONENTS] = [1000, 200];
/** Training uses the first papyri, and prediction as many of the last. At most this many of the last are scored. */
const SCORED_ROWS = 5000;
const FOREST = { maxDepth: 20, minSamplesSplit: 5 };
const GRID = { trees: [2, 4], maxDepth: [4, 8] };
/** Jobs whose peers would take minutes at the default sizes. */
const REDUCED_SIZES: Record<string, Job['sizes']> = { svr: [100, 1000, 10_000], 'grid-search': [100, 300, 3000] };

type Format = 'sparse' | 'dense';

/** Each papyrus's year, its most frequent words as a sparse matrix, and that matrix's SVD components as a dense one. */
async function writeFeatures(directory: string): Promise<void> {
  const papyri = await readPapyri('train');
  const documents = pick(papyri, createRandom(0).permutation(papyri.length));
  const texts = documents.map(({ text = '' }) => new Set(text.match(/[\p{L}\p{M}]{2,}/gu)));
  const counts = new Map<string, number>();
  for (const words of texts) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, WORDS);
  const columns = new Map(ranked.map(([word], column) => [word, column]));
  const sparse = sparseMatrix(
    texts.map((words) =>
      [...words].filter((word) => columns.has(word)).map((word) => [columns.get(word)!, 1] as const),
    ),
    WORDS,
  );
  const dense = await (await fitSvd(sparse, { components: COMPONENTS, iterations: 0 })).transform(sparse);
  const years = Float32Array.from(documents, ({ date }) => getAxisMidpoint(date as DateRange));
  const files = { years, dense: dense.data, rowStarts: sparse.rowStarts, columnIndices: sparse.columnIndices };
  for (const [name, values] of Object.entries(files)) await writeFile(join(directory, name), values);
}

interface Dataset {
  x: Matrix;
  y: number[];
}

async function readDatasets({ directory, size }: Trial, format: Format): Promise<[Dataset, Dataset]> {
  const readBuffer = async (name: string): Promise<ArrayBuffer> => (await readFile(join(directory, name))).buffer;
  const years = new Float32Array(await readBuffer('years'));
  const rowStarts = new Int32Array(await readBuffer('rowStarts'));
  const columnIndices = new Int32Array(await readBuffer('columnIndices'));
  const matrix: Matrix =
    format === 'dense'
      ? { shape: [years.length, COMPONENTS], data: new Float32Array(await readBuffer('dense')) }
      : {
          shape: [years.length, WORDS],
          rowStarts,
          columnIndices,
          data: new Float32Array(columnIndices.length).fill(1),
        };
  const selectRows = (rows: number[]): Dataset => ({ x: gatherRows(matrix, rows), y: pick(years, rows) });
  const allRows = [...years.keys()];
  return [selectRows(allRows.slice(0, size)), selectRows(allRows.slice(-size))];
}

function createJob(name: string, peer: string, request: object, run: Job['run']): Job {
  const sizes = REDUCED_SIZES[name] ?? [300, 3000, 30_000];
  const script = 'classical_speed.py';
  const shared = { words: WORDS, scoredRows: SCORED_ROWS };
  return {
    name,
    sizes,
    unit: 'rows',
    inputs: writeFeatures,
    run,
    peer: { name: peer, script, request: { ...shared, ...request } },
  };
}

const createRegressionJob = (name: string, peer: string, settings: RegressorSettings, format: Format = 'dense'): Job =>
  createJob(name, peer, { settings, format }, async (trial) => {
    const [train, test] = await readDatasets(trial, format);
    const engine = ['ridge', 'lasso', 'svr'].includes(settings.model) ? await createEngine() : undefined;
    const model = await trial.time('training', () => trainRegressor(train.x, train.y, { ...settings, engine }));
    const years = await trial.time('prediction', () => model.predict(test.x));
    trial.score('MAE', meanAbsoluteError(test.y.slice(-SCORED_ROWS), years.slice(-SCORED_ROWS)));
  });

const createClassificationJob = (name: string, settings: ClassifierSettings): Job =>
  createJob(name, 'scikit-learn', { settings, format: 'dense' }, async (trial) => {
    const [train, test] = await readDatasets(trial, 'dense');
    const [labels, actual] = [train, test].map(({ y }) => y.map((year) => `century ${Math.floor(year / 100)}`));
    const engine = settings.model === 'logistic' ? await createEngine() : undefined;
    const model = await trial.time('training', () => trainClassifier(train.x, labels, { ...settings, engine }));
    const predicted = (await trial.time('prediction', () => model.predict(test.x))).map(({ label }) => label);
    trial.score('accuracy', accuracy(actual.slice(-SCORED_ROWS), predicted.slice(-SCORED_ROWS)));
  });

export const jobs: Job[] = [
  createRegressionJob('random-forest', 'scikit-learn', { model: 'random-forest', ...FOREST, trees: 2 }),
  createRegressionJob('extra-trees', 'scikit-learn', { model: 'extra-trees', ...FOREST, trees: 10 }),
  createRegressionJob('xgboost', 'XGBoost', { model: 'xgboost', trees: 50 }),
  createRegressionJob('lightgbm', 'LightGBM', { model: 'lightgbm', trees: 50 }),
  createRegressionJob('lightgbm-sparse', 'LightGBM', { model: 'lightgbm', trees: 50 }, 'sparse'),
  createRegressionJob('ridge', 'scikit-learn', { model: 'ridge', alphas: [0.1, 1, 10, 100] }),
  createRegressionJob('lasso', 'scikit-learn', { model: 'lasso' }),
  createRegressionJob('svr', 'scikit-learn', { model: 'svr', cost: 300 }),
  createClassificationJob('forest-classes', { model: 'random-forest', trees: 10 }),
  createClassificationJob('logistic', { model: 'logistic' }),
  createJob('grid-search', 'scikit-learn', { grid: GRID, format: 'dense' }, async (trial) => {
    const [{ x, y }] = await readDatasets(trial, 'dense');
    const { scores } = await trial.time('searching', () =>
      gridSearch(x, y, { grid: { model: 'random-forest', ...GRID }, folds: 3 }),
    );
    trial.score('MAE', scores[0].error);
  }),
  createJob('scaling', 'scikit-learn', { format: 'dense' }, async (trial) => {
    const [{ x }] = await readDatasets(trial, 'dense');
    await trial.time('standardizing', () => fitScaler(x).transform(x));
    await trial.time('variance filter', () => fitVarianceFilter(x).transform(x));
  }),
  createJob('svd', 'scikit-learn', { components: COMPONENTS, format: 'sparse' }, async (trial) => {
    const [[{ x }], engine] = [await readDatasets(trial, 'sparse'), await createEngine()];
    const svd = await trial.time('fitting', () => fitSvd(x, { components: COMPONENTS, engine }));
    await trial.time('transforming', () => svd.transform(x));
    trial.score('variance kept', sum(svd.explainedVariance));
  }),
];
