import { KalamosError, type JobOptions } from '@kalamos/core';
import { createScheduler, JOB_OPTIONS, parseOptions, sampleEvenly, type OptionsShape } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean, standardDeviation } from '@kalamos/core/statistics';
import {
  annotateSupport,
  distanceTree,
  rootAtMidpoint,
  TREE_METHODS,
  type CharacterMatrix,
  type CharacterValue,
  type Tree,
  type TreeMethod,
} from '@kalamos/core/trees';
import { z } from 'zod';
import { GlyphDescriptor } from '../descriptors/descriptor.js';
import { listNames, loadGlyphDataset, type Example } from '../glyphs/dataset.js';
import type { HandGlyphInput } from '../glyphs/glyph.js';
import { GRAY_TILE } from '../glyphs/tiles.js';
import { isCharacterMatrix, toHandTable } from './hand-vectors.js';

export interface HandTreeOptions extends JobOptions {
  /** Default `'neighbor-joining'`. */
  method?: TreeMethod;
  /** Bootstrap replicates. Default 200; 0 omits support values. */
  replicates?: number;
}

const HAND_TREE_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  method: z.enum(TREE_METHODS).optional(),
  replicates: z.int().nonnegative().optional(),
} satisfies OptionsShape<HandTreeOptions>);

type NamedVectors = CharacterMatrix | Readonly<Record<string, readonly number[]>>;

/** The distances on one sign or character, between the hands that have it. It is the bootstrap's sampling unit. */
interface CharacterDistances {
  /** Offsets into the upper triangle of a matrix [hands, hands]. */
  offsets: Int32Array;
  distances: Float32Array;
}

interface DistanceData {
  hands: readonly string[];
  characters: CharacterDistances[];
  /** Each pair's mean distance is shrunk toward the overall mean with this weight. */
  pseudocount: number;
}

const MAX_GLYPHS_PER_HAND_AND_SIGN = 12;

/**
 * Builds a tree of hands with bootstrap support. Glyphs are compared within signs, and the bootstrap resamples the
 * signs; for manual features it resamples the characters, and for embeddings the dimensions.
 */
export async function handTree(
  source: readonly HandGlyphInput[] | NamedVectors,
  options?: HandTreeOptions,
): Promise<Tree> {
  const settings = parseOptions('handTree', HAND_TREE_OPTIONS, options);
  if (!(source instanceof Array)) return buildBootstrapTree(compareCharacters(source), settings);
  return buildGlyphTree((await loadGlyphDataset(source, GRAY_TILE, settings)).examples, settings);
}

/** `examples` have gray tiles. */
export async function buildGlyphTree(examples: readonly Example[], options: HandTreeOptions): Promise<Tree> {
  return buildBootstrapTree(await compareSigns(examples, options), options);
}

async function buildBootstrapTree(data: DistanceData, options: HandTreeOptions): Promise<Tree> {
  const { method = 'neighbor-joining', replicates = 200, seed = 0 } = options;
  const { hands, pseudocount } = data;
  const characters = data.characters.filter(({ offsets }) => offsets.length > 0);
  if (characters.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      'No two hands have a sign or character in common, so there are no distances.',
    );
  }
  const meanDistance = mean(characters.map(({ distances }) => mean(distances)));
  const buildTree = (sample: readonly CharacterDistances[], order: Int32Array): Tree => {
    const sums = new Float64Array(hands.length ** 2).fill(pseudocount * meanDistance);
    const counts = new Float64Array(hands.length ** 2).fill(pseudocount);
    for (const { offsets, distances } of sample) {
      for (let pair = 0; pair < offsets.length; pair++) {
        sums[offsets[pair]] += distances[pair];
        counts[offsets[pair]]++;
      }
    }
    const getDistance = (a: number, b: number): number => {
      const offset = Math.min(a, b) * hands.length + Math.max(a, b);
      return a === b ? 0 : sums[offset] / counts[offset];
    };
    const matrix = Array.from(order, (a) => Float64Array.from(order, (b) => getDistance(a, b)));
    const labels = Array.from(order, (handId) => hands[handId]);
    return distanceTree(matrix, labels, { method });
  };

  const fullTree = buildTree(characters, Int32Array.from(hands.keys()));
  const tree = method === 'neighbor-joining' ? rootAtMidpoint(fullTree) : fullTree;
  const random = createRandom(seed, 'tree');
  const scheduler = createScheduler(options);
  const replicateTrees: Tree[] = [];
  while (replicateTrees.length < replicates) {
    const sample = characters.map(() => characters[random.integer(characters.length)]);
    // Each replicate shuffles the hands. Otherwise ties would always resolve alike, and appear supported.
    replicateTrees.push(buildTree(sample, random.permutation(hands.length)));
    if (scheduler.shouldYield() || replicateTrees.length === replicates) {
      await scheduler.yield({ stage: 'bootstrap', done: replicateTrees.length, total: replicates });
    }
  }
  return replicates > 0 && characters.length > 1 ? annotateSupport(tree, replicateTrees) : tree;
}

/** `handIds` is ascending, and `getDistance` takes positions in it. */
function tabulateDistances(
  handCount: number,
  handIds: readonly number[],
  getDistance: (first: number, second: number) => number,
): CharacterDistances {
  const [offsets, distances]: number[][] = [[], []];
  for (let second = 1; second < handIds.length; second++) {
    for (let first = 0; first < second; first++) {
      offsets.push(handIds[first] * handCount + handIds[second]);
      distances.push(getDistance(first, second));
    }
  }
  return { offsets: Int32Array.from(offsets), distances: Float32Array.from(distances) };
}

/** Per sign: the mean elastic distance between two hands, over the geometric mean of their distances to all hands. */
async function compareSigns(examples: readonly Example[], job: JobOptions): Promise<DistanceData> {
  const hands = listNames(examples, 'hand');
  const examplesBySign = Map.groupBy(examples, ({ sign }) => sign);
  const scheduler = createScheduler(job);
  const characters: CharacterDistances[] = [];
  for (const signExamples of examplesBySign.values()) {
    const examplesByHand = Map.groupBy(signExamples, ({ hand }) => hands.indexOf(hand));
    const handIds = [...examplesByHand.keys()].sort((a, b) => a - b);
    const groups = handIds.map((handId) =>
      sampleEvenly(examplesByHand.get(handId)!, MAX_GLYPHS_PER_HAND_AND_SIGN).map(({ tile }) =>
        GlyphDescriptor.from(tile),
      ),
    );
    const matrix: number[][] = [];
    for (const group of groups) {
      matrix.push(
        groups.map((other) => (other === group ? 0 : mean(group.flatMap((a) => other.map((b) => a.getDistance(b)))))),
      );
      if (scheduler.shouldYield()) {
        await scheduler.yield({ stage: 'comparing', done: characters.length, total: examplesBySign.size });
      }
    }
    const rowMeans = matrix.map((row) => (mean(row) * row.length) / (row.length - 1) || 1);
    characters.push(
      tabulateDistances(hands.length, handIds, (a, b) => matrix[a][b] / Math.sqrt(rowMeans[a] * rowMeans[b])),
    );
  }
  return { hands, characters, pseudocount: 1 };
}

/** Per character: the Jaccard distance between two sets of states, or half a difference in standard deviations. */
function compareCharacters(source: NamedVectors): DistanceData {
  const { hands = [], columns } = toHandTable(source, 'source');
  const characters = (isCharacterMatrix(source) ? source.characters : columns).map((character) => {
    const cells = Array.from<CharacterValue>(character.values);
    const handIds = [...cells.keys()].filter((handId) => cells[handId] !== null && !Number.isNaN(cells[handId]));
    const values = handIds.map((handId) => cells[handId]!);
    const deviation = standardDeviation(values.filter((value) => typeof value === 'number')) || 1;
    return tabulateDistances(hands.length, handIds, (first, second) => {
      const [a, b] = [values[first], values[second]];
      if (typeof a === 'number' || typeof b === 'number') return Math.abs(Number(a) - Number(b)) / deviation / 2;
      return 1 - a.filter((state) => b.includes(state)).length / new Set([...a, ...b]).size;
    });
  });
  return { hands, characters, pseudocount: 1e-6 };
}
