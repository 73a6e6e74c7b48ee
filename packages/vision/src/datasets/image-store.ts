import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getErrorMessage, KalamosError } from '@kalamos/core';
import { wrapImage, type Image } from '../images/image.js';

/** An append-only list of contiguous images. */
export interface ImageStore extends Disposable {
  append(image: Image): void;
  get(index: number): Image;
}

export function createMemoryStore(): ImageStore {
  const images: Image[] = [];
  return {
    append: (image) => void images.push(image),
    get: (index) => images[index],
    [Symbol.dispose]: () => void images.splice(0),
  };
}

/** Keeps the pixels in a temporary file, so that memory does not grow with their total size. */
export function createFileStore(): ImageStore {
  const path = join(tmpdir(), `kalamos-${crypto.randomUUID()}`);
  function withWriteError<Result>(write: () => Result): Result {
    try {
      return write();
    } catch (cause) {
      const message = `Cannot write the temporary file ${path}: ${getErrorMessage(cause)}`;
      throw new KalamosError('FILE_UNWRITABLE', message, { cause });
    }
  }
  const descriptor = withWriteError(() => openSync(path, 'wx+', 0o600));
  // An unlinked file stays open, and the system deletes it even if the process is killed.
  rmSync(path);
  const entries: { position: number; byteLength: number; shape: number[] }[] = [];
  let fileSize = 0;
  return {
    append({ data, shape }) {
      withWriteError(() => writeFileSync(descriptor, data));
      entries.push({ position: fileSize, byteLength: data.length, shape });
      fileSize += data.length;
    },
    get(index) {
      const { position, byteLength, shape } = entries[index];
      const data = new Uint8Array(byteLength);
      readSync(descriptor, data, 0, byteLength, position);
      return wrapImage(data, shape);
    },
    [Symbol.dispose]: () => closeSync(descriptor),
  };
}
