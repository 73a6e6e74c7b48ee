import { z } from 'zod';
import { KalamosError } from '../../error.js';
import { assertArray, assertSameLength, parseOptions, type OptionsShape } from '../../internal/index.js';
import { axpyFloat64, dotFloat64 } from '../../linalg/index.js';
import { backpropagateCrossEntropy } from './cross-entropy.js';
import { minimizeLbfgs, type Evaluation } from './lbfgs.js';

/** One observed choice among alternatives, whose number may differ between choices. */
export interface Choice {
  /** [feature][alternative] */
  features: readonly Float64Array[];
  /** The index of the chosen alternative. */
  target: number;
}

export interface ConditionalLogitOptions {
  /** One per feature: the starting point, and the center of the penalty. */
  initialWeights: readonly number[];
  /** The penalty is l2 ‖weights − initialWeights‖² / 2. Default 1. */
  l2?: number;
  /** One per feature; `-Infinity` for none. */
  lowerBounds?: readonly number[];
}

const CONDITIONAL_LOGIT_OPTIONS = z.strictObject({
  initialWeights: z.array(z.number()).nonempty(),
  l2: z.number().nonnegative().default(1),
  lowerBounds: z.array(z.number().or(z.literal(-Infinity))).optional(),
} satisfies OptionsShape<ConditionalLogitOptions>);

/**
 * McFadden's conditional logit: logistic regression in which all alternatives share one weight per feature, so that
 * the probabilities are softmax(Σ weights[f] × features[f]). It fuses and calibrates scores. Returns the weights.
 */
export function fitConditionalLogit(choices: readonly Choice[], options: ConditionalLogitOptions): Float64Array {
  const { initialWeights, l2, lowerBounds } = parseOptions('fitConditionalLogit', CONDITIONAL_LOGIT_OPTIONS, options);
  if (lowerBounds) assertSameLength({ initialWeights, lowerBounds });
  assertArray('choices', choices);
  choices.forEach(({ features, target }, index) => {
    const isValid = (values: Float64Array): boolean =>
      values.length === features[0].length && target in values && values.every(Number.isFinite);
    if (features.length === initialWeights.length && features.every(isValid)) return;
    throw new KalamosError(
      'INVALID_INPUT',
      `choices[${index}] must have ${initialWeights.length} finite features per alternative, and one of the alternatives as its target.`,
    );
  });

  const evaluate = (weights: Float64Array): Evaluation => {
    const offsets = weights.map((weight, feature) => weight - initialWeights[feature]);
    const gradient = offsets.map((offset) => l2 * offset);
    let loss = dotFloat64(offsets, gradient) / 2;
    for (const { features, target } of choices) {
      const logits = new Float64Array(features[0].length);
      features.forEach((values, feature) => axpyFloat64(logits, values, weights[feature]));
      loss += backpropagateCrossEntropy(logits, target);
      features.forEach((values, feature) => (gradient[feature] += dotFloat64(logits, values)));
    }
    return { loss, gradient };
  };
  return minimizeLbfgs(evaluate, initialWeights, { tolerance: 1e-7 * choices.length, lowerBounds });
}
