import { readFileSync, statSync } from 'node:fs';
import { readBytes } from '@kalamos/core/internal/files';

/** Up to this size a blocking read takes about 20 µs, a sixth of the round trips to Node's thread pool. */
const MAX_BLOCKING_READ_BYTES = 2 ** 17;

/** As `readBytes`, but faster on the small files of a set of crops. */
export async function readImageFile(path: string): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_BLOCKING_READ_BYTES) return readFileSync(path);
  } catch {
    // readBytes reports the error.
  }
  return readBytes(path);
}
