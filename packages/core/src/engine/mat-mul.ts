import { z } from 'zod';
import { parseOptions } from '../internal/index.js';
import type { ArrayInput, NumericArray } from '../array/index.js';
import type { Engine } from './engine.js';
import { tf } from './tf.js';

const MAT_MUL_OPTIONS = z.strictObject({
  transposeA: z.boolean().default(false),
  transposeB: z.boolean().default(false),
});

/** One product of float32 matrices. For many products with the same matrix, keep it in a session's frozen state. */
export async function matMul(
  engine: Engine,
  a: ArrayInput,
  b: ArrayInput,
  options?: { transposeA?: boolean; transposeB?: boolean },
): Promise<NumericArray> {
  const { transposeA, transposeB } = parseOptions('matMul', MAT_MUL_OPTIONS, options);
  using session = engine.open();
  const outputs = await session.run(
    (inputs) => ({ outputs: { product: tf.matMul(inputs.a, inputs.b, transposeA, transposeB) } }),
    { a, b },
  );
  return outputs.product;
}
