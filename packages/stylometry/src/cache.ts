import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { createSha256 } from '@kalamos/core/internal';

export interface CacheOptions {
  /** The directory for downloads, converted models and embeddings. Default: KALAMOS_CACHE, or else ~/.cache/kalamos. */
  cacheFolder?: string;
}

export function resolveCachePath({ cacheFolder }: CacheOptions, ...parts: string[]): string {
  return resolve(cacheFolder ?? (process.env.KALAMOS_CACHE || join(homedir(), '.cache', 'kalamos')), ...parts);
}

export function computeSha256(content: string | Uint8Array): string {
  return createSha256().update(content).digest('hex');
}
