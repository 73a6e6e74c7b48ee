import { join } from 'node:path';
import { createEngine, KalamosError, type EngineOption, type EngineOptions } from '@kalamos/core';
import { describeType, JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { openLocalRepository, readJsonFile, type HubOptions } from '@kalamos/core/internal/hub';
import { splitLoadArguments } from '@kalamos/core/model-file';
import { z } from 'zod';
import type { CacheOptions } from '../cache.js';
import { getFirstPositionId, readConfig } from './config.js';
import { getConvertedModel } from './convert.js';
import { createEmbeddingCache } from './embedding-cache.js';
import { createEncoder, type Encoder, type EncoderDescription } from './encoder.js';
import { loadEncoderModel } from './model.js';
import { createTokenizer } from './tokenizer.js';

/** `device` and `threads` are passed to `createEngine`, and so cannot be combined with `engine`. */
export interface EncoderOptions
  extends HubOptions, CacheOptions, EngineOption, Pick<EngineOptions, 'device' | 'threads'> {
  /** The only supported value is the default. */
  precision?: 'fp32';
  /** Sequences in one forward pass. Default 1 on the CPU, where padding only costs time, and 32 on a GPU. */
  batchSize?: number;
  /** Whether text is lowercased and stripped of accents first. Default `'auto'`: if accented words are unknown. */
  accents?: 'auto' | 'keep' | 'strip';
  /** A higher fraction of unknown tokens in one call of `embed` is an error. Default 0.1. */
  maxUnknownShare?: number;
  /**
   * For a text with more tokens than the model takes. `'split'`, the default, embeds equal windows and averages over all
   * their tokens. `'truncate'` drops the end, as the Neural Scribe does. `'refuse'` throws.
   */
  longTexts?: EncoderDescription['longTexts'];
  /** Default true. */
  cacheEmbeddings?: boolean;
}

const DEFAULT_MODEL = 'pranaydeeps/Ancient-Greek-BERT';

const ENCODER_OPTIONS = z.strictObject({
  ...ENGINE_OPTION,
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
  revision: z.string().min(1).optional(),
  hubUrl: z.url().optional(),
  accessToken: z.string().optional(),
  cacheFolder: z.string().optional(),
  device: z.enum(['cpu', 'gpu', 'cuda', 'webgpu']).optional(),
  threads: z.int().positive().optional(),
  precision: z.literal('fp32').default('fp32'),
  batchSize: z.int().positive().optional(),
  accents: z.enum(['auto', 'keep', 'strip']).default('auto'),
  maxUnknownShare: z.number().min(0).max(1).default(0.1),
  longTexts: z.enum(['split', 'truncate', 'refuse']).default('split'),
  cacheEmbeddings: z.boolean().default(true),
} satisfies OptionsShape<EncoderOptions>);

/**
 * Loads a BERT or RoBERTa model by hub id or from a directory; by default, Ancient-Greek-BERT. The first call downloads
 * it and converts it to ONNX, and later calls load it from the cache.
 */
export function loadEncoder(options?: EncoderOptions): Promise<Encoder>;
export function loadEncoder(model: string | undefined, options?: EncoderOptions): Promise<Encoder>;
export async function loadEncoder(
  modelOrOptions?: string | EncoderOptions,
  options?: EncoderOptions,
): Promise<Encoder> {
  const { source: model = DEFAULT_MODEL, options: given } = splitLoadArguments(modelOrOptions, options);
  const settings = parseOptions('loadEncoder', ENCODER_OPTIONS, given);
  const { precision, device, threads, longTexts, maxUnknownShare } = settings;
  if (typeof model !== 'string') {
    throw new KalamosError('INVALID_INPUT', `model must be a hub id or a directory; got ${describeType(model)}.`);
  }
  if (settings.engine && (device ?? threads) !== undefined) {
    throw new KalamosError('INVALID_OPTION', 'loadEncoder: with engine, pass device and threads to createEngine.');
  }
  const engine = settings.engine ?? (await createEngine({ backend: 'onnx', device, threads }));

  const graphOptions = { fusesAttention: engine.device !== 'webgpu' };
  const { directory, onnxPath, revision } = await getConvertedModel(model, graphOptions, settings);
  const converted = await openLocalRepository(directory);
  const config = await readConfig(converted);
  const tokenizer = await createTokenizer(await readJsonFile(converted, 'tokenizer.json'), settings.accents);
  const [dimensions, maxTokens] = [config.hidden_size, config.max_position_embeddings - getFirstPositionId(config)];
  return createEncoder({
    description: {
      model,
      revision,
      precision,
      dimensions,
      maxTokens,
      stripsAccents: tokenizer.stripsAccents,
      longTexts,
    },
    tokenizer,
    model: await loadEncoderModel(onnxPath, config.vocab_size, engine),
    cache: settings.cacheEmbeddings ? createEmbeddingCache(join(directory, 'embeddings'), dimensions) : undefined,
    batchSize: settings.batchSize ?? (engine.device === 'cpu' ? 1 : 32),
    maxUnknownShare,
  });
}
