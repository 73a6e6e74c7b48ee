import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createEngine } from '@kalamos/core/engine';
import { sampleEvenly } from '@kalamos/core/internal';
import { mean } from '@kalamos/core/statistics';
import {
  loadLetterClassifier,
  readImageSet,
  trainImageDater,
  trainLetterClassifier,
  type ImageSample,
} from '@kalamos/vision';
import { getDataPath } from '../../harness.js';
import type { Job } from '../job.js';

async function readSamples(dataset: string, count: number): Promise<ImageSample[]> {
  return sampleEvenly(await readImageSet(getDataPath(dataset, 'labels.csv')), count);
}

/** Writes the bundled classifier and the lists of files for the peer. */
async function writeClassifierInputs(directory: string, sizes: number[]): Promise<void> {
  using classifier = await loadLetterClassifier();
  await classifier.save(join(directory, 'classifier.safetensors'));
  await writeFile(join(directory, 'labels.json'), JSON.stringify(classifier.labels));
  for (const size of sizes) {
    await writeFile(join(directory, `${size}.json`), JSON.stringify(await readSamples('hell-char', size)));
  }
}

/** `earlyExit` says whether the peer, like Kalamos, skips test-time augmentation for confident crops. */
function createClassificationJob(name: string, peerName: string, earlyExit: boolean): Job {
  return {
    name,
    sizes: [10, 500, 5000],
    unit: 'crops',
    runsOnGpu: true,
    inputs: writeClassifierInputs,
    peer: { name: peerName, script: 'letter_classification.py', request: { earlyExit } },
    async run({ size, device, time, score }) {
      const samples = await readSamples('hell-char', size);
      const paths = samples.map(({ image }) => image);
      using classifier = await loadLetterClassifier({ engine: await createEngine({ device }) });
      await classifier.predict(paths.slice(0, 1));
      const predictions = await time('classifying', () => classifier.predict(paths));
      const outcomes = predictions.map(({ probabilities }, index) =>
        Number(probabilities[samples[index].label!] === Math.max(...Object.values(probabilities))),
      );
      score('accuracy', mean(outcomes));
    },
  };
}

export const jobs: Job[] = [
  createClassificationJob('letters', 'PyTorch, Pillow', false),
  createClassificationJob('letters-early-exit', 'PyTorch, Pillow, early exit', true),
  {
    name: 'letter-training',
    sizes: [50, 200, 2000],
    unit: 'crops',
    async run({ size, time }) {
      const samples = await readSamples('hell-char', size);
      const options = { model: 'compact', epochs: 1, validation: 0, engine: await createEngine() } as const;
      await time('one epoch', () => trainLetterClassifier(samples, { ...options, outOfDomain: false }));
      await time('one epoch and the detector', () => trainLetterClassifier(samples, options));
    },
  },
  {
    name: 'image-dating',
    sizes: [20, 30, 300],
    unit: 'lines',
    async run({ size, time }) {
      const [samples, engine] = [await readSamples('iliad-lines', size), await createEngine()];
      const dater = await time('training', () => trainImageDater(samples, { engine }));
      await time('dating', () => dater.predict(samples.map(({ image }) => image)));
      await time('saliency of one', () => dater.explain(samples[0].image));
    },
  },
];
