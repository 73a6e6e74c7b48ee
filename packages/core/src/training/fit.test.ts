import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createEngine, tf } from '@kalamos/core/engine';
import * as nn from '@kalamos/core/nn';
import { adam, adamW, fit, oneCycle, reduceOnPlateau } from '@kalamos/core/training';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  engines,
  expectClose,
  expectSummary,
  createPatternArray,
  readJson,
  createTemporaryPath,
} from '../../../../test/support/index.js';
import { createProductBatch, productTask, regressor } from './fixtures/tasks.js';

const references = readJson(new URL('fixtures/training.json', import.meta.url));

for (const { engineName, engineOptions, skip } of engines) {
  describe.skipIf(skip)(engineName, () => {
    let engine;
    beforeAll(async () => (engine = await createEngine(engineOptions)));

    test.each([
      ['adam', { optimizer: adam({ learningRate: 0.02, weightDecay: 0.1 }) }],
      [
        'adamW, one cycle, clipped',
        {
          optimizer: adamW({ learningRate: 0.05, beta1: 0.5, beta2: 0.9, epsilon: 1e-3, weightDecay: 0.2 }),
          schedule: oneCycle(),
          clipNorm: 0.3,
        },
      ],
    ])('twenty steps of %s give the weights that PyTorch gives', async (name, options) => {
      const loss = (scope, { x, y }) => {
        const hidden = nn.batchNorm(scope.child('norm'), nn.dense(scope.child('hidden'), x, { units: 5, bias: false }));
        return nn.meanSquaredLoss(nn.dense(scope.child('out'), tf.tanh(hidden), { units: 2 }), y);
      };
      const initialWeights = {
        'hidden/weight': createPatternArray([5, 4], 0),
        'out/weight': createPatternArray([2, 5], 1),
        'out/bias': createPatternArray([2], 2),
      };
      const batch = () => ({ x: createPatternArray([8, 4], 3), y: createPatternArray([8, 2], 4) });
      const { weights } = await fit(
        { loss, exampleCount: 8, batch, initialWeights },
        { engine, epochs: 20, ...options },
      );
      for (const [weight, expected] of Object.entries(references[name]))
        expectSummary(weights[weight], expected, weight);
    });

    test('a convolutional network learns to tell horizontal strokes from vertical ones', async () => {
      const network = (scope, { images }) => {
        const features = tf.relu(nn.maxPool(nn.conv2d(scope.child('conv'), images, { channels: 8 })));
        return { logits: nn.dense(scope.child('out'), tf.mean(features, [1, 2]), { units: 2 }) };
      };
      const batch = (indices) => {
        const data = new Float32Array(indices.length * 64);
        indices.forEach((index, row) => {
          const position = (index >> 1) % 8;
          for (let offset = 0; offset < 8; offset++)
            data[row * 64 + (index % 2 ? position * 8 + offset : offset * 8 + position)] = 1;
        });
        const classes = { shape: [indices.length], data: indices.map((index) => index % 2) };
        return { images: { shape: [indices.length, 8, 8, 1], data }, classes };
      };
      const loss = (scope, inputs) => nn.crossEntropyLoss(network(scope, inputs).logits, inputs.classes);
      const { weights } = await fit(
        { loss, exampleCount: 16, batch },
        { engine, epochs: 60, optimizer: adam({ learningRate: 0.05 }) },
      );
      const predictor = await nn.createPredictor(weights, { engine });
      const { images, classes } = batch(new Int32Array(11).map((_, index) => index));
      const classify = (scope, inputs) => ({ classes: tf.argMax(network(scope, inputs).logits, 1) });
      expect(await nn.runInBatches(predictor.run, classify, { images }, { batchSize: 4 })).toEqual({ classes });
      predictor.dispose();
    });

    test('an embedding bag learns, and leaves the rows that no example uses as they were', async () => {
      const bags = [{ ids: [0, 3] }, { ids: [3, 5], weights: [1, 2] }, { ids: [7] }, { ids: [] }];
      const network = (scope, inputs) => ({ sums: nn.embeddingBag(scope, inputs, { count: 10, units: 1 }) });
      const batch = (indices) => ({
        ...nn.packBags([...indices].map((index) => bags[index]), 10), // prettier-ignore
        y: { shape: [indices.length, 1], data: Float32Array.from(indices, (index) => 3 - index) },
      });
      const loss = (scope, inputs) => nn.meanSquaredLoss(network(scope, inputs).sums, inputs.y);
      const optimizer = adamW({ learningRate: 0.1, weightDecay: 1e-3 });
      const { weights } = await fit({ loss, exampleCount: 4, batch }, { engine, epochs: 150, batchSize: 2, optimizer });
      const table = weights.table.data;
      expectClose([table[0] + table[3], table[3] + 2 * table[5], table[7]], [3, 2, 1], 0.02);
      const first = nn.initializeWeights(loss, batch([0])).table.data;
      for (const id of [1, 2, 4, 6, 8, 9]) expect(table[id]).toBe(first[id]);
    });

    test('a run that is aborted repeatedly ends with the weights of an uninterrupted one', async () => {
      const options = { engine, epochs: 8, seed: 3, schedule: reduceOnPlateau({ patience: 0, factor: 0.5 }) };
      const checkpoint = { path: await createTemporaryPath('run.safetensors') };
      const stepsRun = [];
      for (const stop of [3, 8, 21]) {
        const controller = new AbortController();
        const onProgress = ({ done }) => stepsRun.push(done) && done === stop && controller.abort();
        const run = fit(productTask, { ...options, checkpoint, signal: controller.signal, onProgress });
        await expect(run).rejects.toMatchObject({ name: 'AbortError' });
      }
      expect(stepsRun).toEqual(Array.from({ length: 21 }, (_, step) => step + 1));
      const uninterrupted = await fit(productTask, options);
      expect(await fit(productTask, { ...options, checkpoint })).toEqual(uninterrupted);
      expect(await fit(productTask, { ...options, checkpoint })).toEqual(uninterrupted);
    });

    test.skipIf(engineName !== 'webgpu')('a step transfers only its batch, its draws and a few scalars', async () => {
      const snapshots = [];
      const onProgress = () => snapshots.push({ ...engine.statistics });
      await fit({ ...productTask, validate: undefined }, { engine, epochs: 2, batchSize: 50, onProgress });
      const [before, after] = snapshots.slice(-2);
      // x [50, 2], y [50, 1], a dropout mask [50, 16] and two of Adam's scalars; then the loss.
      expect(after.uploadedBytes - before.uploadedBytes).toBe(4 * (100 + 50 + 800 + 2));
      expect(after.downloadedBytes - before.downloadedBytes).toBe(4);
      expect(after.cpuFallbackCount).toBe(0);
    });

    test('two models train at once as they do alone, and as on the default backend', async () => {
      const train = (seed, targetEngine = engine) => fit(productTask, { engine: targetEngine, epochs: 3, seed });
      const together = await Promise.all([train(1), train(2)]);
      expect(together).toEqual([await train(1), await train(2)]);
      expect(together[0].weights).not.toEqual(together[1].weights);
      const reference = await train(1, await createEngine({ backend: 'onnx' }));
      expectClose(together[0].weights['out/weight'].data, reference.weights['out/weight'].data);
    });

    // A software GPU takes too long for this many steps.
    test.skipIf(engineName === 'webgpu')(
      'memory is constant over 10,000 steps, and timers run between them',
      async () => {
        setFlagsFromString('--expose-gc');
        const collectGarbage = runInNewContext('gc');
        const loss = (scope, { x, y }) => nn.meanSquaredLoss(nn.dense(scope, x, { units: 1, bias: false }), y);
        const samples = [];
        let tickCount = 0;
        const onProgress = ({ done }) => {
          setImmediate(() => tickCount++);
          if (done !== 3000 && done !== 10_000) return;
          collectGarbage();
          samples.push({ ...process.memoryUsage(), tensors: tf.engine().state.numTensors, turns: tickCount });
        };
        const tensorsBefore = tf.engine().state.numTensors;
        await fit(
          { loss, exampleCount: 10_000, batch: createProductBatch },
          { engine, epochs: 10, batchSize: 10, onProgress },
        );
        const [early, late] = samples;
        expect(late.tensors).toBe(early.tensors);
        expect(late.heapUsed - early.heapUsed).toBeLessThan(2e6);
        expect(late.rss - early.rss).toBeLessThan(40e6);
        expect(late.turns).toBe(9999);
        await new Promise(setImmediate);
        expect(tf.engine().state.numTensors).toBe(tensorsBefore);
      },
    );
  });
}

test('a process killed at an arbitrary moment resumes to the same weights', async () => {
  const path = await createTemporaryPath('run.safetensors');
  const script = fileURLToPath(new URL('fixtures/train-until-killed.ts', import.meta.url));
  expect(spawnSync(process.execPath, ['--import', 'tsx', script, path]).signal).toBe('SIGKILL');
  const options = { engine: await createEngine({ backend: 'onnx' }), epochs: 30 };
  const stepsRun = [];
  const resumed = await fit(productTask, {
    ...options,
    checkpoint: { path },
    onProgress: ({ done }) => stepsRun.push(done),
  });
  expect(stepsRun[0]).toBeGreaterThan(10);
  expect(resumed).toEqual(await fit(productTask, options));
});

test('a loss that turns NaN stops the run and keeps the last good checkpoint', async () => {
  const checkpoint = { path: await createTemporaryPath('run.safetensors'), everySeconds: 0 };
  const batch = (indices, random, { step }) => {
    const inputs = createProductBatch(indices, random);
    if (step === 6) inputs.y.data[0] = NaN;
    return inputs;
  };
  await expect(fit({ ...productTask, batch }, { epochs: 3, checkpoint })).rejects.toMatchObject({
    code: 'TRAINING_DIVERGED',
    message: expect.stringMatching(/The loss is NaN after 6 steps.*checkpoint of step 6 is kept/),
  });
  expect(await fit(productTask, { epochs: 3, checkpoint })).toEqual(await fit(productTask, { epochs: 3 }));
});

test('weights that turn NaN under a finite loss are neither saved nor returned', async () => {
  const loss = (scope) => tf.sum(tf.sqrt(scope.weight('w', [1], nn.createConstantInitializer(0))));
  const checkpoint = { path: await createTemporaryPath('run.safetensors') };
  const run = fit({ loss, exampleCount: 1, batch: () => ({}) }, { epochs: 1, checkpoint });
  await expect(run).rejects.toThrow('w is no longer finite');
  await expect(readFile(checkpoint.path)).rejects.toThrow('ENOENT');
});

test('the checkpoint of another run, or any other file, is rejected and left intact', async () => {
  const checkpoint = { path: await createTemporaryPath('run.safetensors') };
  await fit(productTask, { epochs: 1, checkpoint });
  const saved = await readFile(checkpoint.path);
  await expect(fit(productTask, { epochs: 1, seed: 1, checkpoint })).rejects.toThrow(/differs in: seed/);
  await expect(fit({ ...productTask, fingerprint: 'other' }, { epochs: 1, checkpoint })).rejects.toThrow(
    /differs in: data/,
  );
  await expect(fit(productTask, { epochs: 1, optimizer: adamW(), checkpoint })).rejects.toThrow(
    /differs in: optimizer/,
  );
  expect(await readFile(checkpoint.path)).toEqual(saved);
  await writeFile(checkpoint.path, 'my notes on P.Oxy. 744');
  await expect(fit(productTask, { epochs: 1, checkpoint })).rejects.toMatchObject({ code: 'INVALID_MODEL_FILE' });
});

test('early stopping gives the weights of the best epoch', async () => {
  const scores = [3, 1, 2, 1, 5, 0];
  const inputs = createProductBatch([1, 2]);
  const seen = [];
  const validate = async (run) => scores[seen.push(await run(regressor, inputs)) - 1];
  const { weights, history, epoch } = await fit({ ...productTask, validate }, { epochs: 6, patience: 3 });
  expect(history.map(({ validationLoss }) => validationLoss)).toEqual([3, 1, 2, 1, 5]);
  expect(epoch).toBe(2);
  const { y } = await (await nn.createPredictor(weights)).run(regressor, inputs);
  expectClose(y.data, seen[1].y.data);
  expect(y.data[0]).not.toBeCloseTo(seen[4].y.data[0], 4);
});

test('a rejected epoch is never the best, and validation metrics reach the progress events', async () => {
  const validate = async (_, { epoch }) => ({ loss: epoch, metrics: { recall: epoch / 10 }, isRejected: epoch === 1 });
  let lastEvent;
  const { epoch } = await fit({ ...productTask, validate }, { epochs: 3, onProgress: (event) => (lastEvent = event) });
  expect(epoch).toBe(2);
  expect(lastEvent.metrics).toMatchObject({ validationLoss: 3, recall: 0.3 });
});

test('a weight that is given no optimizer is unchanged', async () => {
  const optimizer = ({ name }) => (name.startsWith('out/') ? adam() : undefined);
  const { weights } = await fit(productTask, { epochs: 1, optimizer });
  const first = nn.initializeWeights(productTask.loss, createProductBatch([0, 1]));
  expect(weights['hidden/weight']).toEqual(first['hidden/weight']);
  expect(weights['out/weight']).not.toEqual(first['out/weight']);
});

test('each epoch visits every example once, and no batch is a single example', async () => {
  const batches = new Map();
  const batch = (indices, random, { step }) => batches.set(step, [...indices]) && createProductBatch(indices, random);
  await fit({ ...productTask, exampleCount: 9, batch }, { epochs: 2, batchSize: 4 });
  const [a, b, c, d] = batches.values();
  expect([a, b, c, d].map(({ length }) => length)).toEqual([4, 5, 4, 5]);
  expect([...a, ...b].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect([...c, ...d]).not.toEqual([...a, ...b]);
});

test('the plateau schedule agrees with PyTorch', () => {
  const { losses, factors } = references.plateau;
  const schedule = reduceOnPlateau({ patience: 1, factor: 0.5, floor: 0.2 });
  expect(losses.map((_, epoch) => schedule.factor({ losses: losses.slice(0, epoch + 1) }))).toEqual(factors);
});

test('invalid counts and mismatched targets are named', async () => {
  await expect(fit(productTask, { epochs: 0 })).rejects.toThrow('epochs is 0');
  await expect(fit({ ...productTask, exampleCount: 0 }, { epochs: 1 })).rejects.toThrow('exampleCount is 0');
  const loss = (scope, batch) => nn.meanSquaredLoss(regressor(scope, batch).y, tf.squeeze(batch.y));
  await expect(fit({ ...productTask, loss }, { epochs: 1 })).rejects.toThrow('[32, 1] and targets of [32]');
});
