import { createEngine } from '@kalamos/core';
import { createRandom } from '@kalamos/core/random';
import { describe, expect, test } from 'vitest';
import { frechetDistance, kernelDistance, nearestNeighbours, precisionRecall } from '../index.js';
import oracle from './fixtures/oracle.json';

const { real, synthetic } = oracle;
const engine = await createEngine({ threads: 1 });

describe.each(['onnx', 'wasm'] as const)('on the %s backend', async (backend) => {
  const options = { engine: await createEngine({ backend, threads: 1 }) };

  test('KID and FID equal those of scikit-learn and SciPy', async () => {
    expect(await kernelDistance(real, synthetic, options)).toBeCloseTo(oracle.kid, 4);
    expect(await frechetDistance(real, synthetic, options)).toBeCloseTo(oracle.fid, 4);
    expect(await frechetDistance(real.slice(0, 4), synthetic, options)).toBeCloseTo(oracle.fidOfFourRows, 2);
  });

  test('precision, recall and neighbors equal those of SciPy, even for offset features', async () => {
    const [farReal, farSynthetic] = [real, synthetic].map((rows) => rows.map((row) => row.map((x) => x + 100)));
    const { precision, recall } = oracle;
    expect(await precisionRecall(farReal, farSynthetic, options)).toEqual({ precision, recall });
    expect(await nearestNeighbours(farSynthetic, farReal, options)).toEqual(
      oracle.nearest.map((index, row) => ({ index, distance: expect.closeTo(oracle.distances[row], 4) })),
    );
  });

  test('a duplicate row is at distance 0 in every block, the overlapping last one included', async () => {
    const random = createRandom(0);
    const rows = Array.from({ length: 1501 }, () => Float32Array.from({ length: 8 }, random.normal));
    expect(await nearestNeighbours(rows, rows, options)).toEqual(rows.map((_, index) => ({ index, distance: 0 })));
  });
});

test('FID is exact for fewer rows than features, and for constant features', async () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 20 }, () => [0, ...Array.from({ length: 199 }, random.normal)]);
  const shifted = rows.map((row) => row.map((value) => value + 0.5));
  expect(await frechetDistance(rows, shifted, { engine })).toBeCloseTo(200 * 0.25, 2);
  expect(await frechetDistance([[1], [1]], [[2], [4]], { engine })).toBeCloseTo(4 + 2, 6);
});

test('a collapsed generator keeps its precision and loses its recall', async () => {
  const collapsed = synthetic.map(() => real[0].map((value) => value + 0.01));
  expect(await precisionRecall(real, collapsed, { engine })).toEqual({ precision: 1, recall: 0 });
});

test('invalid features are errors', async () => {
  await expect(kernelDistance(real, [real[0]])).rejects.toThrow('synthetic must be a matrix of at least 2 rows');
  await expect(frechetDistance(real, [[1], [2]])).rejects.toThrow('same number of features; got 6 and 1');
  await expect(nearestNeighbours([[1], [NaN]], [[1]])).rejects.toThrow('queries[1][0] must be finite; got NaN');
});
