import {
  readModelFile,
  type ModelFile,
  type ModelFormat,
  type ModelSource,
  type StoredTensor,
} from '@kalamos/core/model-file';
import { mapValues } from '@kalamos/core/internal';
import { outOfDomainThresholdSchema, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { Alphabet } from './alphabet.js';
import { Corpus } from './corpus.js';
import { NgramTrie } from './ngram-trie.js';

export interface StoredRestorer {
  alphabet: Alphabet;
  ngrams: Corpus | NgramTrie;
  /** The accented form of each known word. */
  spellings: readonly string[];
  /** The hash of each training document, ascending. */
  fingerprints: Int32Array;
  /** The limit of the cross-entropy of a query. */
  threshold: OutOfDomainThreshold;
}

interface Details {
  alphabet: string;
  compact: boolean;
  threshold: OutOfDomainThreshold;
}

export function getRestorerFormat(): ModelFormat<Details> {
  const schema = z.object({ alphabet: z.string().min(3), compact: z.boolean(), threshold: outOfDomainThresholdSchema });
  return { kind: 'restorer', version: 1, schema };
}

const compress = (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { mtime: 0 });
const compressStrings = (strings: readonly string[]): Uint8Array => compress(strToU8(JSON.stringify(strings)));

export function toModelFile({
  alphabet,
  ngrams,
  spellings,
  fingerprints,
  threshold,
}: StoredRestorer): ModelFile<Details> {
  const compact = ngrams instanceof NgramTrie;
  const arrays: Record<string, Uint8Array | Int32Array> = compact
    ? mapValues({ ...ngrams.arrays }, (array) => compress(array))
    : {
        symbols: ngrams.symbols,
        suffixes: ngrams.suffixes,
        documentEnds: ngrams.documentEnds,
        documentIds: compressStrings(ngrams.documentIds),
      };
  return {
    details: { alphabet: alphabet.characters, compact, threshold },
    tensors: mapValues({ ...arrays, fingerprints, spellings: compressStrings(spellings) }, (data): StoredTensor => ({
      shape: [data.length],
      data,
    })),
  };
}

export async function readRestorer(source: ModelSource): Promise<StoredRestorer> {
  const { details, tensors } = await readModelFile(source, getRestorerFormat());
  const getIntegers = (name: string): Int32Array => tensors[name].data as Int32Array;
  const decompress = (name: string): Uint8Array => gunzipSync(tensors[name].data as Uint8Array);
  const decompressStrings = (name: string): string[] => JSON.parse(strFromU8(decompress(name))) as string[];
  const ngrams = details.compact
    ? new NgramTrie({
        symbolIndices: decompress('symbolIndices'),
        codes: decompress('codes'),
        childCounts: decompress('childCounts'),
      })
    : new Corpus(
        tensors.symbols.data as Uint8Array,
        getIntegers('suffixes'),
        getIntegers('documentEnds'),
        decompressStrings('documentIds'),
      );
  return {
    alphabet: new Alphabet(details.alphabet),
    ngrams,
    spellings: decompressStrings('spellings'),
    fingerprints: getIntegers('fingerprints'),
    threshold: details.threshold,
  };
}
