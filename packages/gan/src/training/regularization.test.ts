// Compares both networks, both penalties and the penalties' second-order gradients with PyTorch.
import { crc32 } from 'node:zlib';
import { createEngine, gradients, tf } from '@kalamos/core/engine';
import { initializeWeights, createScope } from '@kalamos/core/nn';
import { beforeAll, describe, test } from 'vitest';
import { createPatternArray, engines, expectSummary } from '../../../../test/support/index.js';
import { getNoiseSize } from '../networks/architecture.js';
import { discriminator } from '../networks/discriminator.js';
import { broadcastStyles, mappingNetwork, synthesisNetwork } from '../networks/generator.js';
import oracle from './fixtures/networks.json';
import { computePathLengths, computeR1Penalty } from './regularization.js';

const { architecture, results } = oracle;
const createArrays = (shapes) =>
  Object.fromEntries(shapes.map(([name, shape]) => [name, createPatternArray(shape, crc32(name) % 1000)]));
const inputs = {
  classes: { shape: [4], data: Int32Array.of(2, 0, 2, 0) },
  ...createArrays([
    ['latents', [4, 6]],
    ['noise', [4, getNoiseSize(architecture)]],
    ['reals', [4, 16, 16, 3]],
    ['directions', [4, 16, 16, 3]],
  ]),
};

function runNetworks(scope, { latents, classes, noise, reals, directions }) {
  const styles = broadcastStyles(architecture, mappingNetwork(scope, architecture, latents, classes));
  const fakes = synthesisNetwork(scope, architecture, styles, noise);
  const { scores, logits } = discriminator(scope, architecture, reals, classes);
  const pathLength = tf.mean(tf.square(tf.sub(computePathLengths(fakes, styles, directions), 0.1)));
  return { fakes, scores, logits, r1: computeR1Penalty(scores, reals), pathLength };
}

const weights = createArrays(
  Object.entries(initializeWeights(runNetworks, inputs)).map(([name, { shape }]) => [name, shape]),
);

/** The oracle names a gradient "PENALTY by WEIGHT". */
function computeOutputs(tensors) {
  const outputs = runNetworks(createScope(tensors, { training: true }), tensors);
  outputs.inferenceFakes = runNetworks(createScope(tensors), tensors).fakes;
  for (const name of Object.keys(results)) {
    const [penalty, weightName] = name.split(' by ');
    if (weightName) [outputs[name]] = gradients(outputs[penalty], [tensors[weightName]]);
  }
  return { outputs };
}

for (const { engineName, engineOptions, skip } of engines) {
  describe.skipIf(skip)(engineName, () => {
    let outputs;
    beforeAll(async () => {
      using session = (await createEngine(engineOptions)).open();
      outputs = await session.run(computeOutputs, { ...inputs, ...weights });
    });

    test.each(Object.keys(results))("%s equals PyTorch's", (name) =>
      expectSummary(outputs[name], results[name], name, 2e-3),
    );

    test("the fused upsampling of inference equals PyTorch's", () =>
      expectSummary(outputs.inferenceFakes, results.fakes, 'fakes', 2e-3));
  });
}
