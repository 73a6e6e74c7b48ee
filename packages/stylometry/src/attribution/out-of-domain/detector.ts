import { range, sampleEvenly } from '@kalamos/core/internal';
import { fitOutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { mean, median } from '@kalamos/core/statistics';
import type { FeatureCounter } from '../../features/counter.js';
import { splitEvenly, type Sample } from '../../features/samples.js';
import { createDocuments, roundSampleLength, SAMPLE_WORDS, type WorksByAuthor } from '../candidates.js';
import type { DomainCheck } from './checks.js';
import { computeChiSquareDistance, fitWordProfiler, type WordProfile } from './chi-square.js';

/** The fraction of held-out samples that each check may reject. */
const FALSE_REJECTION_RATES = { vocabulary: 0.01, authorDistance: 0.02, impostorRatio: 0.05, isolation: 0.025 };
/** Few documents underestimate a quantile, so limits on distances are multiplied by 1 + this / the document count. */
const SMALL_CORPUS_MARGIN = 2;
/** Added to the limit on the out-of-vocabulary rate, since a new subject alone brings new words. */
const VOCABULARY_MARGIN = 0.05;
const MAX_VOCABULARY_LIMIT = 0.9;
/** Isolation rules out every positive answer for an author, so it must exceed the held-out quantile by this factor. */
const ISOLATION_MARGIN = 1.2;

// More text hardly changes the estimates, so these bound the cost for a large corpus.
const MAX_DOCUMENTS_PER_AUTHOR = 8;
const MAX_PARTS_PER_TEXT = 6;
const MAX_HELD_OUT_COUNT = 240;

interface Document {
  authorIndex: number;
  ids: Int32Array;
  profile: WordProfile;
}

interface Limits {
  outOfVocabularyRate: number;
  authorDistance: number;
  /** Absent if no author has two documents. */
  impostorRatio?: number;
}

/** The checks of one text. */
export interface TextChecks {
  vocabulary: DomainCheck;
  /** Whether the other authors are suitable alternatives, and the text lies where this author's own works lie. */
  checkAuthor: (authorIndex: number) => DomainCheck[];
}

/**
 * A score only says which author is nearest. This detector says whether a text is near enough for that to mean
 * anything, by comparing it with samples of the candidates' works, each held out from its own work.
 */
export class OutOfDomainDetector {
  readonly #wordCounter: FeatureCounter;
  readonly #createProfile: (ids: Int32Array) => WordProfile;
  readonly #documents: Document[];
  readonly #documentsByAuthor: Document[][];
  /** Indexed by word id. */
  readonly #documentCounts: Int32Array;
  readonly #impostorDistances: Map<Document, number> = new Map();
  readonly #heldOutDocuments: Document[];
  readonly #isolationChecks: Map<number, DomainCheck> = new Map();
  readonly #limitsByLength: Map<number, Limits> = new Map();

  constructor(worksByAuthor: WorksByAuthor, wordCounter: FeatureCounter) {
    this.#wordCounter = wordCounter;
    const idsByAuthor = [...worksByAuthor.values()].map((works) =>
      sampleEvenly(createDocuments(works), MAX_DOCUMENTS_PER_AUTHOR).map((sample) => this.#encode(sample)),
    );
    this.#createProfile = fitWordProfiler(idsByAuthor.flat(), wordCounter.featureCount);
    this.#documentsByAuthor = idsByAuthor.map((documents, authorIndex) =>
      documents.map((ids) => ({ authorIndex, ids, profile: this.#createProfile(ids) })),
    );
    this.#documents = this.#documentsByAuthor.flat();
    this.#documentCounts = countDocumentsById(idsByAuthor.flat(), wordCounter.featureCount);
    this.#heldOutDocuments = sampleEvenly(this.#documents, MAX_HELD_OUT_COUNT);
  }

  /** The limits match the text's length, but not below `minLength` words: shorter samples give looser limits. */
  checkText(sample: Sample, minLength: number = 1): TextChecks {
    const ids = this.#encode(sample);
    const limits = this.#limitsByLength.getOrInsertComputed(
      roundSampleLength(Math.max(ids.length, minLength)),
      (length) => this.#fitLimits(length),
    );
    const distances = this.#computeDistances(this.#createProfile(ids));
    return {
      vocabulary: {
        name: 'out-of-vocabulary-rate',
        value: this.#computeOutOfVocabularyRate(ids, 1),
        limit: limits.outOfVocabularyRate,
      },
      checkAuthor: (authorIndex) => {
        const documents = this.#documentsByAuthor[authorIndex];
        const checks: DomainCheck[] = [
          this.#isolationChecks.getOrInsertComputed(authorIndex, () => this.#checkIsolation(authorIndex)),
          { name: 'author-distance', value: distances[authorIndex], limit: limits.authorDistance },
        ];
        if (limits.impostorRatio === undefined) return checks;
        const value = this.#computeImpostorRatio(distances, documents);
        return [...checks, { name: 'impostor-distance-ratio', value, limit: limits.impostorRatio }];
      },
    };
  }

  /** Whether the author's works are as close to some other author as the other authors' works are. */
  #checkIsolation(authorIndex: number): DomainCheck {
    const getDistance = (document: Document): number => this.#getImpostorDistance(document);
    const otherDocuments = this.#heldOutDocuments.filter((document) => document.authorIndex !== authorIndex);
    return {
      name: 'author-isolation',
      value: median(this.#documentsByAuthor[authorIndex].map(getDistance)),
      limit:
        ISOLATION_MARGIN * this.#fitDistanceLimit(otherDocuments.map(getDistance), FALSE_REJECTION_RATES.isolation),
    };
  }

  #fitLimits(length: number): Limits {
    const samples = this.#documents.flatMap((document) => {
      const partCount = Math.max(1, Math.round(document.ids.length / length));
      const partLength = Math.floor(document.ids.length / partCount);
      return range(partCount).map((part) => ({ document, start: part * partLength, end: (part + 1) * partLength }));
    });
    const [rates, authorDistances, impostorRatios]: number[][] = [[], [], []];
    for (const { document, start, end } of sampleEvenly(samples, MAX_HELD_OUT_COUNT)) {
      const ids = document.ids.subarray(start, end);
      const profile = this.#createProfile(ids);
      const distances = this.#computeDistances(profile);
      const siblings = this.#documentsByAuthor[document.authorIndex].filter((other) => other !== document);
      rates.push(this.#computeOutOfVocabularyRate(ids, 2));
      if (siblings.length === 0) {
        authorDistances.push(findMinExcept(distances, document.authorIndex));
      } else {
        authorDistances.push(computeChiSquareDistance(profile, siblings));
        impostorRatios.push(this.#computeImpostorRatio(distances, siblings));
      }
    }
    const maxRate = fitOutOfDomainThreshold(rates, FALSE_REJECTION_RATES.vocabulary).maxScore;
    return {
      outOfVocabularyRate: Math.min(MAX_VOCABULARY_LIMIT, maxRate + VOCABULARY_MARGIN),
      authorDistance: this.#fitDistanceLimit(authorDistances, FALSE_REJECTION_RATES.authorDistance),
      ...(impostorRatios.length > 0 && {
        impostorRatio: this.#fitDistanceLimit(impostorRatios, FALSE_REJECTION_RATES.impostorRatio),
      }),
    };
  }

  #fitDistanceLimit(heldOutValues: readonly number[], falseRejectionRate: number): number {
    const { maxScore } = fitOutOfDomainThreshold(heldOutValues, falseRejectionRate);
    return maxScore * (1 + SMALL_CORPUS_MARGIN / this.#documents.length);
  }

  #encode(sample: Sample): Int32Array {
    return this.#wordCounter.encodeWords(sampleEvenly(splitEvenly(sample, SAMPLE_WORDS), MAX_PARTS_PER_TEXT).flat());
  }

  /** A sample of a candidate's document needs `minDocumentCount` 2, since its own document does not count. */
  #computeOutOfVocabularyRate(ids: Int32Array, minDocumentCount: number): number {
    const documentCounts = this.#documentCounts;
    let unknownCount = 0;
    for (let index = 0; index < ids.length; index++) {
      if (ids[index] >= documentCounts.length || documentCounts[ids[index]] < minDocumentCount) unknownCount++;
    }
    return unknownCount / ids.length;
  }

  #computeDistances(profile: WordProfile): number[] {
    return this.#documentsByAuthor.map((documents) => computeChiSquareDistance(profile, documents));
  }

  /** The distance from a document to the nearest other author. */
  #getImpostorDistance(document: Document): number {
    return this.#impostorDistances.getOrInsertComputed(document, () =>
      findMinExcept(this.#computeDistances(document.profile), document.authorIndex),
    );
  }

  /** A text's distance to the nearest other author, over the geometric mean of that distance for `knownDocuments`. */
  #computeImpostorRatio(distances: readonly number[], knownDocuments: readonly Document[]): number {
    const knownDistances = knownDocuments.map((document) => this.#getImpostorDistance(document));
    return findMinExcept(distances, knownDocuments[0].authorIndex) / computeGeometricMean(knownDistances);
  }
}

function computeGeometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

function findMinExcept(values: readonly number[], excludedIndex: number): number {
  return values.reduce((min, value, index) => (index === excludedIndex ? min : Math.min(min, value)), Infinity);
}

function countDocumentsById(documents: readonly Int32Array[], idCount: number): Int32Array {
  const [documentCounts, lastDocuments] = [new Int32Array(idCount), new Int32Array(idCount).fill(-1)];
  documents.forEach((ids, documentIndex) => {
    for (let index = 0; index < ids.length; index++) {
      if (lastDocuments[ids[index]] !== documentIndex) documentCounts[ids[index]]++;
      lastDocuments[ids[index]] = documentIndex;
    }
  });
  return documentCounts;
}
