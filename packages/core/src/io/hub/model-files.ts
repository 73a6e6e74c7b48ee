import { z } from 'zod';
import { KalamosError, getErrorMessage } from '../../error.js';
import { decodeSafetensors, type StoredTensor } from '../model-file/index.js';
import type { ModelRepository } from './repository.js';

/** In the order in which Python's `transformers` prefers them. An `.index.json` lists the shards of a checkpoint. */
export const WEIGHT_PATHS: readonly string[] = [
  'model.safetensors',
  'model.safetensors.index.json',
  'pytorch_model.bin',
  'pytorch_model.bin.index.json',
];

export async function readJsonFile(repository: ModelRepository, path: string): Promise<Record<string, unknown>> {
  const text = new TextDecoder().decode(await repository.readFile(path));
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch (cause) {
    const message = `${path} of ${repository.name} is not a JSON object: ${getErrorMessage(cause)}`;
    throw new KalamosError('INVALID_MODEL_FILE', message, { cause });
  }
}

/** The tensors of the first of `WEIGHT_PATHS` that the repository has, by name. */
export async function readWeights(repository: ModelRepository): Promise<Record<string, StoredTensor>> {
  const path = WEIGHT_PATHS.find((candidate) => repository.paths.has(candidate));
  if (!path) {
    throw new KalamosError('INVALID_MODEL_FILE', `${repository.name} has none of ${WEIGHT_PATHS.join(', ')}.`);
  }
  const tensors: Record<string, StoredTensor> = {};
  for (const shardPath of path.endsWith('.index.json') ? await listShards(repository, path) : [path]) {
    const [bytes, source] = [await repository.readFile(shardPath), `${shardPath} of ${repository.name}`];
    Object.assign(
      tensors,
      shardPath.endsWith('.safetensors')
        ? decodeSafetensors(bytes, source).tensors
        : (await import('./pytorch-checkpoint.js')).decodePytorchCheckpoint(bytes, source),
    );
  }
  return tensors;
}

async function listShards(repository: ModelRepository, indexPath: string): Promise<string[]> {
  const source = `${indexPath} of ${repository.name}`;
  const { weight_map } = await readJsonFile(repository, indexPath);
  const { data: shardByTensor } = z.record(z.string(), z.string()).safeParse(weight_map);
  if (!shardByTensor) {
    throw new KalamosError('INVALID_MODEL_FILE', `${source} has no weight_map from tensor names to file names.`);
  }
  const shardPaths = [...new Set(Object.values(shardByTensor))];
  const missingPath = shardPaths.find((path) => !repository.paths.has(path));
  if (missingPath === undefined) return shardPaths;
  throw new KalamosError('INVALID_MODEL_FILE', `${source} lists the shard ${missingPath}, which is missing.`);
}
