import { tf } from '@kalamos/core/engine';
import * as nn from '@kalamos/core/nn';
import { adamW, fit, oneCycle } from '@kalamos/core/training';
import { createCheckpointCase, rows, targets } from './support.js';

const batchOf = (indices) => ({
  x: { shape: [indices.length, 4], data: Float32Array.from([...indices].flatMap((row) => rows[row])) },
  y: { shape: [indices.length, 1], data: Float32Array.from(indices, (row) => targets[row] / 16) },
});
function loss(scope, { x, y }) {
  const hidden = nn.batchNorm(scope.child('norm'), nn.dense(scope.child('hidden'), x, { units: 4, bias: false }));
  const kept = nn.dropout(scope, tf.tanh(hidden), { rate: 0.25 });
  return nn.meanSquaredLoss(nn.dense(scope.child('output'), kept, { units: 1 }), y);
}
const validation = (scope, batch) => ({ loss: loss(scope, batch) });
const validate = async (run) => (await run(validation, batchOf([1, 2, 3]))).loss.data[0];
const fitNetwork = (options) =>
  fit(
    { loss, exampleCount: rows.length, batch: batchOf, validate },
    { ...options, epochs: 4, batchSize: 20, optimizer: adamW({ learningRate: 0.05 }), schedule: oneCycle() },
  );

export const cases = {
  'checkpoint-1-network': createCheckpointCase(5, fitNetwork, ({ weights, history }) => ({
    history,
    weights: Object.fromEntries(Object.entries(weights).map(([name, { data }]) => [name, [...data]])),
  })),
};
