import { createHash, type Hash } from 'node:crypto';

/** An incremental SHA-256. Seeds, checksums and checkpoint fingerprints all depend on this algorithm. */
export function createSha256(): Hash {
  return createHash('sha256');
}
