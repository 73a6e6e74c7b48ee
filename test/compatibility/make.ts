// Stores a fixture, and what it predicts, for each case that has none. A fixture that exists is never touched.
// npm run build:js && npx tsx test/compatibility/make.ts
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '@kalamos/core';
import { mean } from '@kalamos/core/statistics';
import { cases } from './cases/index.js';
import { pack, getPackedPath, readStored, getResultsPath, writeStored } from './files.js';

/** A weight with no more values than this is kept whole. */
const MAX_UNCHANGED_ELEMENTS = 4096;
/** A prime, so that no two rows of a weight are alike. */
const PERIOD = 509;
/** For each sign. */
const QUANTIZATION_LEVELS = 7;

/**
 * Makes a file that compresses well: each large weight repeats its first values, centered. A model whose parts were
 * fitted to each other would then give one answer to everything, so with `keepsWeights` they are only rounded. A
 * barely trained network needs a `gain` on its weights for its input to show in its output.
 */
async function makeCompressible(path, { keepsWeights, gain = 1 }) {
  const file = readStored(await readFile(path));
  for (const { shape, data } of Object.values(file.tensors)) {
    if (!(data instanceof Float32Array)) continue;
    if (data.length > MAX_UNCHANGED_ELEMENTS && keepsWeights) {
      const step = data.reduce((maximum, value) => Math.max(maximum, Math.abs(value)), 0) / QUANTIZATION_LEVELS;
      data.forEach((value, index) => (data[index] = step * Math.round(value / step) || 0));
    } else if (data.length > MAX_UNCHANGED_ELEMENTS) {
      const period = data.subarray(0, PERIOD);
      // An optimizer's second moments must stay positive.
      const center = period.some((value) => value < 0) ? mean(period) : 0;
      data.set(period.map((value) => gain * (value - center)));
      for (let filled = PERIOD; filled < data.length; filled *= 2) data.copyWithin(filled, 0, filled);
    } else if (shape.length > 1) data.set(data.map((value) => gain * value));
  }
  await writeStored(path, file);
}

const engine = await createEngine({ threads: 1 });
const directory = await mkdtemp(join(tmpdir(), 'kalamos-'));
for (const [name, stored] of Object.entries(cases)) {
  if (existsSync(getPackedPath(name)) && existsSync(getResultsPath(name))) continue;
  const path = join(directory, name);
  await stored.make(path, engine);
  await makeCompressible(path, stored);
  await pack(name, path);
  const roundNumbers = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(7)) : value);
  await writeFile(getResultsPath(name), `${JSON.stringify(await stored.use(path, engine), roundNumbers)}\n`);
  console.log(name);
}
await rm(directory, { recursive: true });
