import assert from 'node:assert/strict';
import { createEngine, parseDate, type EngineOptions } from '@kalamos/core';
import { trainRegressor } from '@kalamos/core/classical';
import { createPredictor, dense, meanSquaredLoss, type Network } from '@kalamos/core/nn';
import { plotBars } from '@kalamos/core/plots';
import { adamW, fit } from '@kalamos/core/training';

assert.deepEqual(parseDate('2nd c. CE'), { from: 101, to: 200 });
// @ts-expect-error A range has no year.
assert.equal(parseDate('2nd c. CE').year, undefined);

assert.match(await plotBars([{ label: 'Zenon', value: 1 }], { xLabel: 'Letters' }), /Zenon/);

// Two threads start the worker.
const rows = Array.from({ length: 100 }, (_, row) => [row % 2]);
const years = rows.map(([late]) => 100 + 200 * late);
const forest = await trainRegressor(rows, years, { model: 'random-forest', trees: 4, threads: 2 });
assert.deepEqual([...(await forest.predict([[0], [1]]))].map(Math.round), [100, 300]);

const backends: EngineOptions['backend'][] = ['onnx', 'wasm'];
if (process.env.KALAMOS_TENSORFLOW) backends.push('tensorflow');
const line: Network = (scope, { x }) => ({ y: dense(scope, x, { units: 1 }) });
const column = (...values: number[]) => ({ shape: [values.length, 1], data: Float32Array.from(values) });

for (const backend of backends) {
  const engine = await createEngine({ backend });
  const { weights } = await fit(
    {
      loss: (scope, batch) => meanSquaredLoss(line(scope, batch).y, batch.y),
      exampleCount: 2,
      batch: () => ({ x: column(-1, 1), y: column(-2, 2) }),
    },
    { engine, epochs: 150, optimizer: adamW({ learningRate: 0.1 }) },
  );
  const predictor = await createPredictor(weights, { engine });
  const [doubled] = (await predictor.run(line, { x: column(3) })).y.data;
  assert.ok(Math.abs(doubled - 6) < 0.2, `${backend} doubles 3 to ${doubled}`);
}
