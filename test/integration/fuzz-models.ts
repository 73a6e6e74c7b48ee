// Changes one setting or tensor of a stored model at a time, under a valid checksum, then opens and uses the
// file. It prints each case that ends in anything but a result or a KalamosError.
// npx tsx test/integration/fuzz-models.ts [NAME...] --seed 2 --rounds 100 --verbose
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createEngine, KalamosError } from '@kalamos/core';
import { createRandom } from '@kalamos/core/random';
import { cases } from '../compatibility/cases/index.js';
import { readStored, unpack, writeStored } from '../compatibility/files.js';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string' }, rounds: { type: 'string' }, verbose: { type: 'boolean' } },
  allowPositionals: true,
});
const { seed = 1, rounds = 10, verbose } = values;

const SETTINGS = [0, -1, 1, 3, 0.5, 1e9, -1e9, 1e300, '', 'text', null, [], {}, undefined];

/** Each nested property of `object`. Only the first two items of an array are listed. */
const listProperties = (object, path = '') =>
  Object.keys(object)
    .slice(0, Array.isArray(object) ? 2 : undefined)
    .flatMap((key) => [
      { object, key, path: `${path}.${key}` },
      ...(typeof object[key] === 'object' && object[key] ? listProperties(object[key], `${path}.${key}`) : []),
    ]);

const toVector = (data) => ({ shape: [data.length], data });
const TENSOR_CHANGES = {
  removed: () => undefined,
  emptied: ({ data }) => toVector(data.slice(0, 0)),
  halved: ({ data }) => toVector(data.slice(0, data.length >> 1)),
  reshaped: ({ shape, data }) => ({ shape: [1, ...shape.toReversed()], data }),
  retyped: ({ shape, data }) => ({ shape, data: Int16Array.from(data) }),
  zeroed: ({ shape, data }) => ({ shape, data: data.map(() => 0) }),
  'set to -1': ({ shape, data }) => ({ shape, data: data.map(() => -1) }),
  'set to 1e9': ({ shape, data }) => ({ shape, data: data.map(() => 1e9) }),
};

/** Changes the file in place, and returns a description of the change. */
function mutate({ details, tensors }, random) {
  const choose = (list) => list[random.integer(list.length)];
  if (random.uniform() < 0.5) {
    const [{ object, key, path }, value] = [choose(listProperties(details)), choose(SETTINGS)];
    object[key] = value;
    return `${path} = ${JSON.stringify(value)}`;
  }
  // A network's many weights are all read alike, so they count as one.
  const names = Object.keys(tensors);
  const weight = choose(names);
  const name = choose([weight, ...names.filter((key) => !(tensors[key].data instanceof Float32Array))]);
  const [label, change] = choose(Object.entries(TENSOR_CHANGES));
  tensors[name] = change(tensors[name]);
  if (!tensors[name]) delete tensors[name];
  return `${name} ${label}`;
}

const engine = await createEngine({ threads: 1 });
const directory = await mkdtemp(join(tmpdir(), 'kalamos-'));
const path = join(directory, 'model.safetensors');
for (const name of positionals.length > 0 ? positionals : Object.keys(cases)) {
  await unpack(name, path);
  const bytes = await readFile(path);
  const random = createRandom(Number(seed), name);
  for (let round = 0; round < rounds; round++) {
    const file = readStored(bytes);
    const label = `${name} with ${mutate(file, random)}`;
    if (verbose) console.error(label);
    await writeStored(path, file);
    await cases[name].use(path, engine).catch((error) => {
      if (!(error instanceof KalamosError)) console.log(`${label}: ${error}`);
    });
  }
}
await rm(directory, { recursive: true });
