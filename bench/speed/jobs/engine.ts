import { EventEmitter, once } from 'node:events';
import { createEngine, tf, type Arrays, type NumericArray } from '@kalamos/core/engine';
import { conv2d, createPredictor, dense, initializeWeights, meanSquaredLoss, type Network } from '@kalamos/core/nn';
import { createRandom } from '@kalamos/core/random';
import { adam, fit } from '@kalamos/core/training';
import { fcnn as fcnnNetwork } from '../../../packages/vision/src/dating/models/fcnn/network.js';
import type { Job, Trial } from '../job.js';

interface Model {
  network: Network;
  imageShape: number[];
}

const stack: Model = {
  imageShape: [32, 32, 64],
  network(scope, { images }) {
    let x = images;
    for (let layer = 0; layer < 7; layer++) x = tf.relu(conv2d(scope.child(`conv${layer}`), x, { channels: 64 }));
    return { value: dense(scope.child('output'), tf.mean(x, [1, 2]), { units: 1 }) };
  },
};

const fcnn: Model = {
  imageShape: [50, 300, 1],
  network: (scope, { images }) => ({
    value: fcnnNetwork(scope, images, { outputCount: 1, regularized: false }).output,
  }),
};

function createUniformArray(shape: number[]): NumericArray {
  const random = createRandom(0);
  return { shape, data: new Float32Array(shape.reduce((a, b) => a * b)).map(() => random.uniform()) };
}

/** Both sides leave out their first run, which compiles. A step is timed from one of `fit`'s progress events to the next. */
async function measure({ network, imageShape }: Model, { size, device, time }: Trial): Promise<void> {
  const engine = await createEngine({ device });
  const images = createUniformArray([size, ...imageShape]);
  const batch: Arrays = { images, targets: createUniformArray([size, 1]) };
  const initialWeights = initializeWeights(network, { images });

  const predictor = await createPredictor(initialWeights, { engine });
  await predictor.run(network, { images });
  await time('prediction', () => predictor.run(network, { images }));
  predictor.dispose();

  const [steps, stop] = [new EventEmitter(), new AbortController()];
  const training = fit(
    {
      loss: (scope, inputs) => meanSquaredLoss(network(scope, inputs).value, inputs.targets),
      exampleCount: size,
      batch: () => batch,
      initialWeights,
    },
    {
      engine,
      batchSize: size,
      epochs: 1000,
      optimizer: adam({ learningRate: 1e-5 }),
      signal: stop.signal,
      onProgress: () => steps.emit('step'),
    },
  );
  const waitForStep = (): Promise<unknown> => Promise.race([once(steps, 'step'), training]);
  await waitForStep();
  await time('training step', waitForStep);
  stop.abort();
}

export const jobs: Job[] = Object.entries({ convolutions: stack, fcnn }).map(([name, model]) => ({
  name,
  sizes: [1, 8, 80],
  unit: 'images',
  runsOnGpu: true,
  peer: { name: 'PyTorch', script: 'engine_speed.py' },
  run: (trial) => measure(model, trial),
}));
