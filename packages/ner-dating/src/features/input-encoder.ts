import { addCurve, downsampleCurve, type DateQuantizer } from './date-cells.js';
import type { DateIndex } from './date-index.js';
import { FRACTION_BITS, getFrequencyTier, TIER_COUNT, TOPIC_COUNT, type InputLayout } from './input-layout.js';
import { Family, type DocumentFeatures, type Feature } from './tokens.js';

/** Dirichlet smoothing: the number of pseudo-documents, distributed like the corpus, that are added to each feature. */
const PRIOR_STRENGTH = 2;
/** Subtracted from each density. The lifts cover what is lost, and the curves of frequent features become sparse. */
const DENSITY_THRESHOLD = 0.01;
/** A word backs off to its character n-grams only below this document frequency. */
const BACKOFF_DOCUMENT_COUNT = 12;
/** 64 MB of virtual memory, committed as it fills. A full cache is cleared. */
const CACHE_LENGTH = 1 << 25;
/** A cache record is this header, then the lifts from coarse bin FIRST_LIFT on, then `bin, density` pairs. */
const [COUNT_HIGH, COUNT_LOW, FIRST_LIFT, LIFT_COUNT, DENSITY_COUNT, BASE_LIFT, PRIOR_DISTANCE] = [0, 1, 2, 3, 4, 5, 6];
const HEADER_LENGTH = 7;
const FIXED_POINT_ONE = 1 << FRACTION_BITS;

/** A feature that was added to an input vector. */
export interface Term {
  feature: Feature;
  /** Its index in the date index, or −1 if it is not attested. */
  featureIndex: number;
  /** The indices of its tokens, which are equal unless it is a pair. */
  first: number;
  second: number;
}

/** Smooths the date histograms of features into curves, and sums a document's curves into its input vector. */
export class InputEncoder {
  readonly #index: DateIndex;
  readonly #quantizer: DateQuantizer;
  readonly #layout: InputLayout;
  readonly #coarsePrior: Float32Array;
  /** `1 / (PRIOR_STRENGTH × prior)` by coarse bin. */
  readonly #inversePrior: Float32Array;
  readonly #logPrior: number[];
  /** Accumulators of `#computeRecord`, zero between calls. */
  readonly #narrow: Float64Array;
  readonly #coarse: Float64Array;
  readonly #cache: Uint16Array = new Uint16Array(CACHE_LENGTH);
  /** The offset of each feature's record in the cache, or 0 if it has none. */
  readonly #recordOffsets: Int32Array;
  #cacheEnd: number = 1;

  /** `prior` is the fraction of the training documents in each bin. */
  constructor(index: DateIndex, quantizer: DateQuantizer, layout: InputLayout, prior: readonly number[]) {
    const { binCount } = layout;
    this.#index = index;
    this.#quantizer = quantizer;
    this.#layout = layout;
    this.#coarsePrior = downsampleCurve(prior);
    this.#inversePrior = this.#coarsePrior.map((fraction) => 1 / (PRIOR_STRENGTH * (fraction + 0.02 / binCount)));
    this.#logPrior = Array.from(this.#inversePrior, (inverse) => -Math.log(inverse));
    this.#narrow = new Float64Array(binCount);
    this.#coarse = new Float64Array(binCount / 2);
    this.#recordOffsets = new Int32Array(index.featureCount);
  }

  /** Adds a document's features to the zeroed `vector`. In the result, `terms[i]` is the whole form of `tokens[i]`. */
  encode({ tokens, pairs }: DocumentFeatures, vector: Int32Array): Term[] {
    const createTerm = (feature: Feature, first: number, second = first): Term => ({
      feature,
      featureIndex: -1,
      first,
      second,
    });
    const mainTerms = tokens.map(({ features }, tokenIndex) => createTerm(features[0], tokenIndex));
    for (const pair of pairs) mainTerms.push(createTerm(pair, pair.first, pair.second));
    this.#findFeatureIndices(mainTerms);
    const backoffTerms: Term[] = [];
    tokens.forEach(({ kind, features }, tokenIndex) => {
      const { featureIndex } = mainTerms[tokenIndex];
      if (kind === 'word' && this.getDocumentCount(featureIndex) >= BACKOFF_DOCUMENT_COUNT) return;
      for (let index = 1; index < features.length; index++) backoffTerms.push(createTerm(features[index], tokenIndex));
    });
    this.#findFeatureIndices(backoffTerms);
    const terms = mainTerms.concat(backoffTerms);
    for (const term of terms) this.addTerm(term, 1, vector);
    return terms;
  }

  /** `vector += sign × term` */
  addTerm({ feature: { family, key }, featureIndex }: Term, sign: 1 | -1, vector: Int32Array): void {
    const layout = this.#layout;
    const familyIndex = family - layout.firstFamily;
    if (featureIndex < 0) {
      vector[layout.unknownOffset + familyIndex] += sign;
      return;
    }
    const cache = this.#cache;
    const record = this.#getRecordOffset(featureIndex);
    const tier = getFrequencyTier((cache[record + COUNT_HIGH] << 16) | cache[record + COUNT_LOW]);
    const channel = familyIndex * TIER_COUNT + tier;
    vector[layout.countOffset + channel] += sign;
    if (tier === TIER_COUNT - 1 && (family === Family.word || family === Family.name)) {
      vector[layout.topicOffset + ((key >>> 1) % TOPIC_COUNT)] += sign;
    }
    const liftsStart = record + HEADER_LENGTH;
    const liftsEnd = liftsStart + cache[record + LIFT_COUNT];
    const densitiesEnd = liftsEnd + 2 * cache[record + DENSITY_COUNT];
    const liftStride = layout.familyCount * TIER_COUNT;
    const liftOffset = layout.liftOffset + cache[record + FIRST_LIFT] * liftStride + channel;
    const densityOffset = familyIndex * (TIER_COUNT + 1);
    addLifts(vector, liftOffset, liftStride, cache, liftsStart, liftsEnd, sign);
    addDensities(vector, densityOffset, tier, layout.densityChannelCount, cache, liftsEnd, densitiesEnd, sign);
  }

  /** The document frequency of a feature in the training corpus. */
  getDocumentCount(featureIndex: number): number {
    if (featureIndex < 0) return 0;
    const record = this.#getRecordOffset(featureIndex);
    return (this.#cache[record + COUNT_HIGH] << 16) | this.#cache[record + COUNT_LOW];
  }

  /** The total variation distance between the dates of an attested feature and those of the corpus. */
  getPriorDistance(featureIndex: number): number {
    return this.#cache[this.#getRecordOffset(featureIndex) + PRIOR_DISTANCE] / FIXED_POINT_ONE;
  }

  /** log p(coarseBin | feature) / p(coarseBin), which is positive if the feature favors that date. */
  getLogLift(featureIndex: number, coarseBin: number): number {
    if (featureIndex < 0) return 0;
    const cache = this.#cache;
    const record = this.#getRecordOffset(featureIndex);
    const offset = coarseBin - cache[record + FIRST_LIFT];
    const lift = offset >= 0 && offset < cache[record + LIFT_COUNT] ? cache[record + HEADER_LENGTH + offset] : 0;
    return (lift - cache[record + BASE_LIFT]) / FIXED_POINT_ONE;
  }

  /** The coarse bin that naive Bayes predicts from an input vector: a cheap approximation of the network's mode. */
  predictCoarseBin(vector: Int32Array): number {
    const { familyCount, liftOffset, countOffset } = this.#layout;
    const channelCount = familyCount * TIER_COUNT;
    const scores = this.#logPrior.slice();
    for (let channel = 0; channel < channelCount; channel++) {
      const weight = 1 / FIXED_POINT_ONE / Math.sqrt(1 + vector[countOffset + channel]);
      for (let bin = 0; bin < scores.length; bin++) {
        scores[bin] += weight * vector[liftOffset + bin * channelCount + channel];
      }
    }
    return scores.reduce((best, score, bin) => (score > scores[best] ? bin : best), 0);
  }

  /** Lookups are bound by memory latency, so the index and the cache are prefetched in separate passes. */
  #findFeatureIndices(terms: Term[]): void {
    const index = this.#index;
    let checksum = 0;
    for (let i = 0; i < terms.length; i++) checksum ^= index.prefetch(terms[i].feature.key);
    for (let i = 0; i < terms.length; i++) terms[i].featureIndex = index.find(terms[i].feature.key);
    for (let i = 0; i < terms.length; i++) {
      checksum ^= this.#cache[this.#recordOffsets[Math.max(0, terms[i].featureIndex)]];
    }
    // The store to the unused first element prevents dead-code elimination of the prefetches.
    this.#cache[0] = checksum;
  }

  #getRecordOffset(featureIndex: number): number {
    return this.#recordOffsets[featureIndex] || this.#computeRecord(featureIndex);
  }

  #computeRecord(featureIndex: number): number {
    const { length, cells, counts, documentCount } = this.#index.readHistogram(featureIndex);
    const narrow = this.#narrow;
    const coarse = this.#coarse;
    let start = coarse.length;
    let end = 0;
    for (let entry = 0; entry < length; entry++) {
      const kernels = this.#quantizer.getKernels(cells[entry]);
      addCurve(narrow, kernels.narrow, counts[entry]);
      addCurve(coarse, kernels.coarse, counts[entry]);
      start = Math.min(start, kernels.coarse.start);
      end = Math.max(end, kernels.coarse.start + kernels.coarse.values.length);
    }
    if (this.#cacheEnd + HEADER_LENGTH + coarse.length + 2 * narrow.length > CACHE_LENGTH) {
      this.#recordOffsets.fill(0);
      this.#cacheEnd = 1;
    }
    const cache = this.#cache;
    const record = this.#cacheEnd;
    let offset = record + HEADER_LENGTH;
    let priorDistance = 0;
    // A store to an integer array truncates, so adding 0.5 rounds.
    for (let bin = start; bin < end; bin++) {
      const smoothed = 1 + coarse[bin] * this.#inversePrior[bin];
      cache[offset++] = coarse[bin] > 0 ? 0.5 + FIXED_POINT_ONE * Math.log(smoothed) : 0;
      priorDistance += Math.max(0, coarse[bin] / documentCount - this.#coarsePrior[bin]);
      coarse[bin] = 0;
    }
    const densitiesStart = offset;
    const normalizer = 1 / (documentCount + 1);
    // The support of the narrow curve lies within that of the coarse curve.
    for (let bin = 2 * start; bin < 2 * end; bin++) {
      const density = narrow[bin] * normalizer - DENSITY_THRESHOLD;
      narrow[bin] = 0;
      if (density <= 0) continue;
      cache[offset++] = bin;
      cache[offset++] = 0.5 + FIXED_POINT_ONE * density;
    }
    cache[record + COUNT_HIGH] = documentCount >>> 16;
    cache[record + COUNT_LOW] = documentCount;
    cache[record + FIRST_LIFT] = start;
    cache[record + LIFT_COUNT] = end - start;
    cache[record + DENSITY_COUNT] = (offset - densitiesStart) / 2;
    cache[record + PRIOR_DISTANCE] = 0.5 + FIXED_POINT_ONE * priorDistance;
    // The lift that every bin would have if the feature were distributed like the corpus.
    cache[record + BASE_LIFT] = 0.5 + FIXED_POINT_ONE * Math.log(1 + documentCount / PRIOR_STRENGTH);
    this.#cacheEnd = offset;
    return (this.#recordOffsets[featureIndex] = record);
  }
}

// The two hot loops of prediction. `| 0` removes V8's overflow checks.

function addLifts(
  vector: Int32Array,
  firstOffset: number,
  stride: number,
  cache: Uint16Array,
  start: number,
  end: number,
  sign: number,
): void {
  for (let source = start | 0, target = firstOffset | 0; source < end; source++, target = (target + stride) | 0) {
    vector[target] = (vector[target] + Math.imul(sign, cache[source])) | 0;
  }
}

function addDensities(
  vector: Int32Array,
  familyOffset: number,
  tier: number,
  stride: number,
  cache: Uint16Array,
  start: number,
  end: number,
  sign: number,
): void {
  const squareChannel = (familyOffset + TIER_COUNT) | 0;
  const densityChannel = (familyOffset + tier) | 0;
  const fractionBits = FRACTION_BITS | 0;
  for (let source = start | 0; source < end; source = (source + 2) | 0) {
    const binOffset = Math.imul(cache[source], stride);
    const density = cache[source + 1];
    vector[(binOffset + densityChannel) | 0] += Math.imul(sign, density);
    vector[(binOffset + squareChannel) | 0] += Math.imul(sign, Math.imul(density, density) >> fractionBits);
  }
}
