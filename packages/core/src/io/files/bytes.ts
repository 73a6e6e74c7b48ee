import { mkdir, readFile, realpath, rename, rm, stat, writeFile, chmod } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getErrorMessage, KalamosError } from '../../error.js';
import { describeType } from '../../internal/index.js';

/** The largest file that Node reads into one buffer. */
export const MAX_FILE_BYTES: number = 2 ** 31 - 1;

/** Reads a whole file. A file larger than `maxBytes` is rejected before it is read. */
export async function readBytes(
  path: string,
  { maxBytes = MAX_FILE_BYTES }: { maxBytes?: number } = {},
): Promise<Buffer> {
  const throwUnreadable = (cause: unknown): never => {
    throw new KalamosError('FILE_UNREADABLE', `Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
  };
  const { size } = await stat(path).catch(throwUnreadable);
  if (size > maxBytes) {
    throw new KalamosError('LIMIT_EXCEEDED', `${path} has ${size} bytes; the limit is ${maxBytes}.`);
  }
  return readFile(path).catch(throwUnreadable);
}

/** Whether there is a file or directory at `path`. */
export function pathExists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    () => false,
  );
}

/**
 * Writes to a temporary file and renames it, so that a crash or a full disk leaves the previous file intact. Creates
 * missing directories, writes through a symbolic link, and keeps the permissions of the file that it replaces.
 */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  if (typeof path !== 'string') {
    throw new KalamosError('INVALID_INPUT', `path must be a string; got ${describeType(path)}.`);
  }
  const targetPath = await realpath(path).catch(() => path);
  const temporaryPath = `${targetPath}.${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  try {
    await mkdir(dirname(targetPath), { recursive: true });
    const previous = await stat(targetPath).catch(() => undefined);
    await writeFile(temporaryPath, content, { flush: true, mode: previous?.mode });
    if (previous) await chmod(temporaryPath, previous.mode);
    await rename(temporaryPath, targetPath);
  } catch (cause) {
    await rm(temporaryPath, { force: true }).catch(() => undefined);
    throw new KalamosError('FILE_UNWRITABLE', `Cannot write ${path}: ${getErrorMessage(cause)}`, { cause });
  }
}

/** Throws if `outputPath` is one of `inputPaths` under any name: a link, another letter case or a relative path. */
export async function assertNotInput(outputPath: string, inputPaths: Iterable<string>): Promise<void> {
  const getFileId = (path: string): Promise<string | undefined> =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev}:${ino}`,
      () => undefined,
    );
  const outputId = await getFileId(outputPath);
  if (!outputId) return;
  for (const inputPath of new Set(inputPaths)) {
    if ((await getFileId(inputPath)) !== outputId) continue;
    throw new KalamosError('FILE_UNWRITABLE', `Cannot write ${outputPath}: it would replace the input ${inputPath}.`);
  }
}
