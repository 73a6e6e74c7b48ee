import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../test/support/files.js';
import { createTemporaryPath } from '../../../../test/support/index.js';
import { readDocuments } from './read-documents.js';
import { writeEstimates } from './write-estimates.js';

const dated = {
  year: -245,
  interval: { from: -260, to: -230, level: 0.9 },
  distribution: { from: -260, step: 20, probabilities: [0.6, 0.4] },
  status: 'dated',
  evidence: [
    { text: 'Ζήνων', shift: -80.4 },
    { text: 'Ὧρος', shift: 12 },
  ],
};
const estimates = [dated, { ...dated, year: null, status: 'no-evidence', reason: 'No word is known.', evidence: [] }];
const documents = [{ id: '=A1', date: { from: -250 } }, {}];

test('CSV escapes formulas, and has a reason and no years for an undated document', async () => {
  const path = await createTemporaryPath('output.csv');
  await writeEstimates(path, documents, estimates);
  expect((await readFile(path, 'utf8')).split('\r\n').slice(1)).toEqual([
    `"'=A1",dated,-245,-260,-230,0.9,-250,,"Ζήνων (-80); Ὧρος (+12)",`,
    '2,no-evidence,,,,,,,,No word is known.',
    '',
  ]);
});

test('JSON keeps the whole estimate', async () => {
  const path = await createTemporaryPath('output.json');
  await writeEstimates(path, documents, estimates);
  expect(JSON.parse(await readFile(path, 'utf8'))).toEqual([
    { id: '=A1', given: { from: -250 }, ...dated },
    { id: '2', status: 'no-evidence', reason: 'No word is known.', evidence: [] },
  ]);
});

test.each(['output.csv', 'output.json'])('replaces an earlier %s', async (name) => {
  const path = await writeTemporaryFile(name, '');
  await writeEstimates(path, [], []);
  await writeEstimates(path, documents, estimates);
  await writeEstimates(path, [{ id: 'latest' }], [dated]);
  expect(await readFile(path, 'utf8')).toContain('latest');
});

test.each([
  ['corpus.csv', 'id,status,text\na,dated,α\n'],
  ['corpus.json', '[\n{"id":"a","status":"published","text":"α"}\n]\n'],
])('does not replace %s, the source of the documents', async (name, content) => {
  const path = await writeTemporaryFile(name, content);
  const copies = structuredClone(await readDocuments(path));
  await expect(writeEstimates(path, copies, [dated])).rejects.toMatchObject({ code: 'FILE_UNWRITABLE' });
  expect(await readFile(path, 'utf8')).toBe(content);
});

test('rejects another extension and invalid arrays', async () => {
  const path = await createTemporaryPath('output.csv');
  await expect(writeEstimates(`${path}.xlsx`, documents, estimates)).rejects.toThrow('.csv or .json');
  await expect(writeEstimates(path, [], estimates)).rejects.toThrow(
    'documents.length (0) must equal estimates.length (2)',
  );
  await expect(writeEstimates(path, [null], [dated])).rejects.toThrow('documents[0] must be an object; got null');
});
