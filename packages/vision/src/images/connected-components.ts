import { mapPlane, type Plane } from './image.js';

/** Labels the 8-connected components of the non-zero pixels from 1, by flood fill. The background gets 0. */
export function labelConnectedComponents({ shape: [height, width], data }: Plane): {
  labels: Int32Array;
  count: number;
} {
  const labels = new Int32Array(data.length);
  const stack = new Int32Array(data.length);
  let count = 0;
  for (let seed = 0; seed < data.length; seed++) {
    if (data[seed] === 0 || labels[seed] !== 0) continue;
    labels[seed] = ++count;
    stack[0] = seed;
    for (let stackSize = 1; stackSize > 0;) {
      const index = stack[--stackSize];
      const x = index % width;
      const y = (index - x) / width;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const neighbor = row * width + column;
          if (data[neighbor] === 0 || labels[neighbor] !== 0) continue;
          labels[neighbor] = count;
          stack[stackSize++] = neighbor;
        }
      }
    }
  }
  return { labels, count };
}

/** Returns the mask of the connected components whose sum of `weights` satisfies `predicate`. */
export function filterConnectedComponents(
  mask: Plane,
  weights: Plane,
  predicate: (weightSum: number, maxWeightSum: number) => boolean,
): Plane {
  const { labels, count } = labelConnectedComponents(mask);
  const sums = new Float64Array(count + 1);
  for (let index = 0; index < labels.length; index++) if (labels[index] > 0) sums[labels[index]] += weights.data[index];
  const maxSum = sums.reduce((max, sum) => Math.max(max, sum));
  const isKept = sums.map((sum, label) => Number(label > 0 && predicate(sum, maxSum)));
  return mapPlane(mask, (_, index) => isKept[labels[index]]);
}
