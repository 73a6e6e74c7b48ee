import { GAP } from '@kalamos/core/greek';
import { findLowerBound } from '../features/fingerprints.js';
import type { Alphabet } from './alphabet.js';
import { CORPUS_SMOOTHING } from './settings.js';
import { sortSuffixes } from './suffix-array.js';
import { TextIndex } from './text-index.js';

/** The normalized training texts, indexed as one string. */
export class Corpus extends TextIndex {
  /** For each document, the offset of the break that ends it. */
  readonly documentEnds: Int32Array;
  readonly documentIds: readonly string[];

  constructor(symbols: Uint8Array, suffixes: Int32Array, documentEnds: Int32Array, documentIds: readonly string[]) {
    super(symbols, suffixes, CORPUS_SMOOTHING);
    this.documentEnds = documentEnds;
    this.documentIds = documentIds;
  }

  static build(texts: readonly string[], documentIds: readonly string[], alphabet: Alphabet): Corpus {
    const terminated = texts.map((text) => text + GAP);
    let end = -1;
    const documentEnds = Int32Array.from(terminated, ({ length }) => (end += length));
    const symbols = alphabet.encode(terminated.join(''));
    return new Corpus(symbols, sortSuffixes(symbols, alphabet.size), documentEnds, documentIds);
  }

  /** The index of the document that contains an offset. */
  findDocument(offset: number): number {
    return findLowerBound(this.documentEnds, offset);
  }

  /** The same corpus with no n-gram of the given documents. Filtering the suffixes preserves their order. */
  excludeDocuments(documentIndices: readonly number[]): Corpus {
    const isExcluded = new Uint8Array(this.symbols.length);
    for (const index of documentIndices) {
      isExcluded.fill(1, this.documentEnds[index - 1] ?? 0, this.documentEnds[index]);
    }
    const suffixes = new Int32Array(this.suffixes.length);
    let count = 0;
    for (let rank = 0; rank < suffixes.length; rank++) {
      if (!isExcluded[this.suffixes[rank]]) suffixes[count++] = this.suffixes[rank];
    }
    return new Corpus(this.symbols, suffixes.subarray(0, count), this.documentEnds, this.documentIds);
  }
}
