import { estimateDate, getSupport, type DateEstimate, type UndatedResult } from '@kalamos/core/estimates';
import { addCurve, DateQuantizer } from '../features/date-cells.js';
import { DateIndex } from '../features/date-index.js';
import { hasNames, type DaterInput, type Restorations } from '../inputs/documents.js';
import { FeatureExtractor } from '../features/feature-extractor.js';
import { hasFingerprint } from '../features/fingerprints.js';
import { InputEncoder } from '../features/input-encoder.js';
import { createInputLayout, type InputLayout } from '../features/input-layout.js';
import { findForeignScripts, getScript } from '../features/scripts.js';
import type { DocumentFeatures, Token } from '../features/tokens.js';
import { describeMissingEvidence, isKnownToken } from '../features/vocabulary.js';
import { splitEdition } from '../names/tokens.js';
import { describeOutOfDomain } from '../out-of-domain/detector.js';
import { describeLateWorldEraYear } from '../out-of-domain/world-era.js';
import { selectEvidenceCandidates } from './evidence.js';
import type { StoredDater, StoredModel } from './format.js';
import type { Evidence } from './types.js';

/** One model, with the parts that all models of its dater share. */
export interface EncoderData extends Omit<StoredDater, 'models'> {
  model: StoredModel;
}

export interface EncodeTask {
  documents: readonly DaterInput[];
  /** The maximum number of tokens to occlude in each document. */
  evidence: number;
  restorations: Restorations;
}

type Rejection = Pick<UndatedResult, 'status' | 'reason'>;

interface EncodedDocument {
  /** Set if the document gets no date. */
  rejection?: Rejection;
  inTrainingSet: boolean | null;
  occludedTokens: Pick<Evidence, 'text' | 'kind' | 'documents'>[];
}

export interface EncodedBatch {
  documents: EncodedDocument[];
  /** [rows, layout.width]. For each document that is not rejected: its vector, then one for each occluded token. Zero padding follows. */
  vectors: Int32Array;
}

/** Padding to a multiple of 8 rows limits the number of batch shapes that are compiled. */
const alignRowCount = (rowCount: number): number => 8 * Math.ceil(rowCount / 8);

/** All of prediction that precedes the network. It needs no engine, so it can run in a worker thread. */
export class FeatureEncoder {
  readonly extractor: FeatureExtractor;
  readonly layout: InputLayout;
  readonly #data: EncoderData;
  readonly #quantizer: DateQuantizer;
  readonly #index: DateIndex;
  readonly #inputEncoder: InputEncoder;

  constructor(data: EncoderData) {
    const { basis, grid, dateIndex, prior } = data.model;
    this.extractor = new FeatureExtractor(data.lexicon);
    this.layout = createInputLayout(basis, grid.count);
    this.#data = data;
    this.#quantizer = new DateQuantizer(grid);
    this.#index = new DateIndex(dateIndex);
    this.#inputEncoder = new InputEncoder(this.#index, this.#quantizer, this.layout, prior);
  }

  encodeBatch({ documents, evidence, restorations }: EncodeTask): EncodedBatch {
    const { width } = this.layout;
    const encoder = this.#inputEncoder;
    const analyses = documents.map((document) => this.#analyze(document, restorations));
    const maxRowCount = analyses.reduce((sum, { features }) => sum + 1 + Math.min(evidence, features.tokens.length), 0);
    const vectors = new Int32Array(alignRowCount(maxRowCount) * width);
    let rowCount = 0;
    const allocateRow = (): Int32Array => vectors.subarray(rowCount * width, ++rowCount * width);
    const encoded = analyses.map(({ features, rejection, inTrainingSet }): EncodedDocument => {
      if (rejection) return { rejection, inTrainingSet, occludedTokens: [] };
      const full = allocateRow();
      const terms = encoder.encode(features, full);
      const occludedTokens = selectEvidenceCandidates(terms, full, encoder, evidence).map((tokenIndex) => {
        const occluded = allocateRow();
        occluded.set(full);
        for (const term of terms) {
          if (term.first === tokenIndex || term.second === tokenIndex) encoder.addTerm(term, -1, occluded);
        }
        const { text, kind } = features.tokens[tokenIndex];
        return { text, kind, documents: encoder.getDocumentCount(terms[tokenIndex].featureIndex) };
      });
      return { inTrainingSet, occludedTokens };
    });
    return { documents: encoded, vectors: vectors.subarray(0, alignRowCount(rowCount) * width) };
  }

  /** Shape [documents.length, layout.width]: the input vectors, also of documents that would get no date. */
  encodeVectors(documents: readonly DaterInput[]): Int32Array {
    const { width } = this.layout;
    const vectors = new Int32Array(documents.length * width);
    for (const [row, document] of documents.entries()) {
      const { features } = this.#analyze(document, this.#data.restorations);
      this.#inputEncoder.encode(features, vectors.subarray(row * width, (row + 1) * width));
    }
    return vectors;
  }

  /** The smoothed dates of the training documents that have a feature, or undefined if it is not attested. */
  getAttestations(key: number): (DateEstimate & { documents: number }) | undefined {
    const featureIndex = this.#index.find(key);
    if (featureIndex < 0) return undefined;
    const { length, cells, counts, documentCount } = this.#index.readHistogram(featureIndex);
    const { from, step, count } = this.#quantizer.grid;
    const curve = new Float64Array(count);
    for (let entry = 0; entry < length; entry++) {
      addCurve(curve, this.#quantizer.getKernels(cells[entry]).wide, counts[entry]);
    }
    return { documents: documentCount, ...estimateDate({ from, step, probabilities: Array.from(curve) }) };
  }

  #analyze(
    document: DaterInput,
    restorations: Restorations,
  ): { features: DocumentFeatures } & Omit<EncodedDocument, 'occludedTokens'> {
    const { basis, fingerprints } = this.#data.model;
    const readsText = basis !== 'names' || !hasNames(document);
    const words = readsText ? this.#extractWords(document.text ?? '', restorations) : undefined;
    const features = this.extractor.extract(document, basis, restorations, words?.features);
    const rejection = this.#findRejection(features, words?.features);
    if (!fingerprints) return { features, rejection, inTrainingSet: null };
    const isReadAsInTraining = restorations === this.#data.restorations && !words?.isFiltered;
    const inTrainingSet =
      hasFingerprint(fingerprints, features) ||
      (!isReadAsInTraining &&
        hasFingerprint(fingerprints, this.extractor.extract(document, basis, this.#data.restorations)));
    return { features, rejection, inTrainingSet };
  }

  /** The features of a text without its translation or commentary in another script. */
  #extractWords(text: string, restorations: Restorations): { features: DocumentFeatures; isFiltered: boolean } {
    const words = splitEdition(text, restorations);
    const features = this.extractor.words.extract(words);
    // A names model has no index of words, and the name finder reads Greek.
    const isKnown = (word: Token): boolean =>
      this.#data.model.basis === 'names' ? getScript(word.text) === 'greek' : isKnownToken(word, this.#index);
    const foreignScripts = findForeignScripts(features.tokens, isKnown);
    if (foreignScripts.length === 0) return { features, isFiltered: false };
    const nativeWords = words.filter((word) => !foreignScripts.includes(getScript(word)));
    return { features: this.extractor.words.extract(nativeWords), isFiltered: true };
  }

  /** `words` is undefined if the model reads only the listed names. */
  #findRejection(features: DocumentFeatures, words?: DocumentFeatures): Rejection | undefined {
    const missingEvidence = describeMissingEvidence(features.tokens, this.#index);
    if (missingEvidence) return { status: 'no-evidence', reason: missingEvidence };
    const { detectors, model } = this.#data;
    const detector = words ? detectors.text : detectors.names;
    const reason =
      (words && describeLateWorldEraYear(words, getSupport({ ...model.grid, probabilities: model.prior }))) ??
      (detector && describeOutOfDomain(words ?? features, detector));
    return reason ? { status: 'unfamiliar', reason } : undefined;
  }
}
