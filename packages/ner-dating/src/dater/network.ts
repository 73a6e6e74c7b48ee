import type { NumericArray } from '@kalamos/core/array';
import { tf, type Tensor } from '@kalamos/core/engine';
import type { DateDistribution, YearGrid } from '@kalamos/core/estimates';
import { createConstantInitializer, dense, createUniformInitializer, type Scope } from '@kalamos/core/nn';
import { FRACTION_BITS, TIER_COUNT, TOPIC_COUNT, type InputLayout } from '../features/input-layout.js';

/** The width of the layer that is shared by all bins, and of the layers that see the whole document. */
const [BIN_UNITS, DOCUMENT_UNITS] = [16, 128];
/** Scales the densities and their squares into the nonlinear range of log1p. */
const [DENSITY_SCALE, SQUARE_SCALE] = [50, 500];
/** Layer names are stored in model files and seed the initializers, so they cannot change. */
const [DENSITY_LAYER, DOWN_PROJECTION, UP_PROJECTION] = ['shares', 'gather', 'spread'];

/** Faster than `tf.log1p`, whose precision near 0 is not needed. */
const log1p = (x: Tensor): Tensor => tf.log(tf.add(x, 1));

/** Splits input vectors [batch, layout.width] into their sections, each normalized to about unit scale. */
function splitSections(
  vectors: Tensor,
  layout: InputLayout,
): Record<'densities' | 'lifts' | 'summary' | 'topics', Tensor> {
  const { familyCount, binCount, densityChannelCount } = layout;
  const [batchSize, liftChannelCount] = [vectors.shape[0], familyCount * TIER_COUNT];
  const sizes = [layout.liftOffset, (binCount / 2) * liftChannelCount, liftChannelCount, familyCount, TOPIC_COUNT];
  const [rawDensities, rawLifts, counts, unknown, topics] = tf.split<Tensor>(tf.cast(vectors, 'float32'), sizes, 1);
  const fixedPointUnit = 2 ** -FRACTION_BITS;
  const scales = Array.from(
    { length: sizes[0] },
    (_, index) => fixedPointUnit * (index % (TIER_COUNT + 1) === TIER_COUNT ? SQUARE_SCALE : DENSITY_SCALE),
  );
  const densities = tf.reshape(log1p(tf.mul(rawDensities, scales)), [batchSize, binCount, densityChannelCount]);
  const lifts = tf.reshape(rawLifts, [batchSize, binCount / 2, liftChannelCount]);
  // The features of one document are correlated, so their sum is divided by the square root of their count.
  const liftScale = tf.mul(tf.rsqrt(tf.add(tf.mul(tf.expandDims(counts, 1), 8), 4)), fixedPointUnit);
  return {
    densities,
    lifts: tf.mul(tf.sub(lifts, tf.mean(lifts, 1, true)), liftScale),
    summary: tf.mul(tf.sub(tf.concat([tf.mean(densities, 1), log1p(counts), log1p(unknown)], 1), 1), 0.5),
    topics: tf.mul(topics, tf.rsqrt(tf.add(tf.sum(topics, 1, true), 1))),
  };
}

/**
 * [batch, layout.width] → [batch, binCount]. A pointwise layer, shared by all bins, weighs the curves against each
 * other. A residual MLP across the bins then moves probability between them.
 */
export function computeDateLogits(scope: Scope, vectors: Tensor, layout: InputLayout): Tensor {
  const { binCount } = layout;
  const { densities, lifts, summary, topics } = splitSections(vectors, layout);
  const zeros = createConstantInitializer(0);
  const context = tf.relu(
    tf.add(
      dense(scope.child('summary'), summary, { units: DOCUMENT_UNITS }),
      dense(scope.child('topics'), topics, { units: DOCUMENT_UNITS, bias: false, initializer: zeros }),
    ),
  ); // [batch, DOCUMENT_UNITS]
  const projectCurves = (name: string, curves: Tensor): Tensor =>
    dense(scope.child(name), curves, { units: BIN_UNITS, bias: false, initializer: createUniformInitializer(0.15) });
  const contextBias = tf.expandDims(dense(scope.child('context'), context, { units: BIN_UNITS }), 1);
  const coarse = tf.add(projectCurves('lifts', lifts), contextBias); // [batch, binCount / 2, BIN_UNITS]
  const fine = tf.add(projectCurves(DENSITY_LAYER, densities), scope.weight('bins', [binCount, BIN_UNITS], zeros));
  const upsampled = tf.reshape(tf.concat([coarse, coarse], 2), fine.shape);
  const hidden = tf.relu(tf.add(fine, upsampled)); // [batch, binCount, BIN_UNITS]
  // [2, BIN_UNITS] × [BIN_UNITS, batch × binCount]: in this order, each of the two scores is contiguous.
  const scoreWeights = scope
    .child('scores')
    .weight('weight', [2, BIN_UNITS], createUniformInitializer(1 / Math.sqrt(BIN_UNITS)));
  const scores = tf.matMul(scoreWeights, tf.reshape(hidden, [-1, BIN_UNITS]), false, true);
  const [direct, mixerInput] = tf.unstack(tf.reshape(scores, [2, -1, binCount]));
  const mixed = tf.relu(tf.add(dense(scope.child(DOWN_PROJECTION), mixerInput, { units: DOCUMENT_UNITS }), context));
  return tf.add(direct, dense(scope.child(UP_PROJECTION), mixed, { units: binCount }));
}

/** Converts the network's probabilities [batch, grid.count] to one distribution for each row. */
export function toDistributions({ shape, data }: NumericArray, { from, step, count }: YearGrid): DateDistribution[] {
  return Array.from({ length: shape[0] }, (_, row) => {
    const probabilities = new Array<number>(count);
    for (let bin = 0; bin < count; bin++) probabilities[bin] = data[row * count + bin];
    return { from, step, probabilities };
  });
}
