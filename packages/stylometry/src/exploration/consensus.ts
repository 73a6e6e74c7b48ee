import type { JobOptions } from '@kalamos/core';
import { JOB_OPTIONS, parseOptions, range, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { consensusTree, distanceTree, MAX_LEAVES, toNewick, type Tree, type TreeMethod } from '@kalamos/core/trees';
import { z } from 'zod';
import { formatUniqueWorkNames, createWorkLabel, type Work, type WorkLabel } from '../corpus/work.js';
import type { Measure } from '../features/measures.js';
import { FEATURE_OPTIONS, type FeatureOptions } from '../features/options.js';
import { computePairwiseDistances, DISTANCE_OPTIONS, vectorizeWorks } from './distances.js';

export interface ConsensusOptions extends JobOptions {
  /** Default `'cosine'`. */
  measure?: Measure;
  /** Default: words. */
  features?: Omit<FeatureOptions, 'size'>;
  /** The vocabulary sizes. Default 100, 200 … 1000. */
  sizes?: readonly number[];
  /**
   * The number of trees for each size, each from features sampled with replacement. Default 10. With 0, each size gives
   * one tree from all its features, as in stylo.
   */
  resamples?: number;
  /** Default `'ward'`. */
  method?: TreeMethod;
  /** The fraction of trees that must contain a branch. Default 0.5. */
  minSupport?: number;
}

const CONSENSUS_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  measure: DISTANCE_OPTIONS.shape.measure,
  features: FEATURE_OPTIONS.omit({ size: true }).optional(),
  sizes: z
    .array(z.int().positive())
    .min(1)
    .default(() => range(10).map((step) => 100 * (step + 1))),
  resamples: z.int().nonnegative().default(10),
  // `distanceTree` and `consensusTree` validate these two.
  method: z.custom<TreeMethod>().default('ward'),
  minSupport: z.number().optional(),
} satisfies OptionsShape<ConsensusOptions>);

export interface Consensus {
  kind: 'consensus';
  measure: Measure;
  /** `name` is the label of the work's leaf. */
  works: (WorkLabel & { name: string })[];
  treeCount: number;
  tree: Tree;
  newick: string;
}

/** The majority-rule consensus of trees built from vocabularies of several sizes, each resampled. */
export async function bootstrapConsensus(works: readonly Work[], options?: ConsensusOptions): Promise<Consensus> {
  const settings = parseOptions('bootstrapConsensus', CONSENSUS_OPTIONS, options);
  const { measure, sizes, resamples, method, minSupport, seed = 0 } = settings;
  const features = { ...settings.features, size: Math.max(...sizes) };
  const { rows, computeDistance } = vectorizeWorks(works, { measure, features, maxWorkCount: MAX_LEAVES });
  const names = formatUniqueWorkNames(works);
  // Sizes above the corpus vocabulary would all give the same tree, which would then dominate the consensus.
  const distinctSizes = [...new Set(sizes.map((size) => Math.min(size, rows[0].length)))];
  const treeSizes = distinctSizes.flatMap((size) => new Array<number>(Math.max(1, resamples)).fill(size));
  const random = createRandom(seed, 'consensus');
  const trees: Tree[] = [];
  for (const size of treeSizes) {
    const columns = Float64Array.from(range(size), (column) => (resamples > 0 ? random.integer(size) : column));
    const resampledRows = rows.map((row) => columns.map((column) => row[column]));
    trees.push(distanceTree(computePairwiseDistances(resampledRows, computeDistance), names, { method }));
    await yieldToEventLoop(settings, { stage: 'building trees', done: trees.length, total: treeSizes.length });
  }
  const tree = consensusTree(trees, { minSupport });
  const labels = works.map((work, index) => ({ ...createWorkLabel(work), name: names[index] }));
  return { kind: 'consensus', measure, works: labels, treeCount: trees.length, tree, newick: toNewick(tree) };
}
