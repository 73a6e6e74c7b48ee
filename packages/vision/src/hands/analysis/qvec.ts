import { KalamosError } from '@kalamos/core';
import { parseOptions, range, type OptionsShape } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { sum } from '@kalamos/core/statistics';
import { z } from 'zod';
import { computeCcaBasis, computeMeanCanonicalCorrelation } from './cca.js';
import { joinHands, MIN_COMMON_HANDS, type HandJoin } from './hand-names.js';
import { dropMissing, toHandTable, type Column, type HandTable, type HandVectors } from './hand-vectors.js';
import { summarizePermutations, type PermutationTest } from './permutation-test.js';

export interface QvecOptions {
  /**
   * `'original'` (the default; Tsvetkov et al. 2015) aligns each dimension with its best feature, and `'paper'`
   * (Srivatsan et al.) each feature with its best dimension. `'cca'` is the mean canonical correlation.
   */
  variant?: 'original' | 'paper' | 'cca';
  /** Uses |r| instead of r, because the sign of a learned axis is arbitrary. Default false, as in the original tool. */
  absolute?: boolean;
  /** Default 999. */
  permutations?: number;
  seed?: number;
}

const QVEC_OPTIONS = z.strictObject({
  variant: z.enum(['original', 'paper', 'cca']).default('original'),
  absolute: z.boolean().default(false),
  permutations: z.int().positive().default(999),
  seed: z.number().default(0),
} satisfies OptionsShape<QvecOptions>);

export interface QvecPair {
  /** The 0-based column of the embeddings. */
  dimension: number;
  /** The 0-based column of the features, after one-hot encoding. */
  feature: number;
  /** The feature's name. */
  name: string;
  r: number;
}

/** The permutation test shuffles the embeddings among the hands. */
export interface QvecResult extends PermutationTest {
  score: number;
  /** The pairs whose r sum to the score. Empty for `'cca'`. */
  alignment: QvecPair[];
  /** The number of compared hands. */
  hands: number;
  /** Hands that only one side has, and features that are constant or have fewer than three values. */
  leftOut: { withoutFeatures: string[]; withoutEmbedding: string[]; features: string[] };
}

type IndexedColumn = Column & { index: number };

/** Measures how well learned embeddings align with manual features. Named rows are matched by name. */
export function qvec(embeddings: HandVectors, features: HandVectors, options?: QvecOptions): QvecResult {
  const { variant, absolute, permutations, seed } = parseOptions('qvec', QVEC_OPTIONS, options);
  const tables = [toHandTable(embeddings, 'embeddings'), toHandTable(features, 'features')];
  const { pairs, unmatched } = joinRows(tables[0], tables[1]);
  const [embeddingColumns, featureColumns] = tables.map((table, side) =>
    selectRows(
      table,
      pairs.map((pair) => pair[side]),
    ),
  );
  const dimensions = selectVaryingColumns(embeddingColumns, 'embeddings');
  const varyingFeatures = selectVaryingColumns(featureColumns, 'features');

  const alignColumns = (order: Int32Array): QvecPair[] => {
    const correlations = dimensions.map(({ values, index: dimension }) => {
      const permuted = permuteRows(values, order);
      return varyingFeatures.map((feature) => {
        const r = computePairwiseCorrelation(permuted, feature.values);
        return { dimension, feature: feature.index, name: feature.name, r: absolute ? Math.abs(r) : r };
      });
    });
    const candidates =
      variant === 'original'
        ? correlations
        : varyingFeatures.map((_, column) => correlations.map((row) => row[column]));
    return candidates.map((row) => row.reduce((best, pair) => (pair.r > best.r ? pair : best)));
  };
  const computeScore =
    variant === 'cca'
      ? createCcaScorer(embeddingColumns, featureColumns)
      : (order: Int32Array): number => sum(alignColumns(order).map(({ r }) => r));

  const identityOrder = Int32Array.from(pairs.keys());
  const random = createRandom(seed, 'qvec');
  const score = computeScore(identityOrder);
  const nullScores = range(permutations).map(() => computeScore(random.permutation(pairs.length)));
  return {
    score,
    alignment: variant === 'cca' ? [] : alignColumns(identityOrder),
    ...summarizePermutations(score, nullScores),
    hands: pairs.length,
    leftOut: {
      withoutFeatures: unmatched[0],
      withoutEmbedding: unmatched[1],
      features: featureColumns.filter((column) => !isVarying(column)).map(({ name }) => name),
    },
  };
}

/** Throws if `qvec` would reject these features for embeddings of these hands. */
export function validateQvecFeatures(hands: string[], features: HandVectors): void {
  const table = toHandTable(features, 'features');
  const rows = joinRows({ hands, rowCount: hands.length }, table).pairs.map(([, row]) => row);
  selectVaryingColumns(selectRows(table, rows), 'features');
}

function joinRows(embeddings: Omit<HandTable, 'columns'>, features: Omit<HandTable, 'columns'>): HandJoin {
  if (embeddings.hands && features.hands) return joinHands({ embeddings: embeddings.hands, features: features.hands });
  if (embeddings.hands || features.hands) {
    const parameter = embeddings.hands ? 'embeddings' : 'features';
    throw new KalamosError('INVALID_INPUT', `Only ${parameter} has hand names; name the rows of both, or of neither.`);
  }
  if (embeddings.rowCount !== features.rowCount || embeddings.rowCount < MIN_COMMON_HANDS) {
    throw new KalamosError(
      'INVALID_INPUT',
      `embeddings has ${embeddings.rowCount} rows and features has ${features.rowCount}; expected the same number, ` +
        `at least ${MIN_COMMON_HANDS}.`,
    );
  }
  return { pairs: range(features.rowCount).map((row) => [row, row]), unmatched: [[], []] };
}

function selectRows({ columns }: HandTable, rows: readonly number[]): IndexedColumn[] {
  return columns.map(({ name, values }, index) => ({
    name,
    index,
    values: Float64Array.from(rows, (row) => values[row]),
  }));
}

function permuteRows(values: Float64Array, order: Int32Array): Float64Array {
  return values.map((_, row) => values[order[row]]);
}

function isVarying({ values }: Column): boolean {
  const present = dropMissing(values);
  return present.length >= MIN_COMMON_HANDS && present.some((value) => value !== present[0]);
}

function selectVaryingColumns(columns: readonly IndexedColumn[], parameter: string): IndexedColumn[] {
  const varying = columns.filter(isVarying);
  if (varying.length > 0) return varying;
  const handCount = columns[0]?.values.length ?? 0;
  throw new KalamosError('INVALID_INPUT', `No column of ${parameter} varies among the ${handCount} common hands.`);
}

/** Constant columns are included, because they contribute to the row norms. */
function createCcaScorer(embeddings: readonly Column[], features: readonly Column[]): (order: Int32Array) => number {
  const [embeddingBasis, featureBasis] = [embeddings, features].map((columns) =>
    computeCcaBasis(columns.map(({ values }) => values)),
  );
  if (embeddingBasis.length === 0 || featureBasis.length === 0) {
    throw new KalamosError('INVALID_INPUT', "The 'cca' variant normalizes each row, which makes these rows identical.");
  }
  return (order) =>
    computeMeanCanonicalCorrelation(
      embeddingBasis.map((axis) => permuteRows(axis, order)),
      featureBasis,
    );
}

/** Pearson's r with pairwise deletion, by Welford's one-pass updates. It is 0 if either side is constant. */
function computePairwiseCorrelation(x: Float64Array, y: Float64Array): number {
  let count = 0;
  let meanX = 0;
  let meanY = 0;
  let sumXX = 0;
  let sumYY = 0;
  let sumXY = 0;
  for (let row = 0; row < x.length; row++) {
    const dx = x[row] - meanX;
    const dy = y[row] - meanY;
    if (Number.isNaN(dx + dy)) continue;
    const rate = 1 / ++count;
    meanX += dx * rate;
    meanY += dy * rate;
    sumXX += dx * dx * (1 - rate);
    sumYY += dy * dy * (1 - rate);
    sumXY += dx * dy * (1 - rate);
  }
  return sumXX > 0 && sumYY > 0 ? sumXY / Math.sqrt(sumXX * sumYY) : 0;
}
