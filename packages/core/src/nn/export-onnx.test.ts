import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { tf } from '@kalamos/core/engine';
import * as nn from '@kalamos/core/nn';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, test } from 'vitest';
import { expectClose, createPatternArray, createTemporaryPath } from '../../../../test/support/index.js';

function classifier(scope, { images }) {
  let x = nn.maxPool(tf.relu(nn.batchNorm(scope.child('norm'), nn.conv2d(scope.child('a'), images, { channels: 16 }))));
  x = nn.conv2dTranspose(scope.child('b'), nn.averagePool(x), { channels: 4, stride: 2 });
  x = tf.concat([tf.pad(x, [[0, 0], [1, 0], [0, 0], [0, 0]]), tf.onesLike(x)], 1); // prettier-ignore
  const [first, second] = tf.split(nn.dense(scope.child('c'), x, { units: 4 }), 2, -1);
  const features = nn.dropout(scope, nn.flatten(tf.mul(first, second)), { rate: 0.5 });
  return { probabilities: tf.softmax(nn.dense(scope.child('d'), features, { units: 3 })) };
}

const bagSums = (scope, bags) => ({ sums: nn.embeddingBag(scope, bags, { count: 9, units: 2 }) });

const models = {
  'a convolutional network': {
    network: classifier,
    inputs: { images: { shape: ['batch', 8, 12, 1] } },
    createBatch: (size) => ({ images: createPatternArray([size, 8, 12, 1], 0) }),
  },
  'an embedding bag': {
    network: bagSums,
    inputs: { ids: { shape: ['distinct'], dtype: 'int32' }, weights: { shape: ['batch', 'distinct'] } },
    createBatch: (size) => nn.packBags(Array.from({ length: size }, (_, id) => ({ ids: [id, 8] })), 9), // prettier-ignore
  },
};

const runners = {
  async Node(path, batch) {
    const session = await InferenceSession.create(path);
    const feeds = Object.entries(batch).map(([name, { shape, data }]) => [name, new Tensor(data, shape)]);
    return Object.values(await session.run(Object.fromEntries(feeds)))[0].data;
  },
  Python(path, batch) {
    const script = fileURLToPath(new URL('../../../../bench/peers/run_onnx.py', import.meta.url));
    const input = JSON.stringify(batch, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
    return JSON.parse(execFileSync(process.env.PYTHON, [script, path], { input, encoding: 'utf8' }))[0];
  },
};

for (const [runner, run] of Object.entries(runners)) {
  test.skipIf(runner === 'Python' && !process.env.PYTHON).each(Object.keys(models))(
    `%s runs at any batch size in ${runner}'s onnxruntime`,
    async (name) => {
      const { network, inputs, createBatch } = models[name];
      const weights = nn.initializeWeights(network, createBatch(2));
      const path = await createTemporaryPath('model.onnx');
      await nn.exportOnnx(path, network, { weights, inputs });
      const predictor = await nn.createPredictor(weights);
      for (const batch of [createBatch(1), createBatch(7)]) {
        expectClose(await run(path, batch), Object.values(await predictor.run(network, batch))[0].data);
      }
    },
  );
}

test('a model that computes with the batch size is rejected, not exported for one size', async () => {
  const center = (_, { x }) => ({ y: tf.sub(x, tf.mean(x, 0)) });
  const exported = nn.exportOnnx(await createTemporaryPath('model.onnx'), center, {
    weights: {},
    inputs: { x: { shape: ['batch', 2] } },
  });
  await expect(exported).rejects.toThrow('cannot be exported with batch as a symbolic dimension');
});
