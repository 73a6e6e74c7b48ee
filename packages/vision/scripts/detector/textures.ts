// Real papyrus texture as background. At full resolution, a large crop shows fibers and parts of strokes, but no letter.
import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { forEachImage } from '../../src/datasets/for-each-image.js';
import type { ImageSample } from '../../src/datasets/sample.js';
import type { AnnotatedPage } from '../../src/detection/training/dataset.js';
import { sampleItem, sampleUniform } from '../../src/detection/training/sampling.js';
import { createPlane, mapPlane, toImage, toPlane, type Plane } from '../../src/images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../src/images/intensity.js';
import { cropWithPadding } from '../../src/images/resample.js';

const MIN_CROP_SIDE = 64;
const PATCH_SIDE = 24;
const MOSAIC_SIDE = 10 * PATCH_SIDE;

/** Returns the patches of a crop that have no ink, with a median intensity of 0.5. */
function findBlankPatches(crop: Plane): Plane[] {
  const [height, width] = crop.shape;
  const counts = computeHistogram(crop);
  const inkThreshold = (findHistogramQuantile(counts, 0.04) + findHistogramQuantile(counts, 0.65)) / 2;
  const patches: Plane[] = [];
  for (let y = 0; y + PATCH_SIDE <= height; y += PATCH_SIDE / 2) {
    for (let x = 0; x + PATCH_SIDE <= width; x += PATCH_SIDE / 2) {
      const patch = cropWithPadding(crop, x, y, { width: PATCH_SIDE, height: PATCH_SIDE }, 0);
      const patchCounts = computeHistogram(patch);
      const gain = 0.5 / findHistogramQuantile(patchCounts, 0.5);
      if (findHistogramQuantile(patchCounts, 0.03) > inkThreshold)
        patches.push(mapPlane(patch, (value) => gain * value));
    }
  }
  return patches;
}

/** Returns pages without letters: the large crops themselves, and mosaics of the blank patches of one papyrus each. */
export async function extractTextures(crops: readonly ImageSample[], pageCount: number): Promise<AnnotatedPage[]> {
  const patchesByGroup = new Map<string | undefined, Plane[]>();
  const largeCrops: ImageSample[] = [];
  await forEachImage(
    crops.map(({ image }) => image),
    (image, index) => {
      if (Math.min(...image.shape) >= MIN_CROP_SIDE) largeCrops.push(crops[index]);
      patchesByGroup.getOrInsert(crops[index].group, []).push(...findBlankPatches(toPlane(image)));
    },
  );
  const random = createRandom(0, 'textures');
  const documents = [...patchesByGroup.values()].filter((patches) => patches.length >= 5);
  return range(pageCount).map((pageIndex) => {
    if (pageIndex % 4 === 0) return { image: sampleItem(random, largeCrops).image, letters: [] };
    const patches = sampleItem(random, documents);
    const gain = sampleUniform(random, 1, 2.5);
    const mosaic = createPlane({ width: MOSAIC_SIDE, height: MOSAIC_SIDE });
    for (let top = 0; top < MOSAIC_SIDE; top += PATCH_SIDE) {
      for (let left = 0; left < MOSAIC_SIDE; left += PATCH_SIDE) {
        for (const [index, value] of sampleItem(random, patches).data.entries()) {
          const offset = (top + Math.floor(index / PATCH_SIDE)) * MOSAIC_SIDE + left + (index % PATCH_SIDE);
          mosaic.data[offset] = 0.5 + gain * (value - 0.5);
        }
      }
    }
    return { image: toImage(mosaic), letters: [] };
  });
}
