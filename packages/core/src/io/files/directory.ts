import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage, KalamosError } from '../../error.js';

export interface DirectoryEntry {
  /** The path relative to the listed directory, with `/` as its separator. */
  name: string;
  path: string;
  isDirectory: boolean;
}

/**
 * Lists a directory in code-unit order of the names, without hidden entries. With `recursive`, each subdirectory is
 * replaced by its files; symbolic links to directories are not followed. Returns `undefined` if `path` is a file.
 */
export async function listDirectory(
  path: string,
  { recursive = false }: { recursive?: boolean } = {},
): Promise<DirectoryEntry[] | undefined> {
  const entries: DirectoryEntry[] = [];
  async function visit(prefix: string): Promise<void> {
    for (const entry of await readdir(join(path, prefix), { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      const name = prefix + entry.name;
      if (recursive && entry.isDirectory()) await visit(`${name}/`);
      else entries.push({ name, path: join(path, name), isDirectory: entry.isDirectory() });
    }
  }
  try {
    if (!(await stat(path)).isDirectory()) return undefined;
    await visit('');
  } catch (cause) {
    throw new KalamosError('FILE_UNREADABLE', `Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
  }
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}
