import { KalamosError } from '@kalamos/core';
import { yearToAxis } from '@kalamos/core/dates';
import { describeType } from '@kalamos/core/internal';
import type { ImageInput } from '../../images/image.js';
import { assertDater, getRawEstimate, type ImageDateEstimate, type ImageDatePredictor } from '../estimate.js';
import { removeShading } from './shading.js';

export type DatedVersion = ImageDateEstimate & {
  label: string;
  /** The model's output minus its output for the original, in years, whether or not the dater abstained. */
  shift: number;
};

/**
 * Dates an image, labeled `'original'`, and altered versions of it, such as a scholar's tracings (disegni). Without
 * `versions`, `removeShading` makes two. `plotDateDistributions` takes the result.
 */
export async function compareVersions(
  dater: ImageDatePredictor,
  image: ImageInput,
  versions?: Record<string, ImageInput>,
): Promise<DatedVersion[]> {
  assertDater(dater);
  if (versions !== undefined && describeType(versions) !== 'Object') {
    throw new KalamosError('INVALID_INPUT', `versions must map labels to images; got ${describeType(versions)}.`);
  }
  const altered = versions ?? {
    'even ink': await removeShading(image, { pen: 'original' }),
    'even pen': await removeShading(image),
  };
  const labels = ['original', ...Object.keys(altered)];
  const estimates = await dater.predict([image, ...Object.values(altered)]);
  const years = estimates.map((estimate) => yearToAxis(getRawEstimate(estimate).year));
  return estimates.map((estimate, index) => ({ label: labels[index], shift: years[index] - years[0], ...estimate }));
}
