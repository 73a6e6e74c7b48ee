import { chmod, link, lstat, readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { assertNotInput, writeAtomically } from './bytes.js';

test('an atomic write goes through a symbolic link, keeps the permissions and leaves no temporary file', async () => {
  const path = await createTemporaryPath('model');
  await writeFile(path, 'old');
  await chmod(path, 0o600);
  await symlink(path, `${path}-link`);
  await writeAtomically(`${path}-link`, 'new');
  expect(await readFile(path, 'utf8')).toBe('new');
  expect((await stat(path)).mode & 0o777).toBe(0o600);
  expect((await lstat(`${path}-link`)).isSymbolicLink()).toBe(true);
  expect(await readdir(dirname(path))).toEqual(['model', 'model-link']);
});

test('an output that is an input under another name is rejected', async () => {
  const path = await createTemporaryPath('corpus.csv');
  await writeFile(path, 'text');
  await link(path, `${path}.link`);
  await expect(assertNotInput(`${path}.link`, [path])).rejects.toThrow('would replace the input');
  await expect(assertNotInput(`${path}.new`, [path])).resolves.toBeUndefined();
});
