import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from '@kalamos/core/internal';
import { createEngine } from '@kalamos/core/engine';
import { createRandom } from '@kalamos/core/random';
import { frechetDistance, kernelDistance, nearestNeighbours, precisionRecall } from '@kalamos/gan';
import type { Job } from '../job.js';

const FEATURE_COUNT = 128;

/** Two sets of normal features, the second with a slightly lower variance and a shifted mean. */
async function writeFeatures(directory: string, sizes: number[]): Promise<void> {
  const random = createRandom(0, 'features');
  const sampleFeatures = (): Float32Array =>
    new Float32Array(Math.max(...sizes) * FEATURE_COUNT).map(() => random.normal());
  await writeFile(join(directory, 'real'), sampleFeatures());
  await writeFile(
    join(directory, 'synthetic'),
    sampleFeatures().map((value) => 0.97 * value + 0.1),
  );
}

export const jobs: Job[] = [
  {
    name: 'sample-quality',
    sizes: [100, 500, 5000],
    unit: 'images a set',
    inputs: writeFeatures,
    peer: { name: 'scikit-learn, SciPy', script: 'quality_speed.py', request: { width: FEATURE_COUNT } },
    async run({ directory, size, time, score }) {
      const readFeatures = async (name: string): Promise<Float32Array[]> => {
        const values = new Float32Array((await readFile(join(directory, name))).buffer);
        return range(size).map((row) => values.subarray(row * FEATURE_COUNT, (row + 1) * FEATURE_COUNT));
      };
      const [real, synthetic, options] = [
        await readFeatures('real'),
        await readFeatures('synthetic'),
        { engine: await createEngine() },
      ];
      score('KID', await time('KID', () => kernelDistance(real, synthetic, options)));
      score('FID', await time('FID', () => frechetDistance(real, synthetic, options)));
      await time('precision and recall', () => precisionRecall(real, synthetic, options));
      await time('nearest neighbours', () => nearestNeighbours(synthetic, real, options));
    },
  },
];
