import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getErrorMessage, KalamosError } from '../../error.js';
import { readBytes } from './bytes.js';

const CHUNK_BYTES: number = 2 ** 18;
const GZIP_EXTENSION = /\.gz$/i;

/**
 * Reads a UTF-8 file, and decompresses one named `*.gz`. Every line ending becomes `\n`. A file with more than
 * `maxBytes` of content (default 256 MiB) is rejected.
 */
export async function readText(path: string, { maxBytes = 2 ** 28 }: { maxBytes?: number } = {}): Promise<string> {
  if (GZIP_EXTENSION.test(path)) return (await Array.fromAsync(streamText(path, { maxBytes }))).join('');
  return createDecoder(path)(await readBytes(path, { maxBytes }), { stream: false });
}

/** As `readText`, in chunks, for a file that is too large for one string. `maxBytes` defaults to 8 GiB. */
export async function* streamText(
  path: string,
  { maxBytes = 2 ** 33 }: { maxBytes?: number } = {},
): AsyncGenerator<string> {
  const decode = createDecoder(path);
  for await (const bytes of streamBytes(path, maxBytes)) yield decode(bytes, { stream: true });
  yield decode(undefined, { stream: false });
}

/** Decodes consecutive chunks and normalizes their line endings, including a CRLF that spans two chunks. */
function createDecoder(path: string): (bytes: Buffer | undefined, options: TextDecodeOptions) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let endedWithCarriageReturn = false;
  return (bytes, options) => {
    let text: string;
    try {
      text = decoder.decode(bytes, options);
    } catch {
      throw new KalamosError(
        'FILE_UNREADABLE',
        `Cannot read ${path}: it is not UTF-8 text. Save it again with the encoding UTF-8 (in Excel, as "CSV UTF-8" or xlsx).`,
      );
    }
    const start = endedWithCarriageReturn && text.startsWith('\n') ? 1 : 0;
    endedWithCarriageReturn = text.endsWith('\r');
    return text.slice(start).replace(/\r\n?/g, '\n');
  };
}

async function* streamBytes(path: string, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
    // An error in either stream is thrown by the iteration, so the callback has nothing to do.
    const stream = GZIP_EXTENSION.test(path)
      ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : file;
    for await (const bytes of stream as AsyncIterable<Buffer>) {
      size += bytes.length;
      if (size > maxBytes) break;
      yield bytes;
    }
  } catch (cause) {
    throw new KalamosError('FILE_UNREADABLE', `Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
  }
  if (size > maxBytes) throw new KalamosError('LIMIT_EXCEEDED', `${path} is over the limit of ${maxBytes} bytes.`);
}
