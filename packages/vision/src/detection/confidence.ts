import { toPlane, getCropView, type Box, type Image } from '../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../images/intensity.js';
import { getCenter, SpatialIndex } from './boxes.js';
import type { Candidate } from './scan.js';

/** A candidate is evidence of writing if its confidence exceeds this. */
export const MIN_CONFIDENCE = 0.3;

/** The largest offsets, in letter heights, between the centers of neighbors in a line. */
const MAX_NEIGHBOR_OFFSET = { x: 2.5, y: 0.5 };

/** The score times the probability of the best reading. Texture can resemble some letter, but rarely a particular one. */
export function computeConfidence({ score, probabilities }: Candidate): number {
  return score * Math.max(...probabilities);
}

/**
 * Multiplies each score by min(1, c / MIN_CONFIDENCE), where c is the highest confidence among the candidate's neighbors
 * in its line. Letters come in runs, whereas stains and the digits of a ruler are isolated.
 */
export function suppressIsolated(candidates: readonly Candidate[], letterHeight: number): Candidate[] {
  const index = new SpatialIndex(MAX_NEIGHBOR_OFFSET.x * letterHeight, candidates);
  return candidates.map((candidate) => {
    const center = getCenter(candidate.box);
    const neighbors = index.findNear(candidate.box).filter((other) => {
      const { x, y } = getCenter(other.box);
      return (
        other !== candidate &&
        Math.abs(x - center.x) < MAX_NEIGHBOR_OFFSET.x * letterHeight &&
        Math.abs(y - center.y) < MAX_NEIGHBOR_OFFSET.y * candidate.box.height
      );
    });
    const support = Math.max(0, ...neighbors.map(computeConfidence));
    return { ...candidate, score: candidate.score * Math.min(1, support / MIN_CONFIDENCE) };
  });
}

/** The median intensity of a box and of the space above and below it, most of which is the writing surface. */
export function measureSurfaceLevel(image: Image, box: Box): number {
  const surroundings = { ...box, y: box.y - box.height / 2, height: 2 * box.height };
  return findHistogramQuantile(computeHistogram(toPlane(getCropView(image, surroundings, 'A detected letter'))), 0.5);
}
