import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { cutLetters, readImageSet, type Image, type ImageSample } from '@kalamos/vision';
import { createPlane, mapPlane, resize, toImage } from '@kalamos/vision/images';
import { getDataPath } from '../../harness.js';

export function readDataset(name: string): Promise<ImageSample[]> {
  return readImageSet(getDataPath(name, 'labels.csv'));
}

/** The boxed letters of the Iliad photographs, each with the date and group of its photograph. */
export async function readIliadLetters(): Promise<ImageSample[]> {
  const letters: ImageSample[] = [];
  for (const { image, date, group } of await readDataset('iliad-fragments')) {
    const crops = await cutLetters(image, (image as string).replace(/\.jpg$/, '.letters.csv'));
    letters.push(...crops.map((crop) => ({ ...crop, date, group })));
  }
  return letters;
}

/**
 * Images of 20 to 120 pixels on a side, or ten times as wide for `'lines'`. In turn they are uniform, Gaussian and
 * binary noise, each interpolated from a grid with one point per `grainSize` pixels.
 */
export function createNoiseImages(count: number, grainSize: number, shape: 'letters' | 'lines' = 'letters'): Image[] {
  const random = createRandom(0, 'noise', grainSize);
  const samplers = [() => random.uniform(), () => 0.5 + 0.15 * random.normal(), () => random.integer(2)];
  return range(count).map((index) => {
    const height = 20 + random.integer(100);
    const width = shape === 'lines' ? 10 * height : 20 + random.integer(100);
    const grid = createPlane({ width: Math.ceil(width / grainSize), height: Math.ceil(height / grainSize) });
    return toImage(resize(mapPlane(grid, samplers[index % samplers.length]), { width, height }));
  });
}
