import { KalamosError, type JobOptions } from '@kalamos/core';
import { sum } from '@kalamos/core/statistics';
import type { ChunkOptions } from '../corpus/chunks.js';
import { formatWorkName, toFullSpan } from '../corpus/work.js';
import type { Encoder } from '../encoder/encoder.js';
import { FeatureCounter } from '../features/counter.js';
import type { FeatureOptions } from '../features/options.js';
import { computeInverseRoot, type Vector } from '../features/vectors.js';
import { selectVocabulary } from '../features/vocabulary.js';
import type { ChunkedWork } from './chunking.js';
import { measureCosineDivergence } from './cosine-divergence.js';
import { summarizeChunks, type MeasureDivergence, type WorkVectors } from './divergence.js';
import { measureManhattanDivergence } from './manhattan-divergence.js';
import type { Reference } from './reference.js';
import type { ProbeResult } from './result.js';

/** A representation of chunks as vectors, with the work-level statistic that suits it. */
export interface ChunkSpace {
  description: Pick<ProbeResult, 'encoder' | 'features' | 'reference'>;
  notes: string[];
  /** A vocabulary that depends on the data is selected on `works` alone. Embeddings have no `featureNames`. */
  vectorize(works: readonly ChunkedWork[]): { vectors: WorkVectors[]; featureNames?: string[] };
  /** The vectors of the σ-distance, if they are not those of `vectorize`. */
  vectorizeForSigma?(works: readonly ChunkedWork[]): WorkVectors[];
  measureDivergence: MeasureDivergence;
  /** Whether σ is scaled by held-out anchors. It is where the in-sample bias of σ would be large, as it is for many sparse features. */
  holdsOutAnchors: boolean;
}

/** Without a reference corpus, further words add more topic than style. */
const UNREFERENCED_VOCABULARY_SIZE = 50;
/** A single chunk needs more features than a whole work to show that it is foreign. */
const MIN_SIGMA_VOCABULARY_SIZE = 200;

/** Chunks as z-scores of their frequencies against a reference corpus. */
export function createReferenceSpace(reference: Reference, chunking: Required<ChunkOptions>): ChunkSpace {
  const { counter, vocabulary, means } = reference;
  const scales = Float64Array.from(reference.standardDeviations, (deviation) => computeInverseRoot(deviation ** 2));
  const vectorizeWork = ({ work, locations }: ChunkedWork): WorkVectors => {
    const chunks = locations.map(({ start, end }) => {
      const frequencies = vocabulary.computeFrequencies(counter.count([{ work, start, end }]));
      const zScores = new Float32Array(scales.length);
      for (let column = 0; column < scales.length; column++) {
        zScores[column] = (frequencies[column] - means[column]) * scales[column];
      }
      return zScores;
    });
    return summarizeChunks(chunks, chunking);
  };
  const cache = new Map<ChunkedWork, WorkVectors>();
  return {
    description: { features: counter.options, reference: reference.name },
    notes: [],
    vectorize: (works) => ({
      vectors: works.map((work) => cache.getOrInsertComputed(work, vectorizeWork)),
      featureNames: vocabulary.names,
    }),
    measureDivergence: measureCosineDivergence,
    holdsOutAnchors: true,
  };
}

/**
 * Chunks as frequencies of the works' own most frequent features. σ uses their square roots, whose cosine is the
 * Bhattacharyya coefficient: with plain frequencies, a text that lacks the anchors' words can look nearer than they are.
 */
export function createFrequencySpace(features: FeatureOptions, chunking: Required<ChunkOptions>): ChunkSpace {
  const counter = new FeatureCounter(features, UNREFERENCED_VOCABULARY_SIZE);
  const computeFrequencies = (works: readonly ChunkedWork[], size: number): [Float64Array[][], string[]] => {
    const texts = works.map(({ work }) => counter.countCached([toFullSpan(work)]));
    const vocabulary = selectVocabulary(counter, texts, 'root-frequency', size);
    const frequencies = works.map(({ work, locations }) =>
      locations.map(({ start, end }) => vocabulary.computeFrequencies(counter.countCached([{ work, start, end }]))),
    );
    return [frequencies, vocabulary.names];
  };
  return {
    description: { features: counter.options, reference: 'none' },
    notes: [],
    vectorize(works) {
      const [frequencies, featureNames] = computeFrequencies(works, counter.options.size);
      return { vectors: frequencies.map((chunks) => summarizeChunks(chunks, chunking)), featureNames };
    },
    vectorizeForSigma(works) {
      const [frequencies] = computeFrequencies(works, Math.max(counter.options.size, MIN_SIGMA_VOCABULARY_SIZE));
      return frequencies.map((chunks) =>
        summarizeChunks(
          chunks.map((chunk) => chunk.map(Math.sqrt)),
          chunking,
        ),
      );
    },
    measureDivergence: measureManhattanDivergence,
    holdsOutAnchors: false,
  };
}

/** Embeds every chunk of `works`. */
export async function createEncoderSpace(
  encoder: Encoder,
  works: readonly ChunkedWork[],
  chunking: Required<ChunkOptions>,
  { signal, onProgress }: JobOptions,
): Promise<ChunkSpace> {
  const { maxTokens, longTexts } = encoder.description;
  const embeddings = new Map<ChunkedWork, WorkVectors>();
  const total = sum(works.map(({ locations }) => locations.length));
  let [embeddedCount, longChunkCount] = [0, 0];
  // One call for each work, so that the encoder's unknown-token check applies to each.
  for (const chunkedWork of works) {
    const { work, locations } = chunkedWork;
    const texts = locations.map(({ start, end }) => work.words.slice(start, end).join(' '));
    longChunkCount += texts.filter((text) => encoder.tokenize(text).length > maxTokens).length;
    const chunks: Vector[] = await encoder
      .embed(texts, {
        signal,
        onProgress: (progress) => onProgress?.({ ...progress, done: embeddedCount + progress.done, total }),
      })
      .catch((cause: unknown) => {
        if (!(cause instanceof KalamosError)) throw cause;
        throw new KalamosError(cause.code, `${formatWorkName(work)}: ${cause.message}`, { cause });
      });
    embeddings.set(chunkedWork, summarizeChunks(chunks, chunking));
    embeddedCount += texts.length;
  }
  const handling = longTexts === 'split' ? 'embedded in parts' : 'truncated';
  return {
    description: { encoder: encoder.description },
    notes: longChunkCount > 0 ? [`${longChunkCount} chunks had over ${maxTokens} tokens, and were ${handling}.`] : [],
    vectorize: (selectedWorks) => ({ vectors: selectedWorks.map((work) => embeddings.get(work)!) }),
    measureDivergence: measureManhattanDivergence,
    holdsOutAnchors: false,
  };
}
