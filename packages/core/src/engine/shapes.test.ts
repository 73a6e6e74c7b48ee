import { describe, expect, test } from 'vitest';
import { createPatternArray, engines, expectClose } from '../../../../test/support/index.js';
import { createRandom } from '../random/index.js';
import { createEngine, gradients, tf } from './index.js';

// A backend selects its kernel by shape, so one shape for each operation does not cover them. The references here are
// direct loops in float64.

const CHANNEL_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 18, 24, 33];

/** y = conv(x, filter), and the gradients of Σ y · dy. */
function convolveByLoops({ x, filter, dy }, stride, padding) {
  const [batch, height, width, inputChannels] = x.shape;
  const [size, , , outputChannels] = filter.shape;
  const [, outputHeight, outputWidth] = dy.shape;
  const [y, dx, dFilter] = [dy, x, filter].map(({ data }) => new Float64Array(data.length));
  for (let window = 0; window < batch * outputHeight * outputWidth; window++) {
    const image = Math.floor(window / outputWidth / outputHeight);
    for (let tap = 0; tap < size * size; tap++) {
      const row = (Math.floor(window / outputWidth) % outputHeight) * stride + Math.floor(tap / size) - padding;
      const column = (window % outputWidth) * stride + (tap % size) - padding;
      if (row < 0 || row >= height || column < 0 || column >= width) continue;
      for (let input = 0; input < inputChannels; input++) {
        const xIndex = ((image * height + row) * width + column) * inputChannels + input;
        for (let output = 0; output < outputChannels; output++) {
          const filterIndex = (tap * inputChannels + input) * outputChannels + output;
          const yIndex = window * outputChannels + output;
          y[yIndex] += x.data[xIndex] * filter.data[filterIndex];
          dx[xIndex] += dy.data[yIndex] * filter.data[filterIndex];
          dFilter[filterIndex] += dy.data[yIndex] * x.data[xIndex];
        }
      }
    }
  }
  return { y, dx, dFilter };
}

function multiplyByLoops(a, b, [batch, rows, inner, columns], transposeA, transposeB) {
  return Float64Array.from({ length: batch * rows * columns }, (_, index) => {
    const [item, row, column] = [
      Math.floor(index / columns / rows),
      Math.floor(index / columns) % rows,
      index % columns,
    ];
    let sum = 0;
    for (let k = 0; k < inner; k++) {
      const left = a.data[item * rows * inner + (transposeA ? k * rows + row : row * inner + k)];
      sum += left * b.data[item * inner * columns + (transposeB ? column * inner + k : k * columns + column)];
    }
    return sum;
  });
}

for (const { engineName, engineOptions, skip } of engines) {
  describe.skipIf(skip)(engineName, () => {
    const caseCount = Number(process.env.KALAMOS_SHAPES ?? 32);
    const seeds = Array.from({ length: caseCount }, (_, seed) => seed);

    test.each(seeds)('convolution %i and its gradients agree with direct loops', async (seed) => {
      const random = createRandom(seed, 'convolution');
      const choose = (values) => values[random.integer(values.length)];
      const [inputChannels, outputChannels] = [CHANNEL_COUNTS[seed % CHANNEL_COUNTS.length], choose(CHANNEL_COUNTS)];
      const [size, stride] = [choose([1, 2, 3, 3, 3, 4, 5]), choose([1, 1, 2])];
      const padding = random.integer(Math.ceil(size / 2));
      const [batch, height, width] = [choose([1, 2, 6]), choose([5, 8, 16]), choose([6, 9, 16])];
      const outputSize = [height, width].map((length) => Math.floor((length + 2 * padding - size) / stride) + 1);
      const inputs = {
        x: createPatternArray([batch, height, width, inputChannels], 0),
        filter: createPatternArray([size, size, inputChannels, outputChannels], 1),
        dy: createPatternArray([batch, ...outputSize, outputChannels], 2),
      };
      const expected = convolveByLoops(inputs, stride, padding);

      const engine = await createEngine(engineOptions);
      for (const frozen of [false, true]) {
        using session = engine.open({ filter: inputs.filter }, { frozen });
        const actual = await session.run(({ x, dy }, { filter }) => {
          const y = tf.conv2d(x, filter, stride, padding);
          const [dx, dFilter] = gradients(y, [x, filter], dy);
          return { outputs: { y, dx, dFilter } };
        }, inputs);
        for (const name of Object.keys(expected)) expectClose(actual[name].data, expected[name], 2e-3);
      }
      expect(engine.statistics.cpuFallbackCount).toBe(0);
    });

    test.each(seeds)('matrix product %i agrees with direct loops', async (seed) => {
      const random = createRandom(seed, 'product');
      const sizes = [1, 2, 3, 4, 6, 8, 9, 17, 32, 65, 130];
      const [rows, inner, columns] = [0, 1, 2].map(() => sizes[random.integer(sizes.length)]);
      const [transposeA, transposeB, batchShape] = [(seed & 1) > 0, (seed & 2) > 0, seed & 4 ? [3] : []];
      const a = createPatternArray([...batchShape, ...(transposeA ? [inner, rows] : [rows, inner])], 0);
      const b = createPatternArray([...batchShape, ...(transposeB ? [columns, inner] : [inner, columns])], 1);

      using session = (await createEngine(engineOptions)).open({ b }, { frozen: (seed & 8) > 0 });
      const { product } = await session.run(
        ({ a }, { b }) => ({ outputs: { product: tf.matMul(a, b, transposeA, transposeB) } }),
        { a },
      );
      const expected = multiplyByLoops(a, b, [batchShape[0] ?? 1, rows, inner, columns], transposeA, transposeB);
      expectClose(product.data, expected, 1e-4);
    });
  });
}
