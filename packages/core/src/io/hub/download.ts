import { constants, createReadStream, existsSync } from 'node:fs';
import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createSha256 } from '../../internal/index.js';
import { KalamosError, getErrorMessage } from '../../error.js';
import { runWithRetries } from './request.js';
import type { HubSettings } from './settings.js';

export interface RemoteFile {
  modelId: string;
  commit: string;
  path: string;
  size: number;
  /** Known for files in large file storage (LFS). */
  sha256?: string;
}

/**
 * Downloads `file` to `blobPath` through `blobPath.incomplete`, from which a retry or a later process resumes.
 * `downloadFileToCacheDir` of `@huggingface/hub` is not used because it prints and cannot resume.
 *
 * No lock is needed: concurrent downloads write the same bytes at the same offsets, and none truncates the file.
 */
export async function downloadBlob(file: RemoteFile, blobPath: string, settings: HubSettings): Promise<void> {
  const partialPath = `${blobPath}.incomplete`;
  const throwUnwritable = (cause: unknown): never => {
    throw new KalamosError('FILE_UNWRITABLE', `Cannot write ${partialPath}: ${getErrorMessage(cause)}`, { cause });
  };
  await mkdir(dirname(blobPath), { recursive: true }).catch(throwUnwritable);
  {
    await using handle = await open(partialPath, constants.O_RDWR | constants.O_CREAT).catch(throwUnwritable);
    await transferFile(file, (await handle.stat()).size, settings, (chunk, offset) =>
      writeFully(handle, chunk, offset).catch(throwUnwritable),
    );
  }
  try {
    await verifyChecksum(file, partialPath);
    await rename(partialPath, blobPath);
  } catch (cause) {
    // A concurrent download has renamed the file first.
    if (existsSync(blobPath)) return;
    if (cause instanceof KalamosError) throw cause;
    throwUnwritable(cause);
  }
}

/** Passes the bytes of `file` from `startOffset` on to `write`, continuing with a range request after each failure. */
async function transferFile(
  { modelId, commit, path, size }: RemoteFile,
  startOffset: number,
  settings: HubSettings,
  write: (chunk: Uint8Array, offset: number) => Promise<void>,
): Promise<void> {
  const url = `${settings.hubUrl}/${modelId}/resolve/${commit}/${path.split('/').map(encodeURIComponent).join('/')}`;
  let receivedLength = startOffset;
  await runWithRetries(modelId, settings, async (attempt) => {
    if (receivedLength >= size) return;
    const response = await attempt.fetch(
      url,
      receivedLength > 0 ? { headers: { Range: `bytes=${receivedLength}-` } } : {},
    );
    // A server that ignores the range answers 200 with the whole file.
    let offset = response.status === 206 ? receivedLength : 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      if (offset + chunk.length > size) throw new Error(`${path} is longer than its listed ${size} bytes`);
      await write(chunk, offset);
      offset += chunk.length;
      attempt.reportActivity();
      if (offset <= receivedLength) continue;
      receivedLength = offset;
      attempt.reportProgress();
      settings.onProgress?.({ stage: `downloading ${path}`, done: receivedLength, total: size });
    }
    if (offset < size) throw new Error(`${path} ended after ${offset} of ${size} bytes`);
  });
}

async function writeFully(handle: FileHandle, chunk: Uint8Array, offset: number): Promise<void> {
  for (let start = 0; start < chunk.length;) {
    start += (await handle.write(chunk, start, chunk.length - start, offset + start)).bytesWritten;
  }
}

async function verifyChecksum({ modelId, path, sha256 }: RemoteFile, partialPath: string): Promise<void> {
  if (sha256 === undefined) return;
  const hash = createSha256();
  await pipeline(createReadStream(partialPath), hash);
  const actual = hash.digest('hex');
  if (actual === sha256) return;
  await rm(partialPath, { force: true });
  throw new KalamosError(
    'DOWNLOAD_FAILED',
    `${path} of ${modelId} has the SHA-256 ${actual}; expected ${sha256}. The download was deleted: try again.`,
  );
}
