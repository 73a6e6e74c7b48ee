import { EventEmitter, once } from 'node:events';
import { createEngine } from '@kalamos/core';
import { loadGenerator, trainGenerator } from '@kalamos/gan';
import type { ImageSample } from '@kalamos/vision';
import type { Job } from '../job.js';

const BATCH_SIZE = 32;

export const jobs: Job[] = [
  {
    name: 'generator-sampling',
    sizes: [24, 1000, 10_000],
    unit: 'samples',
    peer: { name: 'PyTorch', script: 'gan_speed.py', request: { step: 'sampling' } },
    runsOnGpu: true,
    async run({ size, device, time }) {
      const engine = await createEngine({ device });
      const generator = await loadGenerator({ engine });
      await time('sampling', () => generator.sample({ label: 'Psi', count: size }));
    },
  },
  {
    // Steps alone, one in 16 with R1, after the two that compile. bench/quality/gan/time-to-quality.ts times whole runs.
    name: 'generator-training',
    sizes: [4, 16, 160],
    unit: 'steps',
    peer: { name: 'PyTorch', script: 'gan_speed.py', request: { step: 'training' } },
    runsOnGpu: true,
    async run({ size, device, time }) {
      const engine = await createEngine({ device });
      const generator = await loadGenerator({ engine });
      const samples: ImageSample[] = [];
      for (const label of generator.labels) {
        samples.push(...(await generator.sample({ label, count: 4 })).map((image) => ({ image, label })));
      }
      const steps = new EventEmitter();
      const imagesShown = (size + 3) * BATCH_SIZE;
      const training = trainGenerator(samples, {
        engine,
        imagesShown,
        onProgress: ({ stage, done }) => steps.emit(`${stage} ${done / BATCH_SIZE}`),
      });
      await once(steps, 'training 2');
      await time('training', () => once(steps, `training ${size + 2}`), { once: true });
      await training;
    },
  },
];
