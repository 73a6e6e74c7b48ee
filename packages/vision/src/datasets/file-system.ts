import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** The form in which Windows and macOS compare file names. */
export function foldFileName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** Resolves a path as an annotation file spells it to an existing file, or to `undefined`. */
export type FileFinder = (directory: string, relativePath: string) => Promise<string | undefined>;

/** The finder accepts `\` separators, and ignores case and Unicode normalization. It lists each directory once. */
export function createFileFinder(): FileFinder {
  const listings = new Map<string, { names: Set<string>; nameByFoldedName: Map<string, string> }>();

  async function findFile(path: string): Promise<string | undefined> {
    if (dirname(path) === path) return path;
    const parent = listings.has(dirname(path)) ? dirname(path) : ((await findFile(dirname(path))) ?? dirname(path));
    if (!listings.has(parent)) {
      const names = await readdir(parent).catch(() => []);
      listings.set(parent, {
        names: new Set(names),
        nameByFoldedName: new Map(names.map((name) => [foldFileName(name), name])),
      });
    }
    const { names, nameByFoldedName } = listings.get(parent)!;
    const name = names.has(basename(path)) ? basename(path) : nameByFoldedName.get(foldFileName(basename(path)));
    return name && join(parent, name);
  }
  return (directory, relativePath) => findFile(resolve(directory, relativePath.replaceAll('\\', '/')));
}

export async function isDirectory(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/**
 * Lists everything below `directory` but hidden files, as sorted relative paths with `/` separators. Unlike core's
 * `listDirectory` it follows symbolic links, with which the splits of a dataset often share their images.
 */
export async function listPaths(directory: string): Promise<string[]> {
  return (await readdir(directory, { recursive: true }))
    .sort()
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(?:^|\/)(?:\.|__MACOSX(?:\/|$))/.test(path));
}
