import { sum } from '@kalamos/core/statistics';
import {
  applyClosing,
  applyMaskedBlur,
  applyGaussianBlur,
  erode,
  computeSobelGradients,
  applyOpening,
} from '../../images/filters.js';
import { mapPlane, sizeOf, type Plane } from '../../images/image.js';
import { computeHistogram } from '../../images/intensity.js';
import { filterConnectedComponents } from '../../images/connected-components.js';
import { rescale, resize } from '../../images/resample.js';

/** The range of the writing surface's intensity, relative to its mode. */
const MIN_RELATIVE_INTENSITY = 0.62;
const MAX_RELATIVE_INTENSITY = 1.25;
/** A component is surface if it has this fraction of the largest edge weight of any. Rulers and labels have less. */
const MIN_EDGE_FRACTION = 0.06;

/** The papyrus or page in a photograph. */
export interface Surface {
  /** 1 on the surface, ink included; 0 on the backdrop and in holes. */
  mask: Plane;
  /** 1 − intensity / local background, inside the mask. */
  darkness: Plane;
}

/** min(|∂x|, |∂y|): the strength of diagonal edges. Letters have many; fibers, rulers and color charts have few. */
export function computeObliqueEdges(plane: Plane): Plane {
  const { dx, dy } = computeSobelGradients(plane);
  return mapPlane(dx, (value, index) => Math.min(Math.abs(value), Math.abs(dy.data[index])));
}

/** Returns the mode of the edge-weighted histogram, smoothed over ±10%: the intensity that most writing lies on. */
function estimateSurfaceIntensity(background: Plane, edgeWeights: Plane): number {
  const counts = computeHistogram(background, edgeWeights);
  let [maxWeight, mode] = [0, 1];
  for (let bin = 8; bin < counts.length; bin++) {
    const weight = sum(counts.subarray(Math.floor(bin * 0.9), Math.ceil(bin * 1.1)));
    if (weight > maxWeight) [maxWeight, mode] = [weight, bin / (counts.length - 1)];
  }
  return mode;
}

/** Segments the writing surface of a photograph of about one megapixel. */
export function findSurface(photograph: Plane): Surface {
  const size = sizeOf(photograph);
  const smoothed = applyGaussianBlur(photograph, 0.8);
  // The weight saturates at 1, so that black print on a label does not outweigh faded ink.
  const edgeWeights = mapPlane(computeObliqueEdges(smoothed), (edge) => Math.min(1, Math.max(0, edge / 0.003 - 1)));
  // The mask has no fine detail, so it is computed at half resolution.
  const [halfPhotograph, halfEdgeWeights] = [rescale(photograph, 0.5), rescale(edgeWeights, 0.5)];
  const intensity = estimateSurfaceIntensity(applyGaussianBlur(applyClosing(halfPhotograph, 1), 0.75), halfEdgeWeights);
  const uninked = mapPlane(halfPhotograph, (value) =>
    Number(value > intensity * MIN_RELATIVE_INTENSITY && value < intensity * MAX_RELATIVE_INTENSITY),
  );
  // A majority filter removes the antialiased rim of black print on white, which has the surface's intensity too.
  const candidates = applyOpening(applyClosing(mapPlane(applyGaussianBlur(uninked, 1.5), Math.round), 4), 3);
  const halfMask = filterConnectedComponents(
    candidates,
    halfEdgeWeights,
    (weight, maxWeight) => weight >= MIN_EDGE_FRACTION * maxWeight,
  );
  const mask = mapPlane(resize(erode(halfMask, 1), size), Math.round);
  const background = resize(applyMaskedBlur(halfPhotograph, uninked, 7), size).data;
  const darkness = mapPlane(smoothed, (value, index) =>
    mask.data[index] > 0 && background[index] > value ? 1 - value / background[index] : 0,
  );
  return { mask, darkness };
}
