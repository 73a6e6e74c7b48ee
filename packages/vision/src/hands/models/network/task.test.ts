import { createEngine } from '@kalamos/core/engine';
import { mapValues } from '@kalamos/core/internal';
import { initializeWeights, createScope } from '@kalamos/core/nn';
import { expect, test } from 'vitest';
import oracle from '../../fixtures/oracle.json';
import { createDisentanglingLoss, toIdArray } from './task.js';

/** The same formula as in bench/peers/hands_oracle.py. */
const fillWithPattern = (data) => data.map((_, index) => 0.3 * Math.sin(index ** 2 * 0.37 + 1));
const createLoss = (losses) =>
  createDisentanglingLoss({ width: 1, embeddingDeviation: 1, losses }, { hands: 2, signs: 3 });

test('each loss equals that of the same networks in PyTorch', async () => {
  const pixels = fillWithPattern(new Float32Array(3 * 64 * 64)).map((value) => Number(value > 0.2));
  const images = { shape: [3, 64, 64, 1], data: pixels };
  const ids = { hands: [0, 1, 0], signs: [0, 1, 2], otherHands: [1, 0, 1], otherSigns: [1, 2, 0] };
  const batch = { images, targets: images, ...mapValues(ids, toIdArray) };
  const weights = initializeWeights(createLoss({ reconstruction: 1, scribe: 1, sign: 1 }), batch);
  for (const weight of Object.values(weights)) weight.data = fillWithPattern(weight.data);

  using session = (await createEngine({ threads: 1 })).open(weights);
  const losses = await session.run((inputs, state) => {
    const scope = createScope(state, { training: true });
    return { outputs: mapValues(oracle.losses, (_, name) => createLoss({ [name]: 1 })(scope, inputs)) };
  }, batch);
  for (const [name, expected] of Object.entries(oracle.losses)) expect(losses[name].data[0]).toBeCloseTo(expected, 4);
});
