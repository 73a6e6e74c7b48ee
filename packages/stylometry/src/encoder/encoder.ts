import { KalamosError, type JobOptions } from '@kalamos/core';
import {
  assertArray,
  describeType,
  groupIndices,
  JOB_OPTIONS,
  parseOptions,
  range,
  yieldToEventLoop,
} from '@kalamos/core/internal';
import { formatPercent } from '@kalamos/core/report';
import { computeMeanVector, sum } from '@kalamos/core/statistics';
import { z } from 'zod';
import { computeSha256 } from '../cache.js';
import type { EmbeddingCache } from './embedding-cache.js';
import type { EncoderModel } from './model.js';
import type { Tokenizer } from './tokenizer.js';

/** Everything that an encoder's embeddings depend on. */
export interface EncoderDescription {
  model: string;
  /** The hub's commit hash, or a digest of a local directory's listing. */
  revision: string;
  precision: 'fp32';
  dimensions: number;
  /** The maximum sequence length, special tokens included. */
  maxTokens: number;
  stripsAccents: boolean;
  longTexts: 'split' | 'truncate' | 'refuse';
}

export interface Encoder extends AsyncDisposable {
  readonly description: EncoderDescription;
  /** The model's input ids, with the special tokens at both ends. */
  tokenize(text: string): number[];
  /** For each text, the last hidden state mean-pooled over all tokens, special ones included. */
  embed(texts: readonly string[], options?: Omit<JobOptions, 'seed'>): Promise<Float32Array[]>;
  /** Frees the model's native memory, as `await using` does at the end of its block. */
  dispose(): Promise<void>;
}

interface EncoderComponents {
  description: EncoderDescription;
  tokenizer: Tokenizer;
  model: EncoderModel;
  cache?: EmbeddingCache;
  batchSize: number;
  maxUnknownShare: number;
}

const EMBED_OPTIONS = z.strictObject(JOB_OPTIONS).omit({ seed: true });
/** One text with a higher fraction of unknown tokens is an error, even if the other texts dilute it. */
const MAX_UNKNOWN_FRACTION_PER_TEXT = 0.5;

export function createEncoder(components: EncoderComponents): Encoder {
  const { description, tokenizer, model, cache, batchSize } = components;
  let isDisposed = false;

  const tokenizeText = (text: unknown, name: string): number[] => {
    if (typeof text === 'string') return tokenizer.encode(text);
    throw new KalamosError('INVALID_INPUT', `${name} must be a string; got ${describeType(text)}.`);
  };

  /** `batch` is [text][window][token]. */
  const embedBatch = async (batch: readonly number[][][]): Promise<Float32Array[]> => {
    const windows = batch.flat();
    const sums: Float64Array[] = [];
    for (let start = 0; start < windows.length; start += batchSize) {
      sums.push(...(await model.sumHiddenStates(windows.slice(start, start + batchSize))));
    }
    return batch.map((textWindows) => {
      const meanWindowLength = textWindows.flat().length / textWindows.length;
      return Float32Array.from(
        computeMeanVector(sums.splice(0, textWindows.length)),
        (value) => value / meanWindowLength,
      );
    });
  };

  const dispose = async (): Promise<void> => {
    if (isDisposed) return;
    isDisposed = true;
    await model.dispose();
  };

  return {
    description,
    tokenize: (text) => tokenizeText(text, 'text'),
    async embed(texts, options) {
      const job = parseOptions('encoder.embed', EMBED_OPTIONS, options);
      if (isDisposed) throw new KalamosError('DISPOSED', 'This encoder has been disposed.');
      assertArray('texts', texts);
      const sequences = texts.map((text, index) => tokenizeText(text, `texts[${index}]`));
      assertKnownTokens(sequences, components);
      const windows = sequences.map((ids, index) => splitIntoWindows(ids, index, description));
      // The key hashes the model's input, so it covers every preprocessing option.
      const keys = windows.map((textWindows) => computeSha256(JSON.stringify(textWindows)));
      const embeddings = new Map<string, Float32Array>();
      const uncachedIndices: number[] = [];
      for (const [key, [index]] of groupIndices(keys)) {
        const cached = await cache?.get(key);
        if (cached) embeddings.set(key, cached);
        else uncachedIndices.push(index);
      }

      // Longest first: a batch then needs little padding, and the first batch allocates all the memory.
      uncachedIndices.sort((a, b) => sequences[b].length - sequences[a].length);
      const total = uncachedIndices.length;
      for (let start = 0; start < total; start += batchSize) {
        await yieldToEventLoop(job, { stage: 'embedding', done: start, total });
        const indices = uncachedIndices.slice(start, start + batchSize);
        const vectors = await embedBatch(indices.map((index) => windows[index]));
        for (const [row, index] of indices.entries()) {
          embeddings.set(keys[index], vectors[row]);
          await cache?.set(keys[index], vectors[row]);
        }
      }
      if (total > 0) job.onProgress?.({ stage: 'embedding', done: total, total });
      return keys.map((key) => embeddings.get(key)!.slice());
    },
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

function assertKnownTokens(
  sequences: readonly number[][],
  { description, tokenizer, maxUnknownShare }: EncoderComponents,
): void {
  const assertFraction = (name: string, subset: readonly number[][], limit: number): void => {
    const unknownCount = sum(subset.map((ids) => ids.filter((id) => id === tokenizer.unknownId).length));
    const fraction = unknownCount / sum(subset.map((ids) => ids.length - 2));
    if (!(fraction > limit)) return;
    throw new KalamosError(
      'INVALID_INPUT',
      `${formatPercent(fraction, 0)} of the tokens of ${name} are unknown to ${description.model}; the limit is ` +
        `${formatPercent(limit, 0)} (see maxUnknownShare). Use a model of the text's language` +
        `${description.stripsAccents ? '' : ", or accents: 'strip'"}.`,
    );
  };
  assertFraction('texts', sequences, maxUnknownShare);
  const limitPerText = Math.max(maxUnknownShare, MAX_UNKNOWN_FRACTION_PER_TEXT);
  sequences.forEach((ids, index) => assertFraction(`texts[${index}]`, [ids], limitPerText));
}

/** Splits or truncates `ids` into sequences of at most `maxTokens`, each between the special tokens. */
function splitIntoWindows(ids: number[], textIndex: number, { maxTokens, longTexts }: EncoderDescription): number[][] {
  if (ids.length <= maxTokens) return [ids];
  if (longTexts === 'refuse') {
    const message = `texts[${textIndex}] has ${ids.length} tokens; the model takes ${maxTokens}.`;
    throw new KalamosError('LIMIT_EXCEEDED', message);
  }
  const content = ids.slice(1, -1);
  const createWindow = (start: number, end: number): number[] => [ids[0], ...content.slice(start, end), ids.at(-1)!];
  if (longTexts === 'truncate') return [createWindow(0, maxTokens - 2)];
  const windowCount = Math.ceil(content.length / (maxTokens - 2));
  const getStart = (windowIndex: number): number => Math.floor((windowIndex * content.length) / windowCount);
  return range(windowCount).map((windowIndex) => createWindow(getStart(windowIndex), getStart(windowIndex + 1)));
}
