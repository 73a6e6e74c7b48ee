import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Binner } from './binning.js';

test('bins are ordered, contain their values, and merge values only beyond 256 distinct ones', async () => {
  const numbers = fc.oneof(fc.float({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }));
  const binner = new Binner(900);
  const { bins } = binner;
  await fc.assert(
    fc.property(fc.array(numbers, { minLength: 1, maxLength: 900, size: 'max' }), (values) => {
      const { lows, highs } = binner.binValues(Float32Array.from(values));
      expect(lows.length).toBe(Math.min(256, new Set(values).size));
      expect(values.every((value, index) => lows[bins[index]] <= value && value <= highs[bins[index]])).toBe(true);
      expect(lows.slice(1).every((low, bin) => low > highs[bin])).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
