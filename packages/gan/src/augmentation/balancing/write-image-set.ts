import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { getErrorMessage, KalamosError, type JobOptions } from '@kalamos/core';
import { yieldToEventLoop } from '@kalamos/core/internal';
import { readBytes } from '@kalamos/core/internal/files';
import { writeCsv, type CsvValue } from '@kalamos/core/tables';
import type { ImageSample } from '@kalamos/vision';
import { encodeImage } from '@kalamos/vision/images';
import { getImageFormat } from '@kalamos/vision/internal';

const TABLE_NAME = 'labels.csv';
/** `readImageSet` marks the images in a directory of this name as synthetic. */
const SYNTHETIC_DIRECTORY = 'synthetic';
const MAX_NAME_LENGTH = 60;

export async function assertEmptyDirectory(directory: string): Promise<void> {
  const entries = await readdir(directory).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') return [];
    throw new KalamosError('FILE_UNWRITABLE', `Cannot write to ${directory}: ${cause.message}`, { cause });
  });
  if (entries.length === 0) return;
  throw new KalamosError(
    'FILE_UNWRITABLE',
    `${directory} contains ${entries[0]}; expected a new or empty directory, so that nothing is overwritten.`,
  );
}

/** Returns a function from any text to a new file name that is valid, not hidden and unique on Linux, macOS and Windows. */
function createNameAllocator(reservedNames: readonly string[] = []): (text: string) => string {
  const usedNames = new Set(reservedNames);
  const lastSuffixes = new Map<string, number>();
  return (text) => {
    const sanitized = text
      .normalize('NFC')
      .replace(/[\p{Cc}<>:"/\\|?*]|^[\s.=+@-]|[\s.]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|$)/giu, '_');
    const stem = [...sanitized].slice(0, MAX_NAME_LENGTH).join('');
    let name = stem;
    while (usedNames.has(name.toLowerCase())) {
      lastSuffixes.set(stem, (lastSuffixes.get(stem) ?? 1) + 1);
      name = `${stem}-${lastSuffixes.get(stem)}`;
    }
    usedNames.add(name.toLowerCase());
    return name;
  };
}

/** As `createNameAllocator`, but equal texts get the same name. */
function createNameMapper(reservedNames: readonly string[]): (text: string) => string {
  const [allocateName, names] = [createNameAllocator(reservedNames), new Map<string, string>()];
  return (text) => names.getOrInsertComputed(text, allocateName);
}

/** Writes `label/group/image`, `label/synthetic/image` and the table. On failure, it removes what it wrote. */
export async function writeImageSet(
  directory: string,
  samples: readonly ImageSample[],
  job: JobOptions,
): Promise<void> {
  await assertEmptyDirectory(directory);
  const [getLabelName, getGroupName] = [createNameMapper([TABLE_NAME]), createNameMapper([SYNTHETIC_DIRECTORY])];
  const allocateFileName = createNameAllocator();
  const createdDirectories = new Set<string>();
  const rows: Record<string, CsvValue>[] = [];
  try {
    await mkdir(directory, { recursive: true });
    for (const { image, label = '', group, date, synthetic } of samples) {
      const isCopied = typeof image === 'string' && getImageFormat(image) !== undefined;
      const name = isCopied
        ? allocateFileName(basename(image, extname(image))) + extname(image)
        : `${allocateFileName(`${synthetic ? 'synthetic' : 'real'}-${rows.length + 1}`)}.png`;
      const segments = [
        getLabelName(label),
        ...(synthetic ? [SYNTHETIC_DIRECTORY] : group ? [getGroupName(group)] : []),
        name,
      ];
      const [labelDirectory, path] = [join(directory, segments[0]), join(directory, ...segments)];
      // A non-recursive mkdir fails if another process created the directory, so the cleanup removes only our files.
      if (!createdDirectories.has(labelDirectory)) await mkdir(labelDirectory);
      createdDirectories.add(labelDirectory);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, await (isCopied ? readBytes(image) : encodeImage(image, 'png')), { flag: 'wx' });
      const years = date && { year_from: date.from, year_to: date.to };
      rows.push({ file: segments.join('/'), label, group, synthetic: synthetic ? 'yes' : 'no', ...years });
      await yieldToEventLoop(job, { stage: 'writing', done: rows.length, total: samples.length });
    }
    await writeCsv(join(directory, TABLE_NAME), rows);
  } catch (cause) {
    for (const created of createdDirectories) await rm(created, { recursive: true, force: true });
    if (cause instanceof KalamosError || job.signal?.aborted) throw cause;
    throw new KalamosError('FILE_UNWRITABLE', `Cannot write to ${directory}: ${getErrorMessage(cause)}`, { cause });
  }
}
