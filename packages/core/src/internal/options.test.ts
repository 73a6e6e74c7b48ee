import { expect, test } from 'vitest';
import { z } from 'zod';
import { JOB_OPTIONS, parseOptions } from './options.js';

const schema = z.strictObject({
  ...JOB_OPTIONS,
  epochs: z.int().positive().default(3),
  restorations: z.enum(['keep', 'ignore']).optional(),
  checkpoint: z.strictObject({ path: z.string() }).optional(),
});

test('applies defaults and passes callbacks through unwrapped', () => {
  const onProgress = () => {};
  expect(parseOptions('train', schema, undefined)).toEqual({ epochs: 3 });
  expect(parseOptions('train', schema, { onProgress }).onProgress).toBe(onProgress);
});

test.each([
  [{ restoration: 'keep' }, /^train: unknown option 'restoration'; expected one of .*restorations/],
  [{ checkpoint: { path: 'a', every: 1 } }, "unknown option 'checkpoint.every'"],
  [{ epochs: 0 }, 'epochs is 0; expected number to be >0.'],
  [{ restorations: 'Keep' }, "restorations is 'Keep'; expected one of"],
  [{ onProgress: true }, 'onProgress is true; expected a function.'],
  ['keep', "options is 'keep'; expected object."],
  [null, 'options is null'],
])('rejects %j and names the option', (options, message) => {
  expect(() => parseOptions('train', schema, options)).toThrow(message);
});
