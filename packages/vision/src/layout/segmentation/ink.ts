import { applyGaussianBlur, applyOpening } from '../../images/filters.js';
import { mapPlane, type Plane } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../images/intensity.js';
import { computeObliqueEdges, type Surface } from './surface.js';

/** Ink is darker than the surface's texture by at least this much. */
const MIN_INK_CONTRAST = 0.1;

/** The quantiles of darkness that are taken for the darkest texture and for clear ink. */
export interface InkQuantiles {
  texture: number;
  ink: number;
}

export const DENSE_TEXT_QUANTILES: InkQuantiles = { texture: 0.7, ink: 0.985 };
export const SPARSE_TEXT_QUANTILES: InkQuantiles = { texture: 0.97, ink: 0.998 };

/** Rescales darkness to 0 on blank surface and 1 on clear ink, whatever the contrast of the photograph. */
export function normalizeInk({ darkness, mask }: Surface, quantiles: InkQuantiles): Plane {
  const counts = computeHistogram(darkness, mask);
  const textureDarkness = findHistogramQuantile(counts, quantiles.texture);
  const range = Math.max(MIN_INK_CONTRAST, findHistogramQuantile(counts, quantiles.ink) - textureDarkness);
  return mapPlane(darkness, (value) => Math.min(1, Math.max(0, (value - textureDarkness) / range)));
}

/** Scores each pixel as part of a letter, on a deskewed surface whose lines are `pitch` pixels apart. */
export function computeStrokeMap({ darkness, mask }: Surface, pitch: number, quantiles: InkQuantiles): Plane {
  const smoothed = applyGaussianBlur(darkness, 0.6);
  // A top-hat transform removes straight runs longer than 1.2 pitches, which are fibers, folds and shadows.
  const horizontalRuns = applyOpening(smoothed, Math.round(0.6 * pitch), 0).data;
  const verticalRuns = applyOpening(smoothed, 0, Math.round(0.6 * pitch)).data;
  const strokes = mapPlane(smoothed, (value, index) => value - Math.max(horizontalRuns[index], verticalRuns[index]));
  const ink = normalizeInk({ darkness: strokes, mask }, quantiles);
  const obliqueEdges = computeObliqueEdges(ink).data;
  return mapPlane(ink, (value, index) => 0.5 * value ** 2 + 3 * obliqueEdges[index]);
}
