import { KalamosError, type EngineOption } from '@kalamos/core';
import { assertFinite, toArray, type ArrayInput, type DenseMatrix } from '@kalamos/core/array';
import { assertWithinLimit, JOB_OPTIONS, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { z } from 'zod';

/** Shape [images, features]: a list of rows, as `classifier.embed(images)` returns, or any other two-dimensional array. */
export type Features = ArrayInput;

export interface ComparisonOptions extends EngineOption {
  signal?: AbortSignal;
}

export const COMPARISON_OPTIONS = z.strictObject({
  ...ENGINE_OPTION,
  signal: JOB_OPTIONS.signal,
} satisfies OptionsShape<ComparisonOptions>);

/** The metrics compare all pairs of rows, in quadratic time. */
const MAX_ROWS = 200_000;

/** Converts the two named arguments to finite matrices with equal column counts and at least `minRowCount` rows. */
export function toFeatureMatrices(inputs: Record<string, Features>, minRowCount: number): DenseMatrix[] {
  const matrices = Object.entries(inputs).map(([name, input]) => {
    const matrix = toArray(input, { name });
    const { shape } = matrix;
    if (shape.length !== 2 || shape[0] < minRowCount || shape[1] === 0) {
      const message = `${name} must be a matrix of at least ${minRowCount} rows; got the shape [${shape.join(', ')}].`;
      throw new KalamosError('INVALID_INPUT', message);
    }
    assertWithinLimit(`rows of ${name}`, shape[0], MAX_ROWS, 'Measure a random subset.');
    assertFinite(matrix, name);
    return matrix;
  });
  const columnCounts = matrices.map(({ shape }) => shape[1]);
  if (columnCounts[0] === columnCounts[1]) return matrices;
  const message = `${Object.keys(inputs).join(' and ')} must have the same number of features; got ${columnCounts.join(' and ')}.`;
  throw new KalamosError('INVALID_INPUT', message);
}
