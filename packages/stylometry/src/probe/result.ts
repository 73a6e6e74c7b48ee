import type { SpearmanTest } from '@kalamos/core/statistics';
import type { ChunkOptions, ChunkLocation } from '../corpus/chunks.js';
import type { WorkLabel } from '../corpus/work.js';
import type { EncoderDescription } from '../encoder/encoder.js';
import type { FeatureContribution } from '../features/contributions.js';
import type { FeatureOptions } from '../features/options.js';
import type { Percentiles, PublishedStatistics } from './sigma.js';

export interface ProbedChunk extends ChunkLocation {
  sigma: number;
  /** Its first two principal components of the most frequent words. */
  components: number[];
}

export interface CalibratedTest {
  /** The work's distance from the anchors, relative to that expected of a genuine work of its length. */
  divergence: number;
  /** Of log(divergence), under the null hypothesis. */
  standardError: number;
  t: number;
  degreesOfFreedom: number;
  /** One-sided. */
  p: number;
}

export interface TargetTest extends CalibratedTest {
  /** After Holm's correction for the number of targets. The verdict uses this. */
  adjustedP: number;
  /** The divergence that the test detects with 80% power, at the Bonferroni level. */
  detectableDivergence: number;
}

export interface ProbedTarget extends WorkLabel {
  status: 'tested' | 'no-evidence';
  /** Unless tested: the measured value and its limit. */
  reason?: string;
  /** `'no-evidence-of-difference'` does not mean the same author: see `calibrated.detectableDivergence`. */
  verdict: 'different' | 'no-evidence-of-difference' | 'insufficient-evidence';
  /** The verdict and its evidence, as text. */
  explanation: string;
  /** The mean σ of its chunks. Absent, like the statistics, if it has none. */
  sigma?: number;
  calibrated?: TargetTest;
  published?: PublishedStatistics;
  /** The features with the largest fractions of its squared distance from the anchors. Empty for an encoder. */
  features: FeatureContribution[];
  rejectionRate?: number;
  chunks: ProbedChunk[];
}

export interface ProbedAnchor extends WorkLabel {
  /** The anchor tested against the others. `calibrated` needs three anchors. */
  heldOut?: { sigma: number; published: PublishedStatistics; calibrated?: CalibratedTest };
  chunks: ProbedChunk[];
}

export interface ProbeResult {
  kind: 'probe';
  level: number;
  chunking: Required<ChunkOptions>;
  /** Either `encoder`, or `features` and `reference`, say how chunks were represented. */
  encoder?: EncoderDescription;
  features?: Required<FeatureOptions>;
  reference?: 'greek-prose' | 'custom' | 'none';
  targets: ProbedTarget[];
  anchors: ProbedAnchor[];
  /** The anchor chunks' distances to their centroid, which set the scale of σ, and the percentiles of their σ. */
  baseline: { chunkCount: number; meanDistance: number; standardDeviation: number; percentiles: Percentiles };
  /** The vocabulary of the chunks' `components`, and each component's fraction of the variance. */
  pca: { words: string[]; explained: number[] };
  /**
   * Spearman's test of σ against the rejection rates, if three targets have one. Use `permutationP`. `published` rounds
   * σ to two decimals first, as the Neural Scribe does; its p-value is `approximateP`.
   */
  gradient?: SpearmanTest & { published: SpearmanTest };
  /** Which anchors were excluded, and which chunks were split or truncated. */
  notes: string[];
}
