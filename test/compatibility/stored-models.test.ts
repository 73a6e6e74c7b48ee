import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createEngine } from '@kalamos/core';
import { loadClassifier, loadRegressor, loadTransform } from '@kalamos/core/classical';
import { loadGenerator } from '@kalamos/gan';
import { loadRestorer, loadTextDater } from '@kalamos/ner-dating';
import { loadHandModel, loadImageDater, loadLetterClassifier, loadLetterDetector } from '@kalamos/vision';
import { describe, expect, test } from 'vitest';
import { createTemporaryPath, engines } from '../support/index.js';
import { cases } from './cases/index.js';
import { readStored, getResultsPath, unpack } from './files.js';

/** The kinds of model file that users can load. Checkpoints are the one other kind. */
const LOADERS = {
  regressor: loadRegressor,
  classifier: loadClassifier,
  transform: loadTransform,
  restorer: loadRestorer,
  'text-dater': loadTextDater,
  'letter-classifier': loadLetterClassifier,
  'letter-detector': loadLetterDetector,
  'image-dater': loadImageDater,
  'hand-model': loadHandModel,
  generator: loadGenerator,
};

const names = Object.keys(cases);

/** Allows each number to differ by rounding, a year by one, and a record to gain fields. */
function listDifferences(actual, expected, path = '') {
  if (typeof expected === 'object' && expected !== null) {
    const keys = [...(Array.isArray(expected) ? ['length'] : []), ...Object.keys(expected)];
    return keys.flatMap((key) => listDifferences(actual?.[key], expected[key], `${path}.${key}`));
  }
  const tolerance = /\.(?:year|from|to|shift)$/.test(path) ? 1 : 1e-3 * Math.abs(expected) + 1e-6;
  const isEqual =
    typeof expected === 'number' ? actual !== null && Math.abs(actual - expected) <= tolerance : actual === expected;
  return isEqual ? [] : [`${path} is ${actual}; expected ${expected}`];
}

async function unpackFixture(name) {
  const path = await createTemporaryPath(`${name}.safetensors`);
  await unpack(name, path);
  return path;
}

async function expectStoredResults(name, engine, ignoredFields = []) {
  const results = await cases[name].use(await unpackFixture(name), engine);
  const expected = JSON.parse(await readFile(getResultsPath(name), 'utf8'));
  for (const field of ignoredFields) delete expected[field];
  expect(listDifferences(results, expected)).toEqual([]);
}

test.each(names)('%s opens and predicts what it did when it was stored', async (name) => {
  await expectStoredResults(name, await createEngine({ threads: 1 }));
});

test.each(Object.keys(LOADERS))('a %s is written in a version that has a fixture and is in the guide', async (kind) => {
  const oldest = await readFile(await unpackFixture(names.find((name) => name.startsWith(`${kind}-1-`))));
  const model = await LOADERS[kind](oldest);
  const { version } = readStored(await model.toBytes());
  model.dispose?.();
  expect(names).toContainEqual(expect.stringMatching(`^${kind}-${version}-`));
  const guide = await readFile(join(import.meta.dirname, '../../docs/guide/model-files.md'), 'utf8');
  expect(guide).toMatch(new RegExp(`\\| \`${kind}\` +\\| ${version} `));
});

for (const { engineName, engineOptions, skip } of engines.filter(({ engineOptions }) => engineOptions.device)) {
  describe.skipIf(skip)(engineName, () => {
    // Resuming a checkpoint trains, which amplifies the rounding differences between devices.
    const models = names.filter((name) => /^(?!checkpoint).*-1-/.test(name));

    test.each(models)('%s predicts the same, with no operator on the CPU', async (name) => {
      const engine = await createEngine(engineOptions);
      // That model fits `embedding` by 40 steps of normalized gradient descent, which amplify rounding to a few percent.
      await expectStoredResults(name, engine, name === 'hand-model-1-disentangled' ? ['embedding'] : []);
      expect(engine.statistics.cpuFallbackCount).toBe(0);
    });

    test.each(models)('%s trains for a few steps, with no operator on the CPU', async (name) => {
      const [engine, path] = [await createEngine(engineOptions), await createTemporaryPath('model.safetensors')];
      await cases[name].make(path, engine);
      const { tensors } = readStored(await readFile(path));
      expect(Object.keys(tensors).filter((key) => tensors[key].data.includes(NaN))).toEqual([]);
      expect(engine.statistics.cpuFallbackCount).toBe(0);
    });
  });
}
