import { createEngine, gradients, tf } from '@kalamos/core/engine';
import { describe, expect, test } from 'vitest';
import { cases } from './fixtures/operation-cases.js';
import { engines, expectSummary, computeNorm, createPatternArray, readJson } from '../../../../test/support/index.js';

const references = readJson(new URL('fixtures/operations.json', import.meta.url));

/** y; L = Σ w y² and its gradients; P = Σ |∇L|² and its gradients, which are of second order in y. */
const withDerivatives = (operation) => (named) => {
  const inputs = Object.values(named);
  const value = operation(...inputs);
  const weights = tf.add(tf.tensor(createPatternArray(value.shape, 9).data, value.shape), 1.5);
  const loss = tf.sum(tf.mul(tf.square(value), weights));
  const first = gradients(loss, inputs);
  const penalty = tf.addN(first.map((gradient) => tf.sum(tf.square(gradient))));
  const outputs = { value, loss, penalty };
  first.forEach((gradient, index) => (outputs[`first${index}`] = gradient));
  gradients(penalty, inputs).forEach((gradient, index) => (outputs[`second${index}`] = gradient));
  return { outputs };
};

test('every case has a reference from PyTorch', () => {
  expect(Object.keys(cases).sort()).toEqual(Object.keys(references).sort());
});

for (const { engineName, engineOptions, skip } of engines) {
  describe.skipIf(skip)(engineName, () => {
    test.each(Object.keys(cases))('%s agrees with PyTorch and finite differences to second order', async (name) => {
      const reference = references[name];
      const engine = await createEngine(engineOptions);
      using session = engine.open();
      const computation = withDerivatives(cases[name]);
      const inputs = reference.inputs.map(createPatternArray);
      const run = (arrays) => session.run(computation, { ...arrays });

      const outputs = await run(inputs);
      expectSummary(outputs.value, reference.value, 'value');
      for (const [order, scalar] of Object.entries({ first: 'loss', second: 'penalty' })) {
        const inputGradients = inputs.map((_, index) => outputs[order + index]);
        inputGradients.forEach((gradient, index) =>
          expectSummary(gradient, reference[order][index], `${order} order, input ${index}`),
        );
        if (name === 'stopGradient') continue; // It exists to differ from the true gradient.

        // Along the gradient, the directional derivative is the gradient's norm.
        const norm = Math.hypot(...inputGradients.map(({ data }) => computeNorm(data)));
        const step = 1e-3 * Math.max(1, Math.sqrt(inputs[0].data.length) / 20);
        const evaluateAt = async (distance) => {
          const perturbed = inputs.map(({ shape, data }, index) => ({
            shape,
            data: data.map((value, offset) => value + (distance * inputGradients[index].data[offset]) / norm),
          }));
          return (await run(perturbed))[scalar].data[0];
        };
        const measured = ((await evaluateAt(step)) - (await evaluateAt(-step))) / (2 * step);
        expect(measured / norm, `${order} order, finite differences`).toBeCloseTo(1, 1.5);
      }
      expect(engine.statistics.cpuFallbackCount).toBe(0);
    });
  });
}
