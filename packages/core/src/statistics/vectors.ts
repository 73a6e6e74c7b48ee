import type { Numbers } from './descriptive.js';

export function dot(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

export function computeMeanVector(rows: readonly Numbers[]): Float64Array {
  const total = new Float64Array(rows[0].length);
  for (const row of rows) for (let column = 0; column < total.length; column++) total[column] += row[column];
  return total.map((value) => value / rows.length);
}

export function squaredDistance(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] - b[index]) ** 2;
  return total;
}

export function euclideanDistance(a: Numbers, b: Numbers): number {
  return Math.sqrt(squaredDistance(a, b));
}

/** 1 − cos. The distance of a zero vector is 0 from another zero vector, and 1 from any other vector. */
export function cosineDistance(a: Numbers, b: Numbers): number {
  const [squareA, squareB] = [dot(a, a), dot(b, b)];
  if (squareA === 0 || squareB === 0) return Number(squareA !== squareB);
  return Math.max(0, 1 - dot(a, b) / Math.sqrt(squareA * squareB));
}
