import { z } from 'zod';
import { getErrorMessage, KalamosError, type JobOptions } from '@kalamos/core';
import { JOB_OPTIONS, parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { pathExists, readBytes, writeAtomically } from '@kalamos/core/internal/files';
import { resolveCachePath, computeSha256, type CacheOptions } from '../../cache.js';

export interface MorphGntOptions extends CacheOptions, Omit<JobOptions, 'seed'> {
  /** The URL of a mirror that serves the same files. */
  baseUrl?: string;
}

const COMMIT = 'aaed91e57c8e4a8dc9a2383e129ca5e75fe6393d';
const TIMEOUT_MS = 120_000;

const DOWNLOAD_OPTIONS = z.strictObject({
  baseUrl: z.url().default(`https://raw.githubusercontent.com/morphgnt/sblgnt/${COMMIT}`),
  cacheFolder: z.string().optional(),
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
} satisfies OptionsShape<MorphGntOptions>);

/** The SHA-256 of each book at that commit. */
const CHECKSUMS: Record<string, string> = {
  '61-Mt': '95b360228bedd1c2d06655469111d3f028a4ce1d46939d440ed549feee8b73ec',
  '62-Mk': '4a2d2365cfe3e8d6c20b7c130c2c46363fa4459c3a6004992eba0a18231b183e',
  '63-Lk': 'a6f10ccf27a905f21ecbec96c3c01f220c39dd37aae118022113a52dfeb7528e',
  '64-Jn': '1b1de3e48e3f3d212ba19c76e5b2f1749833f888f5b52513099ec13cc01b619c',
  '65-Ac': '04349afeba263d667698b37d39465d746530434b455fb6ac2941ec5c59fb85ca',
  '66-Ro': '364b3b57c70e731920c7fa8a61f09ecd53eed858f7f3590596066484d0638cc6',
  '67-1Co': '5233a5b099e2499baed34ec2d6f53ae44545d532a7e2fb12acafcf39ff6fdbf3',
  '68-2Co': '1742d5076780a5338a858f2d83e615c87b2412cbefa56a4b8e14aa2c0ce326c4',
  '69-Ga': 'ec249897464e8e8992e4869645471d6f3372e7373ba3a5d429516946d8cffada',
  '70-Eph': '9f6444d3aff9791817c2ad84d8ff5b1c229d18a4e9ab07e5066ceb0068dee397',
  '71-Php': '6e6133fba46c164c16264c4d9563b30d5634effba5792419f8ed5d5ec08961a4',
  '72-Col': '21e18b4310ce953cd786f8466824f24795cb46ef149dc501a330d55a05f7346a',
  '73-1Th': 'e322ec075748e81897dc0a2b87a821ee78e200f6ba833bbba07607e55a3c68d5',
  '74-2Th': '309ba3338e0ccf2219bea7ee49f1e63bbefc1edcceedc5527c79395fd6b0bc19',
  '75-1Ti': 'b4a6a446d163b8b651ba11119bbc211b4e14cb12871b48df175adb88d4f9db97',
  '76-2Ti': '8af532322a0693ecb8d34b75c544c3b6a57e76e266be750d62d42bc07385376e',
  '77-Tit': '16e9204306d616795f53f8627ff6ea05a80f572d7a21ed23ac7df99c6e00324d',
  '78-Phm': 'e302779406b5405e8ff82a0dc2ded5ab49951f0d6245fe86894100bd83c51e33',
  '79-Heb': 'de7d5c7efe4cdb5e9023c8571c322c3b1a5a817de1d97c3275aef5e154b2756b',
  '80-Jas': '205d4cdbb4c89aabd51ebf599fcfa622001af6e64dcd4e5ad487298ee4b7a204',
  '81-1Pe': '7eeeecddae91a5d103576f629e4fa536fa2217381f4a83eaa904b63d81ffc0b8',
  '82-2Pe': '41c1bb93726bf66e46653bb369850f2e319869375f31746d120276dff73a310a',
  '83-1Jn': '99fb0d33100f9df25697e9b9ecaa04c599a277b5f2f65f8ed28e97902fed4df9',
  '84-2Jn': 'bb90002d6b9bbbc43977a59c85ad04de873750b5e24187da064a319c2acd7fec',
  '85-3Jn': 'a75df82d9007bb673e7d27bcb86681e011befc24cbaef1c658965803d7ae490a',
  '86-Jud': '93c64857b492812544f1c5903bb63b5ec63ee5f32f69dd4c02d9d9c84b84624d',
  '87-Re': '5386b17ab6e3a8a68478cb0f4644009f6ad5322f379327629407ffd46a0e6dd3',
};

/**
 * Returns the directory with the 27 books of MorphGNT (ed. J. K. Tauber; SBLGNT text CC BY 4.0, annotation CC BY-SA 3.0).
 * A book that is missing or modified is downloaded from a pinned commit and verified.
 */
export async function downloadMorphGnt(options?: MorphGntOptions): Promise<string> {
  const { baseUrl, cacheFolder, ...job } = parseOptions('downloadMorphGnt', DOWNLOAD_OPTIONS, options);
  const directoryName = `morphgnt-${COMMIT.slice(0, 12)}`;
  const books = Object.entries(CHECKSUMS);
  for (const [index, [book, checksum]] of books.entries()) {
    const fileName = `${book}-morphgnt.txt`;
    const path = resolveCachePath({ cacheFolder }, directoryName, fileName);
    if ((await pathExists(path)) && computeSha256(await readBytes(path)) === checksum) continue;
    await writeAtomically(path, await fetchBook(`${baseUrl.replace(/\/$/, '')}/${fileName}`, checksum, job.signal));
    await yieldToEventLoop(job, { stage: 'downloading MorphGNT', done: index + 1, total: books.length });
  }
  return resolveCachePath({ cacheFolder }, directoryName);
}

async function fetchBook(url: string, checksum: string, signal?: AbortSignal): Promise<Uint8Array> {
  try {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    const bytes = await response.bytes();
    if (computeSha256(bytes) !== checksum) throw new Error('checksum mismatch');
    return bytes;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new KalamosError(
      'DOWNLOAD_FAILED',
      `Cannot download ${url} (${getErrorMessage(cause)}). Get the files from github.com/morphgnt/sblgnt and pass their directory to readCorpus.`,
      { cause },
    );
  }
}
