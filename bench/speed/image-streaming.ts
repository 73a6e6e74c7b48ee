// Peak memory of training on many crops from disk: those of Hell-Char, repeated.
// Usage: npm run script -- bench/speed/image-streaming.ts [CROPS] [STEPS]. By default 400,000 crops and one whole epoch.
import { readImageSet, trainLetterClassifier } from '@kalamos/vision';
import { getDataPath, getPeakMegabytes } from '../harness.js';
import { createBenchmarkEngine } from '../quality/vision/runs.js';

const [cropCount = 400_000, stepCount = Infinity] = process.argv.slice(2).map(Number);
const crops = await readImageSet(getDataPath('hell-char', 'labels.csv'));
const samples = Array.from({ length: cropCount }, (_, index) => ({ ...crops[index % crops.length] }));
const controller = new AbortController();
await trainLetterClassifier(samples, {
  model: 'compact',
  epochs: 1,
  validation: 0,
  engine: await createBenchmarkEngine(),
  signal: controller.signal,
  onProgress({ stage, done, total }) {
    const isLast = done === total || (stage === 'training' && done === stepCount);
    if (isLast || done % Math.ceil(total / 10) === 0)
      console.log(`${stage} ${done} of ${total}: peak ${getPeakMegabytes().toFixed(0)} MB`);
    if (stage === 'training' && done === stepCount) controller.abort();
  },
}).catch((error: unknown) => {
  if (!controller.signal.aborted) throw error;
});
