import { readFile } from 'node:fs/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { readTable } from './read-table.js';
import { writeCsv } from './write-csv.js';

test('escapes formulas but not negative numbers', async () => {
  const path = await createTemporaryPath('output.csv');
  await writeCsv(path, [
    { id: '=1+1\nx', year: -124 },
    { id: '@a', note: 'b;=1' },
  ]);
  expect(await readFile(path, 'utf8')).toBe('\uFEFFid,year,note\r\n"\'=1+1\nx",-124,\r\n"\'@a",,"b;=1"\r\n');
});

test('readTable inverts writeCsv', async () => {
  const path = await createTemporaryPath('output.csv');
  const cell = fc.string({ unit: fc.constantFrom(...'aἔ ,;|\t"\n') }).map((text) => `x${text}x`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ id: cell, text: cell })), async (records) => {
      await writeCsv(path, records, { columns: ['id', 'text'] });
      const { rows } = await readTable(path);
      expect(rows.map(({ cells }) => cells)).toEqual(records.map(({ id, text }) => [id, text]));
    }),
    { seed: 1, numRuns: 100 },
  );
});
