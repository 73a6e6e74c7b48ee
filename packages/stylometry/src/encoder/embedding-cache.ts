import { join } from 'node:path';
import { readBytes, writeAtomically } from '@kalamos/core/internal/files';

/** Embeddings on disk, by a hexadecimal key. */
export interface EmbeddingCache {
  /** Undefined if the entry is missing or truncated. */
  get(key: string): Promise<Float32Array | undefined>;
  set(key: string, embedding: Float32Array): Promise<void>;
}

export function createEmbeddingCache(directory: string, dimensions: number): EmbeddingCache {
  const getPath = (key: string): string => join(directory, key.slice(0, 2), key);
  return {
    async get(key) {
      const bytes = await readBytes(getPath(key)).catch(() => undefined);
      return bytes?.length === 4 * dimensions ? new Float32Array(new Uint8Array(bytes).buffer) : undefined;
    },
    set: (key, embedding) => writeAtomically(getPath(key), new Uint8Array(embedding.buffer)),
  };
}
