import { createScheduler } from '@kalamos/core/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DateIndex } from './date-index.js';
import { buildDateIndex, collectPostings } from './postings.js';
import { isIndexedWhenUnique } from './tokens.js';

const KEYS = [0, 1, 2, 65_535, 65_536, 2 ** 31 - 1, -(2 ** 31), -2, -1];

test('an index that is decoded from its bytes has the counts of a naive loop', async () => {
  const scheduler = createScheduler({});
  const document = fc.record({
    keys: fc.subarray(KEYS).map((keys) => Int32Array.from(keys)),
    cell: fc.constantFrom(0, 1, 200, 4095),
    fold: fc.constantFrom(0, 15),
  });
  const corpus = fc.oneof(fc.array(document, { maxLength: 3 }), fc.array(document, { maxLength: 1500, size: 'max' }));
  const property = fc.asyncProperty(corpus, fc.constantFrom(-1, 15), async (documents, excludedFold) => {
    const { bytes } = await buildDateIndex(await collectPostings(documents, scheduler), scheduler, excludedFold);
    const index = new DateIndex(bytes);
    for (const key of KEYS) {
      const matches = documents.filter(({ fold, keys }) => fold !== excludedFold && keys.includes(key));
      if (matches.length < (isIndexedWhenUnique(key) ? 1 : 2)) {
        expect(index.find(key)).toBe(-1);
        continue;
      }
      const { length, cells, counts } = index.readHistogram(index.find(key));
      const actual = [...cells.subarray(0, length)].flatMap((cell, entry) => Array(counts[entry]).fill(cell));
      expect(actual).toEqual(matches.map(({ cell }) => cell).sort((a, b) => a - b));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a truncated index is an error', () => {
  expect(() => new DateIndex(Uint8Array.of(7, 5, 2))).toThrow('ends at byte 7 of 3');
});
