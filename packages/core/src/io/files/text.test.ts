import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../../test/support/files.js';
import { readText } from './text.js';

test('an empty file gives an empty string', async () => {
  expect(await readText(await writeTemporaryFile('empty.txt', ''))).toBe('');
});

test('maxBytes counts decompressed bytes', async () => {
  const path = await writeTemporaryFile('a.txt.gz', gzipSync('a'.repeat(5000)));
  await expect(readText(path, { maxBytes: 1000 })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
