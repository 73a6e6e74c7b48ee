import { range } from '@kalamos/core/internal';
import { isOutOfDomain } from '@kalamos/core/out-of-domain';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { computeFeatureMoments, computeOutOfDomainScore, fitDomainDetector } from './out-of-domain.js';

test('rejects few papyri of the training distribution, and nearly all shifted or overdispersed ones', async () => {
  const random = createRandom(0);
  const samplePapyrus = ({ shift = 0, deviation = 1 } = {}) => {
    const center = range(8).map(() => shift + 0.3 * random.normal());
    return range(20).map(() => [Float32Array.from(center, (value) => value + deviation * random.normal())]);
  };
  const { gaussian, limits } = await fitDomainDetector(
    range(200).map(() => ({ images: samplePapyrus(), augmented: [] })),
    { input: 'letters' },
  );
  const computeRejectionRate = (distribution) =>
    mean(
      range(500).map(() => {
        const moments = samplePapyrus(distribution).map((features) => computeFeatureMoments(gaussian, features));
        return Number(isOutOfDomain(computeOutOfDomainScore(moments), limits.papyrus));
      }),
    );
  // The nominal rate is 0.05, and its standard error from 200 calibration papyri is 0.015.
  expect(computeRejectionRate()).toSatisfy((rate) => rate > 0.005 && rate < 0.1);
  expect(computeRejectionRate({ shift: 0.8 })).toBeGreaterThan(0.95);
  expect(computeRejectionRate({ deviation: 1.8 })).toBeGreaterThan(0.95);
});
