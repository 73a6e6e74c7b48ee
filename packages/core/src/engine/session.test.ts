import { createEngine, drawNormal, drawUniform, gradients, matMul, createScalar, tf } from '@kalamos/core/engine';
import * as nn from '@kalamos/core/nn';
import { createRandom } from '@kalamos/core/random';
import { beforeAll, describe, expect, test } from 'vitest';
import { engines, expectClose, computeNorm, createPatternArray } from '../../../../test/support/index.js';

const createVector = (...values) => ({ shape: [values.length], data: Float32Array.from(values) });

for (const { engineName, engineOptions, skip } of engines) {
  describe.skipIf(skip)(engineName, () => {
    let engine;
    beforeAll(async () => (engine = await createEngine(engineOptions)));

    test('reports its backend and device, and rejects a device that it lacks', async () => {
      expect(engine).toMatchObject(engineOptions);
      const onCuda = await createEngine({ ...engineOptions, device: 'cuda' }).catch((error) => error);
      // True with or without a GPU: only an engine that has one may say so.
      if (onCuda instanceof Error) {
        expect(onCuda).toMatchObject({ code: 'BACKEND_UNAVAILABLE', message: expect.stringContaining("'cuda'") });
        expect(engine.device).not.toBe('cuda');
      } else {
        expect(onCuda.device).toBe('cuda');
      }
    });

    test('calls run in order, update the state together, and do not modify the initial arrays', async () => {
      const initial = { a: createVector(1), b: createVector(1) };
      const session = engine.open(initial);
      const fibonacci = (_, { a, b }) => ({ outputs: { a, again: a }, updates: { a: b, b: tf.add(a, b) } });
      const results = await Promise.all(Array.from({ length: 6 }, () => session.run(fibonacci)));
      expect(results.map(({ again }) => again.data[0])).toEqual([1, 1, 2, 3, 5, 8]);
      expect(await session.read()).toEqual({ a: createVector(13), b: createVector(21) });
      expect(initial).toEqual({ a: createVector(1), b: createVector(1) });
      session.dispose();
      await expect(session.run(fibonacci)).rejects.toMatchObject({ code: 'DISPOSED' });
    });

    test.each([
      ['each reads only its own old value', (a, b, x) => [tf.add(tf.mul(a, 0.5), x), tf.sub(b, tf.square(x))]],
      ['one reads the old value of the other', (a, b, x) => [tf.add(a, x), tf.mul(tf.exp(a), b)]],
      ['they swap', (a, b, x) => [tf.add(b, x), tf.sub(a, x)]],
    ])('large states update as small ones do when %s', async (_, rule) => {
      const step = ({ x, rate }, { a, b }) => {
        const [newA, newB] = rule(a, b, tf.mul(tf.reshape(x, a.shape), rate));
        return { outputs: { a }, updates: { a: newA, b: newB } };
      };
      const runTwoSteps = async (rows) => {
        const repeated = (seed) => {
          const { data } = createPatternArray([7], seed);
          return { shape: [rows, 7], data: new Float32Array(rows * 7).map((_, index) => data[index % 7]) };
        };
        const session = engine.open({ a: repeated(0), b: repeated(1) });
        const x = { ...repeated(2), shape: [rows * 7] };
        await session.run(step, { x, rate: createScalar(0.5) });
        const { a: before } = await session.run(step, { x, rate: createScalar(2) });
        const { a, b } = await session.read();
        session.dispose();
        return [before, a, b].flatMap(({ data }) => [...data.subarray(0, 7), ...data.subarray(-7)]);
      };
      expectClose(await runTwoSteps(300_001), await runTwoSteps(1));
    });

    test('draws are new on each run, differ from each other, and follow the seed', async () => {
      const session = engine.open();
      const draws = () => ({ outputs: { a: drawUniform([4000]), b: drawUniform([4000]), c: drawNormal([4000]) } });
      const random = createRandom(1);
      const first = await session.run(draws, {}, { random });
      expect(first.a).not.toEqual(first.b);
      expect(computeNorm(first.a.data) ** 2 / 4000).toBeCloseTo(1 / 3, 1);
      expect(computeNorm(first.c.data) ** 2 / 4000).toBeCloseTo(1, 1);
      expect(await session.run(draws, {}, { random })).not.toEqual(first);
      expect(await session.run(draws, {}, { random: createRandom(1) })).toEqual(first);
      await expect(session.run(draws)).rejects.toThrow('pass { random }');
    });

    test('dropout zeroes the given fraction, keeps the mean, and has the same mask in its gradient', async () => {
      const computation = ({ x }) => {
        const y = nn.dropout(nn.createScope({}, { training: true }), x, { rate: 0.25 });
        return {
          outputs: { y, gradient: gradients(y, [x])[0], predicted: nn.dropout(nn.createScope({}), x, { rate: 0.25 }) },
        };
      };
      const x = createVector(...Array(8000).fill(1));
      const { y, gradient, predicted } = await engine.open().run(computation, { x }, { random: createRandom(0) });
      expect(new Set(y.data)).toEqual(new Set([0, Math.fround(4 / 3)]));
      expect(y.data.filter((value) => value === 0).length / 8000).toBeCloseTo(0.25, 1.5);
      expect(gradient).toEqual(y);
      expect(predicted).toEqual(x);
    });

    test('frozen weights give the same results as mutable ones, gradients included', async () => {
      const network = (scope, { images }) => {
        const y = nn.maxPool(tf.relu(nn.conv2d(scope, images, { channels: 16 })), [2, 3]);
        return { y, gradient: gradients(tf.square(y), [images])[0] };
      };
      const inputs = { images: createPatternArray([2, 9, 10, 1], 0) };
      const weights = nn.initializeWeights(network, inputs);
      const frozen = await (await nn.createPredictor(weights, { engine })).run(network, inputs);
      const mutable = await engine
        .open(weights)
        .run((x, state) => ({ outputs: network(nn.createScope(state), x) }), inputs);
      expectClose(frozen.y.data, mutable.y.data);
      expectClose(frozen.gradient.data, mutable.gradient.data);
    });

    test('runs more shapes than stay compiled', async () => {
      const session = engine.open();
      const total = ({ x }) => ({ outputs: { sum: tf.sum(x) } });
      for (const length of [...Array(20).keys(), 0, 1]) {
        const { sum } = await session.run(total, { x: createVector(...Array(length + 1).fill(2)) });
        expect(sum.data[0]).toBe(2 * (length + 1));
      }
    });

    test('multiplies matrices, in shared memory too', async () => {
      const data = new Float32Array(new SharedArrayBuffer(16));
      data.set([1, 2, 3, 4]);
      const a = { shape: [2, 2], data };
      expect([...(await matMul(engine, a, a, { transposeA: true })).data]).toEqual([10, 14, 14, 20]);
    });

    test.each([
      ['StridedSlice', (x) => tf.stridedSlice(x, [0], [2], [2])],
      ['dataSync', (x) => tf.scalar(x.dataSync()[0])],
      ['dilated', (x) => tf.conv2d(tf.reshape(x, [1, 2, 1, 1]), tf.ones([1, 1, 1, 1]), 1, 'same', 'NHWC', 2)],
    ])('names %s as what cannot be traced, and remains usable', async (name, operation) => {
      const session = engine.open();
      const inputs = { x: createVector(1, 2) };
      await expect(session.run(({ x }) => ({ outputs: { y: operation(x) } }), inputs)).rejects.toMatchObject({
        code: 'UNSUPPORTED_OPERATION',
        message: expect.stringContaining(name),
      });
      expect(await session.run(({ x }) => ({ outputs: { y: tf.neg(x) } }), inputs)).toEqual({
        y: createVector(-1, -2),
      });
    });

    test('a failed run is an error and leaves the state unchanged', async () => {
      const session = engine.open({ table: createVector(1, 2) });
      const lookUp = ({ ids }, { table }) => ({
        outputs: { y: tf.gather(table, ids) },
        updates: { table: tf.neg(table) },
      });
      const run = session.run(lookUp, { ids: { shape: [1], data: Int32Array.of(5) } });
      await expect(run).rejects.toMatchObject({ code: 'INVALID_INPUT' });
      await expect(session.run(lookUp, { ids: { shape: [2], data: Int32Array.of(0) } })).rejects.toThrow('requires 2');
      expect(await session.read()).toEqual({ table: createVector(1, 2) });
    });
  });
}

test('the default is onnx unless tensorflow has a GPU', async () => {
  const { backend, device } = await createEngine();
  expect(`${backend} ${device}`).toMatch(/^(onnx cpu|tensorflow cuda)$/);
});

test('an unknown backend is an error that lists the known ones', async () => {
  await expect(createEngine({ backend: 'torch' })).rejects.toThrow(/auto.*onnx.*tensorflow.*wasm/);
});
