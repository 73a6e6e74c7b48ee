import type { DateDistribution } from '@kalamos/core';
import { tf, type Tensor } from '@kalamos/core/engine';
import { dense, logSoftmax, type Scope } from '@kalamos/core/nn';
import { computeMeanVector } from '@kalamos/core/statistics';
import { z } from 'zod';
import { compactNetwork } from '../../../letters/models/compact.js';
import { TILE_SIZE } from '../../../letters/models/letter-tile.js';
import { poolFeatureMaps } from '../../../letters/models/network.js';
import type { DaterInput, DatingModel } from '../model.js';
import { computePosterior, type LikelihoodModel, type RidgeScore } from './likelihood.js';
import { createStyleTiles } from './tiles.js';

export interface StyleSettings {
  model: 'style';
  input: DaterInput;
  /** The number of classes of the letter network. */
  classCount: number;
  likelihood: LikelihoodModel;
  /** The smoothed distribution of the training dates. */
  prior: DateDistribution;
}

export const styleSettingsSchema: z.ZodType<StyleSettings> = z.object({
  model: z.literal('style'),
  input: z.enum(['lines', 'letters']),
  classCount: z.int().positive(),
  likelihood: z.object({
    intercept: z.number(),
    slope: z.number(),
    baseVariance: z.number().positive(),
    samplingVariance: z.number(),
  }),
  prior: z.object({ from: z.int(), step: z.int().positive(), probabilities: z.array(z.number().nonnegative()) }),
});

/** The scope of the regression layer. */
export const REGRESSION_SCOPE = 'dating';

/**
 * Runs the frozen letter network. `features` [batch, features] are its four deepest layers, pooled. `evidence`
 * [batch, 1] is the square of the top of `probabilities` [batch, classes]; it is low between letters and on damage.
 */
export function encodeTiles(
  scope: Scope,
  tiles: Tensor,
  classCount: number,
): Record<'features' | 'lowLevelFeatures' | 'probabilities' | 'evidence', Tensor> {
  const { logits, featureMaps, lowLevelFeatures } = compactNetwork(scope, tiles, classCount);
  const probabilities = tf.exp(logSoftmax(logits));
  const evidence = tf.square(tf.max(probabilities, 1, true));
  return { features: poolFeatureMaps(featureMaps.slice(2)), lowLevelFeatures, probabilities, evidence };
}

function poolScores(rows: readonly Float32Array[]): RidgeScore {
  const [weightedScore, evidence] = computeMeanVector(rows);
  return { score: weightedScore / evidence, evidence: evidence * rows.length };
}

/** A mixture of linear regressions, one for each letter class. The output of a tile is [evidence · score, evidence]. */
export function createStyleModel({ input, classCount, likelihood, prior }: StyleSettings): DatingModel {
  return {
    input,
    inputSize: TILE_SIZE,
    forward(scope, tiles) {
      const { features, lowLevelFeatures, probabilities, evidence } = encodeTiles(scope, tiles, classCount);
      const classScores = dense(scope.child(REGRESSION_SCOPE), features, { units: classCount });
      const score = tf.sum(tf.mul(probabilities, classScores), 1, true);
      return { output: tf.concat([tf.mul(evidence, score), evidence], 1), lowLevelFeatures };
    },
    createTiles: (image, name) => createStyleTiles(input, image, name),
    computeDistribution: (rows) => computePosterior(prior, likelihood, poolScores(rows)),
    getSaliencyWeights: (rows) => [1, -poolScores(rows).score],
  };
}
