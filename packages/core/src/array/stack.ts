import { z } from 'zod';
import { KalamosError } from '../error.js';
import { parseOptions } from '../internal/options.js';
import { countElements, createZeros, type DType, type NumericArray, type TypedArrayOf } from './dense.js';
import { DTYPE_SCHEMA } from './input.js';

const STACK_OPTIONS = z.strictObject({
  dtype: DTYPE_SCHEMA.optional(),
  rowShape: z.array(z.int().nonnegative()).optional(),
});

/** Copies rows of equal length into one array [rows, length], or [rows, ...rowShape]. The default `dtype` is float32. */
export function stackRows<Type extends DType = 'float32'>(
  rows: readonly ArrayLike<number>[],
  options?: { dtype?: Type; rowShape?: readonly number[] },
): NumericArray<TypedArrayOf[Type]> {
  const { dtype, rowShape = [rows[0]?.length ?? 0] } = parseOptions('stackRows', STACK_OPTIONS, options);
  const rowLength = countElements(rowShape);
  const stacked = createZeros([rows.length, ...rowShape], dtype as Type);
  for (let index = 0; index < rows.length; index++) {
    if (rows[index].length !== rowLength) {
      throw new KalamosError(
        'INVALID_INPUT',
        `rows[${index}] has ${rows[index].length} values; expected ${rowLength}.`,
      );
    }
    stacked.data.set(rows[index], index * rowLength);
  }
  return stacked;
}
