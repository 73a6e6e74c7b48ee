import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '@kalamos/core/random';
import { loadEncoder } from '@kalamos/stylometry';
import { expect, test } from 'vitest';
import { createTemporaryPath } from '../support/index.js';
import { readDirectoryFiles, startHubServer } from '../support/hub-server.js';
import { readStored, writeStored } from '../compatibility/files.js';
import { spawnScript } from './support.js';
import { documents, trainTwoModels } from './two-models.js';

const seeds = Array.from({ length: Number(process.env.KALAMOS_KILLS ?? 1) }, (_, seed) => seed);

/** Kills a job up to `maxDelay` milliseconds after `trigger`, by default its first output, and returns all its output. */
async function killAtRandom({ child, exited }, random, maxDelay, trigger = once(child.stdout, 'data')) {
  await Promise.race([trigger, exited]);
  await sleep(random.integer(maxDelay));
  child.kill('SIGKILL');
  const { exitStatus, output } = await exited;
  expect(exitStatus).toBe('SIGKILL');
  return output;
}

test.each(seeds)('a kill while saving leaves the last saved model intact (%i)', async (seed) => {
  const path = await createTemporaryPath('model.safetensors');
  const printed = await killAtRandom(spawnScript('jobs.ts', ['save', path, 1]), createRandom(seed, 'save'), 100);
  const { details: number, tensors } = readStored(readFileSync(path));
  expect(number).toBeGreaterThanOrEqual(Number(printed.trim().split('\n').at(-1)));
  expect(new Set(tensors.weight.data)).toEqual(new Set([number]));
});

test.skipIf(process.platform === 'win32')('a full disk is an error, and the previous model is intact', async () => {
  const path = await createTemporaryPath('model.safetensors');
  await writeStored(path, { kind: 'counter', version: 1, details: 0, tensors: {} });
  const { child, exited } = spawnScript('jobs.ts', ['save', path, 1], { shell: 'ulimit -f 1000' });
  child.stdout.once('data', () => child.kill());
  expect((await exited).output).toBe('FILE_UNWRITABLE\n');
  expect(readStored(readFileSync(path)).details).toBe(0);
  expect(readdirSync(dirname(path))).toEqual(['model.safetensors']);
});

test.each(seeds)('a killed training of a text dater resumes to the same dater (%i)', async (seed) => {
  const [path, random] = [await createTemporaryPath('run.safetensors'), createRandom(seed, 'train')];
  const stepsTaken = 1 + random.integer(15);
  await killAtRandom(spawnScript('jobs.ts', ['train', path, stepsTaken]), random, 30);
  let stepsLeft = 0;
  const onProgress = ({ stage }) => (stepsLeft += Number(stage === 'training'));
  const daters = [await trainTwoModels({ checkpoint: { path }, onProgress }), await trainTwoModels()];
  expect(stepsLeft).toBeLessThanOrEqual(20 - stepsTaken);
  const [resumed, uninterrupted] = await Promise.all(
    daters.map((dater) => dater.predict([documents[3], { persons: ['Βων'] }])),
  );
  expect(resumed).toEqual(uninterrupted);
});

test.each(seeds)('a killed download or conversion does not corrupt the cache (%i)', async (seed) => {
  const [cacheFolder, random] = [await createTemporaryPath('cache'), createRandom(seed, 'download')];
  let sendWeights;
  const sent = new Promise((resolve) => {
    sendWeights = (response, bytes) =>
      seed % 2 === 0
        ? response.end(bytes, resolve)
        : response.write(bytes.subarray(0, random.integer(bytes.length)), resolve);
  });
  const directory = join(import.meta.dirname, '../../examples/samples/tiny-bert');
  const { url } = await startHubServer(readDirectoryFiles(directory), ({ path, content }, response) => {
    if (path === 'model.safetensors') sendWeights(response, content);
    return path === 'model.safetensors';
  });
  await killAtRandom(spawnScript('jobs.ts', ['download', cacheFolder, url]), random, 300, sent);
  sendWeights = (response, bytes) => response.end(bytes);
  const embed = async (model, options) => {
    const encoder = await loadEncoder(model, { ...options, threads: 1 });
    return encoder.embed(['καὶ ὁ λόγος']).finally(() => encoder.dispose());
  };
  expect(await embed('some/bert', { hubUrl: url, cacheFolder })).toEqual(
    await embed(directory, { cacheFolder: join(cacheFolder, 'other') }),
  );
});
