import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createTemporaryPath } from './index.js';

/** Creates a directory with `files`, keyed by relative path. It is removed when the test finishes. */
export async function writeTemporaryFiles(files) {
  const directory = await createTemporaryPath('files');
  await mkdir(directory);
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(directory, name)), { recursive: true });
    await writeFile(join(directory, name), content);
  }
  return directory;
}

export async function writeTemporaryFile(name, content) {
  return join(await writeTemporaryFiles({ [name]: content }), name);
}
