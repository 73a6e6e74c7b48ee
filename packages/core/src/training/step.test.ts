import { tf } from '@kalamos/core/engine';
import { readModelFile, writeModelFile } from '@kalamos/core/model-file';
import { createConstantInitializer, dense, meanSquaredLoss } from '@kalamos/core/nn';
import { adam, fit } from '@kalamos/core/training';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { expectClose, createTemporaryPath } from '../../../../test/support/index.js';
import { createProductBatch } from './fixtures/tasks.js';

test('two accumulated batches give the weights of one batch of both', async () => {
  const task = {
    loss: (scope, { x, y }) => meanSquaredLoss(dense(scope, x, { units: 1 }), y),
    exampleCount: 16,
    batch: (indices) => createProductBatch(indices),
  };
  // With a large epsilon, Adam's step depends on the size of the gradient.
  const options = { epochs: 3, optimizer: adam({ learningRate: 0.1, epsilon: 1 }) };
  const whole = await fit(task, { ...options, batchSize: 8 });
  const halves = await fit(task, { ...options, batchSize: 4, accumulate: 2 });
  expectClose(halves.weights.weight.data, whole.weights.weight.data);
});

/** Under a constant gradient, Adam moves a weight by its learning rate at each step. */
const getWeight = (scope, name) => scope.weight(name, [], createConstantInitializer(0));
const unitSteps = { epochs: 1, batchSize: 1, optimizer: adam({ learningRate: 1 }) };

test('the average of the weights is validated and returned', async () => {
  const read = (scope) => ({ w: getWeight(scope, 'w') });
  const { weights, history } = await fit(
    {
      loss: (scope) => tf.neg(getWeight(scope, 'w')),
      exampleCount: 30,
      batch: () => ({}),
      validate: async (run) => (await run(read, {})).w.data[0],
    },
    { ...unitSteps, averaging: 0.5 },
  );
  // Halving the gap to a weight that gains 1 a step leaves the average 1 behind.
  expectClose([weights.w.data[0], history[0].validationLoss], [29, 29], 1e-3);
});

test('a phase does not update the weights that it reads frozen, nor their momentum', async () => {
  const loss = (scope, _, phase) =>
    tf.neg(tf.add(getWeight(phase.includes('once') ? scope : scope.frozen(), 'once'), getWeight(scope, 'always')));
  const phaseAt = (step) => (step === 0 ? ['once'] : []);
  const { weights } = await fit({ loss, exampleCount: 4, batch: () => ({}), phaseAt }, unitSteps);
  expect(weights.once.data[0]).toBeCloseTo(1);
  expect(weights.always.data[0]).toBeCloseTo(4);
});

test('a checkpoint that lacks a part of the state is reported as damaged', async () => {
  const task = { loss: (scope) => getWeight(scope, 'w'), exampleCount: 1, batch: () => ({}) };
  const options = { ...unitSteps, checkpoint: { path: await createTemporaryPath('run.safetensors') } };
  await fit(task, options);
  const format = { kind: 'checkpoint', version: 1, schema: z.any() };
  const file = await readModelFile(options.checkpoint.path, format);
  delete file.tensors['state/m:w'];
  await writeModelFile(options.checkpoint.path, format, file);
  await expect(fit(task, options)).rejects.toThrow('is damaged: it has no m:w');
});
