import { median, sum } from '@kalamos/core/statistics';
import type { Box, Image } from '../images/image.js';
import { computeConfidence, MIN_CONFIDENCE, suppressIsolated } from './confidence.js';
import { fuseScans } from './fuse.js';
import { createPyramid, type ImagePyramid } from './pyramid.js';
import { scanImage, type Candidate, type Scanner } from './scan.js';

/** The ratio of adjacent levels of the scale search. The network is trained on letter heights that span a ratio of 1.7. */
const SEARCH_RATIO = 1.5;

/** The number of scans that vote on a letter, and the ratio of their scales. */
const VOTE_COUNT = 3;
const FUSION_RATIO = 1.2;

/** The finest level enlarges the image by this factor. */
const MAX_ENLARGEMENT = 1.1;

/** Below this evidence at every level, the image has no writing. */
const MIN_EVIDENCE = 0.5;

/** From this evidence, the search may end before the finest level. */
const DECISIVE_EVIDENCE = 3;

/** A level whose candidates have this mean evidence, and its own letter height, ends the search at once. */
const DECISIVE_MEAN_EVIDENCE = 0.18;

/** Tiles are scanned again only around candidates above this score. */
const MIN_REGION_SCORE = 0.2;

interface ScaleEstimate {
  /** The median height of the letters in pixels. */
  letterHeight: number;
  /** The boxes of the candidates at the best level. */
  regions?: Box[];
}

/** The letter heights of the pyramid's levels, in descending geometric progression. */
function listLevels({ material }: Scanner, { size }: ImagePyramid, ratio: number): number[] {
  const levels = [material.letterHeight / MAX_ENLARGEMENT];
  while (levels[0] * ratio <= Math.min(size.width, size.height)) levels.unshift(levels[0] * ratio);
  return levels;
}

/**
 * Searches the pyramid from coarse to fine for the level with the most evidence, Σ max(0, confidence − MIN_CONFIDENCE).
 * Returns `undefined` if no level has writing.
 */
async function estimateScale(scanner: Scanner, pyramid: ImagePyramid): Promise<ScaleEstimate | undefined> {
  let [best, maxEvidence]: [ScaleEstimate | undefined, number] = [undefined, MIN_EVIDENCE];
  for (const level of listLevels(scanner, pyramid, SEARCH_RATIO)) {
    const candidates = suppressIsolated(await scanImage(scanner, pyramid, level), level);
    const confident = candidates.filter((candidate) => computeConfidence(candidate) > MIN_CONFIDENCE);
    const evidence = sum(confident.map((candidate) => computeConfidence(candidate) - MIN_CONFIDENCE));
    if (evidence <= maxEvidence) {
      if (maxEvidence >= DECISIVE_EVIDENCE) break;
      continue;
    }
    const letterHeight = median(confident.map(({ box }) => box.height));
    const regions = candidates.filter(({ score }) => score > MIN_REGION_SCORE).map(({ box }) => box);
    [best, maxEvidence] = [{ letterHeight, regions }, evidence];
    const isDecisive = evidence >= DECISIVE_EVIDENCE && evidence >= DECISIVE_MEAN_EVIDENCE * confident.length;
    if (isDecisive && letterHeight * FUSION_RATIO >= level) break;
  }
  return best;
}

/** Returns the fused candidates of an image. The scale is estimated unless `letterHeight` is given. */
export async function findCandidates(scanner: Scanner, image: Image, letterHeight?: number): Promise<Candidate[]> {
  const pyramid = createPyramid(image);
  const scanLevels = async (levels: number[], regions?: Box[]): Promise<Candidate[]> =>
    fuseScans(await Array.fromAsync(levels, (level) => scanImage(scanner, pyramid, level, regions)), VOTE_COUNT);
  if (scanner.material.hasMixedSizes && letterHeight === undefined) {
    return scanLevels(listLevels(scanner, pyramid, FUSION_RATIO));
  }
  const scale: ScaleEstimate | undefined = letterHeight ? { letterHeight } : await estimateScale(scanner, pyramid);
  if (!scale) return [];
  const levels = [FUSION_RATIO, 1, 1 / FUSION_RATIO].map((factor) => factor * scale.letterHeight);
  return suppressIsolated(await scanLevels(levels, scale.regions), scale.letterHeight);
}
