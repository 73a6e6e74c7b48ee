// Each kernel takes one element type, because a function that V8 has seen with two is several times slower. Loops are
// unrolled, because V8's loop overhead costs more than their arithmetic.

/** a · b over the first `length` elements. Four accumulators break the dependency between additions. */
export function dotFloat64(a: Float64Array, b: Float64Array, length: number = a.length): number {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let index = 0;
  for (; index + 3 < length; index += 4) {
    sum0 += a[index] * b[index];
    sum1 += a[index + 1] * b[index + 1];
    sum2 += a[index + 2] * b[index + 2];
    sum3 += a[index + 3] * b[index + 3];
  }
  for (; index < length; index++) sum0 += a[index] * b[index];
  return sum0 + sum1 + sum2 + sum3;
}

/**
 * target += scale × source, over the first `length` elements. The remainder loop comes first: V8 compiles a long loop
 * by on-stack replacement, and deoptimizes when it then reaches a loop that has never run.
 */
export function axpyFloat64(
  target: Float64Array,
  source: Float64Array,
  scale: number,
  length: number = target.length,
): void {
  for (let index = 0; index < length % 4; index++) target[index] += scale * source[index];
  for (let index = length % 4; index < length; index += 4) {
    target[index] += scale * source[index];
    target[index + 1] += scale * source[index + 1];
    target[index + 2] += scale * source[index + 2];
    target[index + 3] += scale * source[index + 3];
  }
}

/** `axpyFloat64` for each of four sources, with the same rounding but in one pass over `target`. */
export function axpy4Float64(target: Float64Array, sources: readonly Float64Array[], scales: Float64Array): void {
  const a = sources[0];
  const b = sources[1];
  const c = sources[2];
  const d = sources[3];
  const scaleA = scales[0];
  const scaleB = scales[1];
  const scaleC = scales[2];
  const scaleD = scales[3];
  for (let index = 0; index < target.length; index++) {
    target[index] = target[index] + scaleA * a[index] + scaleB * b[index] + scaleC * c[index] + scaleD * d[index];
  }
}

/** target += scale × source, for a float32 source. */
export function axpyFloat32(target: Float64Array, source: Float32Array, scale: number): void {
  for (let index = 0; index < source.length; index++) target[index] += scale * source[index];
}

/** target += Σ scales[i] × sources[i]. Taking four sources per pass divides the accesses to `target` by four. */
export function axpyRowsFloat32(target: Float64Array, sources: Float32Array[], scales: number[]): void {
  for (let row = 0; row < sources.length % 4; row++) axpyFloat32(target, sources[row], scales[row]);
  for (let row = sources.length % 4; row < sources.length; row += 4) {
    const a = sources[row];
    const b = sources[row + 1];
    const c = sources[row + 2];
    const d = sources[row + 3];
    const scaleA = scales[row];
    const scaleB = scales[row + 1];
    const scaleC = scales[row + 2];
    const scaleD = scales[row + 3];
    for (let index = 0; index < target.length; index++) {
      target[index] += scaleA * a[index] + scaleB * b[index] + (scaleC * c[index] + scaleD * d[index]);
    }
  }
}

/** Σ values[i] for i in `indices`. */
export function sumAtIndices(values: Float64Array, indices: Int32Array): number {
  let sum = 0;
  for (let index = 0; index < indices.length; index++) sum += values[indices[index]];
  return sum;
}

/** sign(x) max(0, |x| − threshold): the proximal operator of the L1 norm. */
export function softThreshold(value: number, threshold: number): number {
  return Math.sign(value) * Math.max(0, Math.abs(value) - threshold);
}
