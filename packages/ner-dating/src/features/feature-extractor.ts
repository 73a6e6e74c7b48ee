import { getErrorMessage, KalamosError } from '@kalamos/core';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { createNameFinder, type NameFinder, type NameLexicon, type Names } from '../names/index.js';
import { splitEdition } from '../names/tokens.js';
import { hasNames, type Basis, type DaterInput, type Restorations } from '../inputs/documents.js';
import { NameFeatureExtractor } from './name-features.js';
import { concatenateFeatures, type DocumentFeatures } from './tokens.js';
import { WordFeatureExtractor } from './word-features.js';

export const compressLexicon = (lexicon: NameLexicon): Uint8Array =>
  gzipSync(strToU8(JSON.stringify(lexicon)), { mtime: 0 });

/** The model file's checksum covers the lexicon. Validating each entry would delay the first prediction. */
function loadNameFinder(compressedLexicon: Uint8Array): NameFinder {
  try {
    return createNameFinder(JSON.parse(strFromU8(gunzipSync(compressedLexicon))) as NameLexicon);
  } catch (cause) {
    throw new KalamosError('INVALID_MODEL_FILE', `The name lexicon is corrupt: ${getErrorMessage(cause)}.`, { cause });
  }
}

/** Extracts the features of documents, identically in training and in prediction. */
export class FeatureExtractor {
  readonly words: WordFeatureExtractor = new WordFeatureExtractor();
  readonly #names: NameFeatureExtractor = new NameFeatureExtractor();
  readonly #compressedLexicon: Uint8Array | undefined;
  #nameFinder: NameFinder | undefined;

  /** Without a lexicon, only listed names are read, and their spelling is not normalized. */
  constructor(compressedLexicon?: Uint8Array) {
    this.#compressedLexicon = compressedLexicon;
  }

  /** `words` are the features of the document's text, for a caller that has already extracted them. */
  extract(document: DaterInput, basis: Basis, restorations: Restorations, words?: DocumentFeatures): DocumentFeatures {
    if (basis === 'text') return words ?? this.words.extract(splitEdition(document.text ?? '', restorations));
    const names = this.#names.extract(this.#getNames(document, restorations));
    return basis === 'names' ? names : concatenateFeatures(names, this.extract(document, 'text', restorations, words));
  }

  /** The listed names in the lexicon's spelling or, if none is listed, those found in the text. */
  #getNames(document: DaterInput, restorations: Restorations): Names {
    const listed = { persons: [...(document.persons ?? [])], places: [...(document.places ?? [])] };
    if (!this.#compressedLexicon) return listed;
    const finder = (this.#nameFinder ??= loadNameFinder(this.#compressedLexicon));
    return hasNames(listed) ? finder.match(listed) : finder.find(document.text ?? '', { restorations });
  }
}
