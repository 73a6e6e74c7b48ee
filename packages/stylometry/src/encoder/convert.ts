import { join } from 'node:path';
import { getErrorMessage, KalamosError, type JobOptions } from '@kalamos/core';
import { assertWithinLimit, yieldToEventLoop } from '@kalamos/core/internal';
import { pathExists, readText, writeAtomically } from '@kalamos/core/internal/files';
import {
  isHubId,
  openHubRepository,
  openLocalRepository,
  readWeights,
  WEIGHT_PATHS,
  type HubOptions,
  type ModelRepository,
} from '@kalamos/core/internal/hub';
import { encodeOnnx } from '@kalamos/core/internal/onnx';
import { resolveCachePath, computeSha256, type CacheOptions } from '../cache.js';
import { buildBertGraph, type GraphOptions } from './bert-graph.js';
import { readConfig, type EncoderConfig } from './config.js';
import { readTokenizerJson } from './tokenizer-files.js';
import { createTokenizer } from './tokenizer.js';

/** A cache directory with `config.json`, `tokenizer.json` and the ONNX file. */
export interface ConvertedModel {
  directory: string;
  onnxPath: string;
  revision: string;
}

/** Increment the number when the conversion's output changes, so that stale models and embeddings are not reused. */
const CACHE_NAME = 'encoders-2';
const EXPORTED_ONNX_PATHS = ['onnx/model.onnx', 'model.onnx'];
/** Protocol Buffers' limit on the size of a message. */
const MAX_ONNX_BYTES = 2 ** 31 - 1;

/** Returns the cached conversion of `model`, downloading and converting it first if there is none. */
export async function getConvertedModel(
  model: string,
  graphOptions: GraphOptions,
  options: HubOptions & CacheOptions,
): Promise<ConvertedModel> {
  const onnxName = graphOptions.fusesAttention ? 'model.onnx' : 'model-unfused.onnx';
  const locateConversion = (revision: string): ConvertedModel => {
    const directory = resolveCachePath(options, CACHE_NAME, computeSha256(revision).slice(0, 32));
    return { directory, onnxPath: join(directory, onnxName), revision };
  };
  const ensureConversion = async (repository: ModelRepository): Promise<ConvertedModel> => {
    const converted = locateConversion(repository.revision);
    if (!(await pathExists(converted.onnxPath))) await convertModel(repository, converted, graphOptions, options);
    return converted;
  };

  if (await pathExists(model)) return ensureConversion(await openLocalRepository(model));
  if (!isHubId(model)) {
    throw new KalamosError('FILE_UNREADABLE', `${model} is neither a model directory nor a hub id such as owner/name.`);
  }
  // A branch is pinned to the commit that it first resolved to, so that results do not change when the hub does.
  const pinPath = resolveCachePath(
    options,
    CACHE_NAME,
    'pins',
    computeSha256(`${model}@${options.revision ?? 'main'}`).slice(0, 32),
  );
  const pinned = (await pathExists(pinPath)) ? locateConversion(await readText(pinPath)) : undefined;
  if (pinned && (await pathExists(pinned.onnxPath))) return pinned;
  const repository = await openHubRepository(model, {
    ...options,
    revision: pinned?.revision ?? options.revision,
    defaultCacheDirectory:
      options.cacheFolder || process.env.KALAMOS_CACHE ? resolveCachePath(options, 'hub') : undefined,
  });
  const converted = await ensureConversion(repository);
  await writeAtomically(pinPath, converted.revision);
  return converted;
}

/** The ONNX file is written last, so a directory that has it is complete. */
async function convertModel(
  repository: ModelRepository,
  { directory, onnxPath }: ConvertedModel,
  graphOptions: GraphOptions,
  job: JobOptions,
): Promise<void> {
  const config = await readConfig(repository);
  const tokenizerJson = await readTokenizerJson(repository, config);
  // Checked before the weights are downloaded.
  await createTokenizer(tokenizerJson, 'auto').catch((cause: unknown) => {
    const message = `The tokenizer of ${repository.name} cannot be used: ${getErrorMessage(cause)}`;
    throw new KalamosError('INVALID_MODEL_FILE', message, { cause });
  });
  const onnx = await createOnnxFile(repository, config, graphOptions, job);
  await writeAtomically(join(directory, 'config.json'), JSON.stringify(config));
  await writeAtomically(join(directory, 'tokenizer.json'), JSON.stringify(tokenizerJson));
  await writeAtomically(onnxPath, onnx);
}

/** Weights are preferred to an exported ONNX file, because the fused graph built from them is faster. */
async function createOnnxFile(
  repository: ModelRepository,
  config: EncoderConfig,
  graphOptions: GraphOptions,
  job: JobOptions,
): Promise<Uint8Array> {
  const { name, paths } = repository;
  const exportedPath = EXPORTED_ONNX_PATHS.find((path) => paths.has(path));
  if (exportedPath && !WEIGHT_PATHS.some((path) => paths.has(path))) return repository.readFile(exportedPath);
  assertWithinLimit(`bytes of weights in ${name}`, estimateOnnxBytes(config), MAX_ONNX_BYTES, 'Use a smaller model.');

  const tensors = await readWeights(repository);
  await yieldToEventLoop(job, { stage: 'converting', done: 0, total: 1 });
  const onnx = await encodeOnnx(buildBertGraph(config, tensors, graphOptions, name));
  await yieldToEventLoop(job, { stage: 'converting', done: 1, total: 1 });
  return onnx;
}

/** Counts the embedding tables and the layers' matrices; the vectors are negligible. */
function estimateOnnxBytes(config: EncoderConfig): number {
  const { vocab_size, max_position_embeddings, hidden_size, intermediate_size, num_hidden_layers } = config;
  const matrixValueCount = num_hidden_layers * hidden_size * (4 * hidden_size + 2 * intermediate_size);
  return 4 * (hidden_size * (vocab_size + max_position_embeddings) + matrixValueCount);
}
