import { expect, test } from 'vitest';
import { encodeSafetensors } from '../model-file/safetensors.js';
import { readWeights } from './model-files.js';

const tensors = { a: { shape: [2], data: Float32Array.of(1, 2) }, b: { shape: [1], data: Float32Array.of(3) } };
const encodeShard = (name) => encodeSafetensors({ metadata: {}, tensors: { [name]: tensors[name] } });

function createShardedRepository(weightMap) {
  const files = {
    'model.safetensors.index.json': Buffer.from(JSON.stringify({ weight_map: weightMap })),
    'model-1.safetensors': encodeShard('a'),
    'model-2.safetensors': encodeShard('b'),
  };
  return { name: 'model', paths: new Set(Object.keys(files)), readFile: async (path) => files[path] };
}

test('readWeights merges the shards of a checkpoint', async () => {
  const repository = createShardedRepository({ a: 'model-1.safetensors', b: 'model-2.safetensors' });
  expect(await readWeights(repository)).toEqual(tensors);
});

test.each([
  [{ a: '../model-3.safetensors' }, 'lists the shard ../model-3.safetensors, which is missing'],
  [undefined, 'has no weight_map'],
])('readWeights rejects the weight_map %j', (weightMap, message) =>
  expect(readWeights(createShardedRepository(weightMap))).rejects.toThrow(message),
);
