import { KalamosError, type JobOptions } from '@kalamos/core';
import { argmax } from '@kalamos/core/array';
import { computeLogits, fitLogisticRegression, type LogisticModel } from '@kalamos/core/classical';
import { pick, scoreClasses } from '@kalamos/core/evaluation';
import {
  assertArray,
  countValues,
  createScheduler,
  describeType,
  JOB_OPTIONS,
  parseOptions,
  range,
  type OptionsShape,
} from '@kalamos/core/internal';
import { createRandom, type Random } from '@kalamos/core/random';
import { mean, standardDeviation, sum } from '@kalamos/core/statistics';
import { z } from 'zod';
import { normalizeName, type GlyphProvenance } from '../glyphs/glyph.js';
import { joinHands } from './hand-names.js';
import { dropMissing, isCharacterMatrix, toHandTable, type HandVectors } from './hand-vectors.js';
import { summarizePermutations, type PermutationTest } from './permutation-test.js';
import { fitLogisticBySgd } from './sgd-logistic.js';

export interface FindplaceProbeOptions extends JobOptions {
  /**
   * `'repeated'` (the default): five repetitions of stratified five-fold cross-validation, each scored on its pooled
   * predictions. `'paper'`: one repetition, in which each fold selects the best of 15 classifiers on its test hands.
   */
  protocol?: 'repeated' | 'paper';
  /** Findplaces with fewer hands are excluded. Default 3. */
  minHands?: number;
  /** Default 199. */
  permutations?: number;
}

export const PROBE_OPTIONS = {
  ...JOB_OPTIONS,
  protocol: z.enum(['repeated', 'paper']).default('repeated'),
  minHands: z.int().min(2).default(3),
  permutations: z.int().positive().default(199),
} satisfies OptionsShape<FindplaceProbeOptions>;

interface F1Scores {
  /** The mean of the findplaces' F1 scores, weighted by their numbers of hands. */
  f1: number;
  macroF1: number;
}

/** The permutation test shuffles the findplaces among the hands, and scores `f1`. */
export interface FindplaceProbeResult extends F1Scores, PermutationTest {
  /** The weighted F1 of the majority-class baseline. */
  mostCommon: number;
  hands: string[];
  findplaces: string[];
}

const FOLDS = 5;
const REPETITIONS = 5;
const PAPER_RESTARTS = 15;
/** A loose gradient tolerance: the probe fits thousands of models, and uses only their argmax. */
const TOLERANCE = 0.02;

/** Ties go to the first value in sorted order. */
function findMode<Value>(values: readonly Value[]): Value {
  return [...countValues(values.toSorted())].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Assigns each hand the most frequent findplace of its glyphs. */
export function assignFindplaces(glyphs: readonly GlyphProvenance[]): Record<string, string> {
  assertArray('glyphs', glyphs);
  const located = glyphs.filter(({ findplace }) => findplace);
  const glyphsByHand = Map.groupBy(located, ({ hand }) => normalizeName(hand));
  return Object.fromEntries(
    [...glyphsByHand].map(([hand, members]) => [hand, findMode(members.map(({ findplace }) => findplace!))]),
  );
}

/** Returns the indices of the hands whose findplace has at least `minHands` of them. Throws unless two findplaces do. */
export function selectProbeRows(
  hands: readonly string[],
  findplaces: Readonly<Record<string, string>>,
  minHands: number,
): { row: number; findplace: string }[] {
  const entries = Object.entries(findplaces).filter(([, findplace]) => findplace);
  const { pairs } = joinHands({ vectors: hands, findplaces: entries.map(([hand]) => hand) });
  const rows = pairs.map(([row, entry]) => ({ row, findplace: normalizeName(String(entries[entry][1])) }));
  const classes = [...Map.groupBy(rows, ({ findplace }) => findplace).values()].filter(
    ({ length }) => length >= minHands,
  );
  if (classes.length >= 2) return classes.flat();
  throw new KalamosError(
    'INVALID_INPUT',
    `${classes.length} findplaces have minHands (${minHands}) of the ${pairs.length} hands; expected at least 2.`,
  );
}

/** A linear probe: cross-validates logistic regression from hands' embeddings or manual features to their findplaces. */
export async function probeFindplaces(
  vectors: HandVectors,
  findplaces: Readonly<Record<string, string>>,
  options?: FindplaceProbeOptions,
): Promise<FindplaceProbeResult> {
  const settings = parseOptions('probeFindplaces', z.strictObject(PROBE_OPTIONS), options);
  const { protocol, minHands, permutations, seed = 0 } = settings;
  const { hands, columns } = toHandTable(vectors, 'vectors');
  if (!hands) throw new KalamosError('INVALID_INPUT', 'vectors must be keyed by hand name, as model.embeddings is.');
  if (describeType(findplaces) !== 'Object') {
    throw new KalamosError(
      'INVALID_INPUT',
      `findplaces must be an object keyed by hand; got ${describeType(findplaces)}.`,
    );
  }
  const rows = selectProbeRows(hands, findplaces, minHands);
  const classNames = [...new Set(rows.map(({ findplace }) => findplace))].sort();
  const labels = rows.map(({ findplace }) => classNames.indexOf(findplace));
  const data: ProbeData = {
    columns: columns.map(({ values }) => Float64Array.from(rows, ({ row }) => values[row])),
    hasSharedScale: !isCharacterMatrix(vectors),
    classCount: classNames.length,
  };

  const crossValidate = protocol === 'paper' ? crossValidateBestOfRestarts : crossValidateRepeatedly;
  const random = createRandom(seed, 'probe');
  const scores = crossValidate(data, labels, random);
  const scheduler = createScheduler(settings);
  const nullScores: number[] = [];
  while (nullScores.length < permutations) {
    nullScores.push(crossValidate(data, pick(labels, random.permutation(labels.length)), random).f1);
    if (scheduler.shouldYield() || nullScores.length === permutations) {
      await scheduler.yield({ stage: 'probing', done: nullScores.length, total: permutations });
    }
  }
  const majorityLabel = findMode(labels);
  return {
    ...scores,
    mostCommon: computeF1(
      labels,
      labels.map(() => majorityLabel),
    ).f1,
    ...summarizePermutations(scores.f1, nullScores),
    hands: rows.map(({ row }) => hands[row]),
    findplaces: classNames,
  };
}

function computeF1(actual: readonly number[], predicted: readonly number[]): F1Scores {
  const { classes, macroF1 } = scoreClasses(actual, predicted);
  return { f1: sum(classes.map(({ f1, support }) => f1 * support)) / actual.length, macroF1 };
}

function averageScores(scores: readonly F1Scores[]): F1Scores {
  return { f1: mean(scores.map(({ f1 }) => f1)), macroF1: mean(scores.map(({ macroF1 }) => macroF1)) };
}

interface ProbeData {
  columns: Float64Array[];
  /** True for embeddings. Scaling their axes individually would give pure noise axes the weight of informative ones. */
  hasSharedScale: boolean;
  classCount: number;
}

interface Fold {
  train: number[];
  test: number[];
  /** All rows, standardized by the training rows. */
  rows: Float64Array[];
}

/** Stratified k-fold: sorts shuffled indices by class, and assigns position `i` to fold `i % FOLDS`. */
function createStratifiedFolds(data: ProbeData, labels: readonly number[], random: Random): Fold[] {
  const order = Array.from(random.permutation(labels.length)).sort((a, b) => labels[a] - labels[b]);
  return range(Math.min(FOLDS, order.length)).map((fold) => {
    const train = order.filter((_, position) => position % FOLDS !== fold);
    const test = order.filter((_, position) => position % FOLDS === fold);
    return { train, test, rows: standardizeRows(data, train) };
  });
}

/** Centers and scales by the statistics of the rows `train`. Missing values and constant columns become 0. */
function standardizeRows({ columns, hasSharedScale }: ProbeData, train: readonly number[]): Float64Array[] {
  const observed = columns.map((values) => dropMissing(Float64Array.from(train, (row) => values[row])));
  const deviations = observed.map((values) => (new Set(values).size > 1 ? standardDeviation(values, { ddof: 0 }) : 0));
  const sharedDeviation = Math.hypot(...deviations) / Math.sqrt(deviations.length);
  const rows = Array.from(columns[0], () => new Float64Array(columns.length));
  columns.forEach((values, column) => {
    if (deviations[column] === 0) return;
    const [center, scale] = [mean(observed[column]), hasSharedScale ? sharedDeviation : deviations[column]];
    values.forEach((value, row) => (rows[row][column] = Number.isNaN(value) ? 0 : (value - center) / scale));
  });
  return rows;
}

function predictLabel(model: LogisticModel, row: Float64Array): number {
  return argmax(computeLogits(model, row));
}

function crossValidateRepeatedly(data: ProbeData, labels: number[], random: Random): F1Scores {
  const options = { classCount: data.classCount, tolerance: TOLERANCE };
  const repetitions = range(REPETITIONS).map(() => {
    const predicted = new Array<number>(labels.length);
    for (const { train, test, rows } of createStratifiedFolds(data, labels, random)) {
      const model = fitLogisticRegression(pick(rows, train), pick(labels, train), options);
      for (const row of test) predicted[row] = predictLabel(model, rows[row]);
    }
    return computeF1(labels, predicted);
  });
  return averageScores(repetitions);
}

function crossValidateBestOfRestarts(data: ProbeData, labels: number[], random: Random): F1Scores {
  const folds = createStratifiedFolds(data, labels, random).map(({ train, test, rows }) => {
    const restarts = range(PAPER_RESTARTS).map(() => {
      const model = fitLogisticBySgd(pick(rows, train), pick(labels, train), data.classCount, random);
      const predicted = test.map((row) => predictLabel(model, rows[row]));
      return computeF1(pick(labels, test), predicted);
    });
    return restarts.reduce((best, restart) => (restart.f1 > best.f1 ? restart : best));
  });
  return averageScores(folds);
}
