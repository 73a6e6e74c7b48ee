import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { argmax, topK } from './index.js';

test('topK equals a stable descending sort', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1 }),
      fc.constantFrom(0, 1, 3, 500),
      (values, k) => {
        const order = [...values.keys()].sort((a, b) => values[b] - values[a]);
        expect(topK(values, k)).toEqual(order.slice(0, k));
        expect(topK(values, k, { above: 0 })).toEqual(order.filter((index) => values[index] > 0).slice(0, k));
        expect(argmax(values)).toBe(order[0]);
      },
    ),
    { seed: 1 },
  );
});
