import { createPlane, mapPlane, sizeOf, type Plane } from './image.js';

type RowFilter = (input: Float32Array, output: Float32Array) => void;

/** From this σ, three box filters replace the Gaussian kernel: their cost does not depend on the radius. */
const MIN_BOX_BLUR_SIGMA = 2.5;

/** Filters each row and writes it as a column, so that two calls filter both axes. */
function filterRowsTransposed({ shape: [height, width], data }: Plane, filter: RowFilter): Plane {
  const result = createPlane({ width: height, height: width });
  const filteredRow = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    filter(data.subarray(y * width, (y + 1) * width), filteredRow);
    for (let x = 0; x < width; x++) result.data[x * height + y] = filteredRow[x];
  }
  return result;
}

function applySeparableFilter(plane: Plane, horizontal: RowFilter, vertical: RowFilter): Plane {
  return filterRowsTransposed(filterRowsTransposed(plane, horizontal), vertical);
}

function createTruncatedGaussianFilter(sigma: number, radius: number): RowFilter {
  const weights = Float64Array.from({ length: 2 * radius + 1 }, (_, tap) =>
    Math.exp(-(((tap - radius) / sigma) ** 2) / 2),
  );
  const weightSum = weights.reduce((sum, weight) => sum + weight);
  return (input, output) => {
    const last = input.length - 1;
    for (let x = 0; x <= last; x++) {
      let sum = 0;
      for (let tap = 0, index = x - radius; tap < weights.length; tap++, index++) {
        sum += weights[tap] * input[index < 0 ? 0 : index > last ? last : index];
      }
      output[x] = sum / weightSum;
    }
  };
}

function applyBoxFilter(input: Float32Array, output: Float32Array, radius: number): void {
  const last = input.length - 1;
  let sum = 0;
  for (let x = -radius; x <= radius; x++) sum += input[Math.min(last, Math.max(0, x))];
  for (let x = 0; x <= last; x++) {
    output[x] = sum / (2 * radius + 1);
    sum += input[Math.min(last, x + radius + 1)] - input[Math.max(0, x - radius)];
  }
}

function createGaussianFilter(sigma: number): RowFilter {
  if (sigma === 0) return (input, output) => output.set(input);
  if (sigma < MIN_BOX_BLUR_SIGMA) return createTruncatedGaussianFilter(sigma, Math.max(1, Math.round(3 * sigma)));
  // Three box filters of radius r have the variance r·(r + 1).
  const radius = Math.round(Math.sqrt(sigma ** 2 + 0.25) - 0.5);
  let buffer: Float32Array | undefined;
  return (input, output) => {
    buffer ??= new Float32Array(input.length);
    applyBoxFilter(input, output, radius);
    applyBoxFilter(output, buffer, radius);
    applyBoxFilter(buffer, output, radius);
  };
}

/** Gaussian blur with replicated borders. */
export function applyGaussianBlur(plane: Plane, sigmaX: number, sigmaY: number = sigmaX): Plane {
  return applySeparableFilter(plane, createGaussianFilter(sigmaX), createGaussianFilter(sigmaY));
}

/** Gaussian blur truncated to a 3 × 3 kernel. */
export function applyGaussianBlur3x3(plane: Plane, sigma: number): Plane {
  const filter = createTruncatedGaussianFilter(sigma, 1);
  return applySeparableFilter(plane, filter, filter);
}

/** Sliding-window maximum (`sign` 1) or minimum (`sign` −1), in linear time with a monotonic deque. */
function createExtremumFilter(radius: number, sign: 1 | -1): RowFilter {
  let deque: Int32Array | undefined;
  return (input, output) => {
    if (radius === 0) return output.set(input);
    deque ??= new Int32Array(input.length);
    for (let x = 0, head = 0, tail = 0, next = 0; x < input.length; x++) {
      for (; next <= x + radius && next < input.length; next++) {
        while (tail > head && sign * input[deque[tail - 1]] <= sign * input[next]) tail--;
        deque[tail++] = next;
      }
      if (deque[head] < x - radius) head++;
      output[x] = input[deque[head]];
    }
  };
}

/** Grayscale dilation by a (2·radiusX + 1) × (2·radiusY + 1) rectangle. */
export function dilate(plane: Plane, radiusX: number, radiusY: number = radiusX): Plane {
  return applySeparableFilter(plane, createExtremumFilter(radiusX, 1), createExtremumFilter(radiusY, 1));
}

/** Grayscale erosion by a (2·radiusX + 1) × (2·radiusY + 1) rectangle. */
export function erode(plane: Plane, radiusX: number, radiusY: number = radiusX): Plane {
  return applySeparableFilter(plane, createExtremumFilter(radiusX, -1), createExtremumFilter(radiusY, -1));
}

/** Morphological opening: removes bright features smaller than the rectangle. */
export function applyOpening(plane: Plane, radiusX: number, radiusY: number = radiusX): Plane {
  return dilate(erode(plane, radiusX, radiusY), radiusX, radiusY);
}

/** Morphological closing: removes dark features smaller than the rectangle. */
export function applyClosing(plane: Plane, radiusX: number, radiusY: number = radiusX): Plane {
  return erode(dilate(plane, radiusX, radiusY), radiusX, radiusY);
}

/** Normalized convolution, blur(plane · mask) / blur(mask): pixels outside `mask` do not contribute. */
export function applyMaskedBlur(plane: Plane, mask: Plane, sigma: number): Plane {
  const masked = mapPlane(plane, (value, index) => value * mask.data[index]);
  const weightSums = applyGaussianBlur(mask, sigma).data;
  return mapPlane(applyGaussianBlur(masked, sigma), (sum, index) => sum / Math.max(weightSums[index], 1e-3));
}

/** Sobel derivatives in intensity per pixel. They are zero on the border. */
export function computeSobelGradients(plane: Plane): { dx: Plane; dy: Plane } {
  const {
    shape: [height, width],
    data,
  } = plane;
  const [dx, dy] = [createPlane(sizeOf(plane)), createPlane(sizeOf(plane))];
  for (let y = 1; y < height - 1; y++) {
    for (let index = y * width + 1; index < (y + 1) * width - 1; index++) {
      const diagonal = data[index + width + 1] - data[index - width - 1];
      const antidiagonal = data[index - width + 1] - data[index + width - 1];
      dx.data[index] = (diagonal + antidiagonal + 2 * (data[index + 1] - data[index - 1])) / 8;
      dy.data[index] = (diagonal - antidiagonal + 2 * (data[index + width] - data[index - width])) / 8;
    }
  }
  return { dx, dy };
}
