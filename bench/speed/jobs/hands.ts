import { createEngine } from '@kalamos/core';
import { synthesizeHands, trainHandModel } from '@kalamos/vision';
import type { Job } from '../job.js';

const HANDS = 12;
const SIGNS = 12;
const BATCH_SIZE = 25;
const NEGATIVE_COUNT = 8;
const GLYPHS_PER_TABLET = 8;

export const jobs: Job[] = [
  {
    name: 'hand-network',
    sizes: [2, 4, 16],
    unit: 'channels',
    runsOnGpu: true,
    peer: {
      name: 'PyTorch',
      script: 'hands_step.py',
      request: { hands: HANDS, signs: SIGNS, batchSize: BATCH_SIZE, negativeCount: NEGATIVE_COUNT },
    },
    /** A step is timed from one progress event to the next, so it includes creating the batch. The peer's does not. */
    async run({ size, time, device }) {
      const { glyphs } = await synthesizeHands({ signs: SIGNS, tabletsPerHand: 1, glyphsPerTablet: BATCH_SIZE });
      const controller = new AbortController();
      let resolveStep = (): void => {};
      const waitForStep = (): Promise<void> => new Promise((resolve) => (resolveStep = resolve));
      const training = trainHandModel(glyphs, {
        model: 'disentangled',
        width: size,
        validation: 0,
        engine: await createEngine({ device }),
        signal: controller.signal,
        onProgress: ({ stage }) => stage === 'training' && resolveStep(),
      });
      // Two steps of warm-up.
      await waitForStep();
      await waitForStep();
      await time('step', waitForStep);
      controller.abort();
      await training.catch((error: unknown) => {
        if (error !== controller.signal.reason) throw error;
      });
    },
  },
  {
    name: 'hand-matching',
    sizes: [192, 960, 9600],
    unit: 'glyphs',
    async run({ size, time }) {
      const { glyphs } = await synthesizeHands({ signs: 24, tabletsPerHand: size / HANDS / GLYPHS_PER_TABLET });
      const model = await time('training', () => trainHandModel(glyphs), { once: true });
      await time('attributing 8 glyphs', () => model.attribute(glyphs.slice(0, GLYPHS_PER_TABLET)));
    },
  },
];
