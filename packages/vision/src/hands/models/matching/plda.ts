/**
 * Probabilistic linear discriminant analysis (PLDA) of what a hand does to every sign, so that it is recognized in signs
 * that it is not known to have written. A glyph's whitened style is modeled as hand + tablet + noise: isotropic
 * Gaussians with the variances `HAND_VARIANCE`, `TABLET_VARIANCE` and 1.
 */

import { pick } from '@kalamos/core/evaluation';
import { axpyFloat64, dotFloat64 } from '@kalamos/core/linalg';
import { sumWeights } from '../../attribution/query.js';
import { STYLE_FEATURE_COUNT } from '../../descriptors/descriptor.js';
import {
  createWhitener,
  fitStyleWhitening,
  type StyleSample,
  type WeightedStyleSample,
} from '../../descriptors/whitening.js';

const HAND_VARIANCE = 0.03;
const TABLET_VARIANCE = 0.03;
const SHRINKAGE = 0.1;

/** A tablet's mean style, and the inverse of its variance about the hand's style. */
interface Observation {
  mean: Float64Array;
  precision: number;
}

/** The natural parameters of a Gaussian belief about a hand's style: Σ precision · mean, and Σ precision. */
interface Posterior {
  weightedSum: Float64Array;
  precision: number;
}

function createPrior(): Posterior {
  return { weightedSum: new Float64Array(STYLE_FEATURE_COUNT), precision: 1 / HAND_VARIANCE };
}

/** Adds an observation or, with `sign` −1, removes it. */
function updatePosterior(posterior: Posterior, { mean, precision }: Observation, sign: 1 | -1 = 1): Posterior {
  const weightedSum = posterior.weightedSum.slice();
  axpyFloat64(weightedSum, mean, sign * precision);
  return { weightedSum, precision: posterior.precision + sign * precision };
}

function getPosteriorMean({ weightedSum, precision }: Posterior): Float64Array {
  return weightedSum.map((value) => value / precision);
}

/** The log posterior predictive density of an observation, up to a constant. */
function computeLogDensity({ mean, precision }: Observation, posterior: Posterior): number {
  const variance = 1 / posterior.precision + 1 / precision;
  let squaredDistance = 0;
  for (let index = 0; index < mean.length; index++) {
    squaredDistance += (mean[index] - posterior.weightedSum[index] / posterior.precision) ** 2;
  }
  return -(squaredDistance / variance + mean.length * Math.log(variance)) / 2;
}

export class PldaModel {
  private readonly whiten: (sample: StyleSample) => Float64Array;
  private readonly tablets: { handId: number; observation: Observation }[];
  private readonly posteriors: Posterior[];

  /** `tablets` holds indices into `samples`. */
  constructor(
    samples: readonly (StyleSample & { handId: number })[],
    tablets: readonly number[][],
    { handCount, signCount }: { handCount: number; signCount: number },
  ) {
    this.whiten = createWhitener(fitStyleWhitening(samples, { signCount, groups: tablets, shrinkage: SHRINKAGE }));
    this.tablets = tablets.map((indices) => ({
      handId: samples[indices[0]].handId,
      observation: this.observeTablet(pick(samples, indices).map((sample) => ({ ...sample, weight: 1 }))),
    }));
    this.posteriors = Array.from({ length: handCount }, createPrior);
    for (const { handId, observation } of this.tablets) {
      this.posteriors[handId] = updatePosterior(this.posteriors[handId], observation);
    }
  }

  /** Returns the posterior mean style of each known hand. */
  getHandStyles(): Float64Array[] {
    return this.posteriors.map(getPosteriorMean);
  }

  /** Returns the posterior mean style of the writer of these tablets. */
  estimateStyle(tablets: readonly (readonly WeightedStyleSample[])[]): Float64Array {
    const observations = tablets.map((samples) => this.observeTablet(samples));
    return getPosteriorMean(observations.reduce((posterior, next) => updatePosterior(posterior, next), createPrior()));
  }

  /** Returns log p(samples | hand) − log p(samples | a new hand) per hand, optionally without one training tablet. */
  score(samples: readonly WeightedStyleSample[], excludedTabletId?: number): Float64Array {
    const observation = this.observeTablet(samples);
    const excluded = excludedTabletId === undefined ? undefined : this.tablets[excludedTabletId];
    const priorLogDensity = computeLogDensity(observation, createPrior());
    return Float64Array.from(this.posteriors, (posterior, handId) => {
      const belief = handId === excluded?.handId ? updatePosterior(posterior, excluded.observation, -1) : posterior;
      return computeLogDensity(observation, belief) - priorLogDensity;
    });
  }

  private observeTablet(samples: readonly WeightedStyleSample[]): Observation {
    const totalWeight = sumWeights(samples);
    const mean = new Float64Array(STYLE_FEATURE_COUNT);
    for (const sample of samples) {
      const style = this.whiten(sample);
      // Length normalization: a damaged glyph has no more influence than an intact one.
      const scale = Math.sqrt(style.length / (dotFloat64(style, style) + 1e-12));
      axpyFloat64(mean, style, (scale * sample.weight) / totalWeight);
    }
    return { mean, precision: 1 / (TABLET_VARIANCE + 1 / totalWeight) };
  }
}
