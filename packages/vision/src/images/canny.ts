import { applyGaussianBlur, computeSobelGradients } from './filters.js';
import { mapPlane, sizeOf, type Plane } from './image.js';
import { filterConnectedComponents } from './connected-components.js';

// scikit-image's defaults. Its Sobel operator is not normalized, so its gradients are 8 times as large as ours.
const SIGMA = 1;
const LOW_THRESHOLD = 0.1 / 8;
const HIGH_THRESHOLD = 0.2 / 8;
/** sin 22.5°: quantizes the gradient direction to the nearest of the 8 neighbors. */
const MIN_DIRECTION_COMPONENT = 0.383;

/** Canny (1986) edge detection: non-maximum suppression and hysteresis thresholding. Edges are 1, the rest 0. */
export function detectCannyEdges(plane: Plane): Plane {
  const { width } = sizeOf(plane);
  const { dx, dy } = computeSobelGradients(applyGaussianBlur(plane, SIGMA));
  const magnitude = mapPlane(dx, (value, index) => Math.hypot(value, dy.data[index]));
  const localMaxima = mapPlane(magnitude, (value, index) => {
    if (value < LOW_THRESHOLD) return 0;
    const toStep = (component: number): number =>
      Math.abs(component) > MIN_DIRECTION_COMPONENT * value ? Math.sign(component) : 0;
    const offset = toStep(dx.data[index]) + toStep(dy.data[index]) * width;
    return Number(value > magnitude.data[index + offset] && value >= magnitude.data[index - offset]);
  });
  const strongEdges = mapPlane(magnitude, (value) => Number(value >= HIGH_THRESHOLD));
  return filterConnectedComponents(localMaxima, strongEdges, (strongCount) => strongCount > 0);
}
