import { describe, expect, test, vi } from 'vitest';
import { createZeros } from '../../array/index.js';
import { padFactor } from '../../linalg/sparse-product.js';
import { drawNormalRows, FORMATS, toCsr } from '../fixtures/matrices.js';
import { fitSvd, trainRegressor } from '../index.js';
import { PROJECTION_KERNEL } from '../preprocessing/projection-kernel.js';
import { compileEnsemble } from '../tree-ensembles/compile.js';
import { TRAVERSAL_KERNEL } from '../tree-ensembles/traverse.js';
import { createRowMapper } from './map-rows.js';

const BLOCK_ROWS = 32;
const rows = drawNormalRows(20_001, 12).map((row) => row.map((value) => Math.max(0, value)));

/** Repeats a job until the workers have started and computed some of its blocks. Every output must be as expected. */
async function expectParallelResult(kernel, model, matrix, expected) {
  const computeRows = vi.fn(kernel.bind(model));
  const mapRows = createRowMapper({ ...kernel, bind: () => computeRows }, model, { threads: 3, blockRows: BLOCK_ROWS });
  do {
    computeRows.mockClear();
    const output = { shape: [rows.length, expected.length / rows.length], data: expected.map(() => 0) };
    await mapRows(matrix, output, 0);
    expect(output.data.every((value, index) => value === expected[index])).toBe(true);
    await new Promise((resolve) => setTimeout(resolve, 10));
  } while (computeRows.mock.calls.length > rows.length / BLOCK_ROWS - 20);
}

describe.each(FORMATS)('%s features', (_, toFormat) => {
  test('workers evaluate trees exactly as the main thread does', async () => {
    const targets = rows.slice(0, 500).map((row) => row[0] * row[3]);
    const model = await trainRegressor(rows.slice(0, 500), targets, { model: 'xgboost', trees: 20, threads: 1 });
    await expectParallelResult(
      TRAVERSAL_KERNEL,
      compileEnsemble(model.parameters),
      toFormat(rows),
      await model.predict(rows),
    );
  });
});

test('workers project sparse rows exactly as the main thread does', async () => {
  const matrix = toCsr(rows);
  const svd = await fitSvd(matrix, { components: 11, threads: 1 });
  await expectParallelResult(PROJECTION_KERNEL, padFactor(svd.loadings), matrix, (await svd.transform(matrix)).data);
});

test('the main thread computes the blocks of a worker that fails to start', async () => {
  const kernel = { workerName: 'missing', bind: () => (block, output) => output.set(block.data) };
  const [matrix, output] = [{ shape: [9, 1], data: Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9) }, createZeros([9, 1])];
  await createRowMapper(kernel, {}, { threads: 2, blockRows: 2 })(matrix, output, 0);
  expect(output).toEqual(matrix);
});
