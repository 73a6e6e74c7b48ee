import { readModelFile } from '@kalamos/core/model-file';
import { createRandom } from '@kalamos/core/random';
import { correlation, mean } from '@kalamos/core/statistics';
import { beforeAll, expect, test } from 'vitest';
import { createBlankSheet, drawLetter } from '../../../scripts/synthetic-writing.js';
import { toImage } from '../../images/image.js';
import { createBlankImage } from '../../letters/fixtures/crops.js';
import { createImageDater } from '../dater.js';
import { createPapyri } from '../fixtures/papyri.js';
import { IMAGE_DATER_FORMAT } from '../format.js';
import { trainImageDater } from '../train.js';
import { overlaySaliency } from './overlay.js';

const WIDTH = 260;
const random = createRandom(1);

/** A line of omicrons, with an eta at `cueIndex` whose slant is the only sign of the date. */
function drawLineWithCue(year, cueIndex = 1 + random.integer(7)) {
  const sheet = createBlankSheet({ width: WIDTH, height: 44 }, random);
  for (let index = 0; index < 9; index++) {
    const hand = { size: 22, slant: index === cueIndex ? (year - 170) / 200 : 0 };
    drawLetter(sheet, index === cueIndex ? 'Eta' : 'Omicron', { x: 8 + 28 * index, y: 11 }, hand, random);
  }
  return toImage(sheet);
}

/** The mean saliency on the cue, divided by that elsewhere. */
function computeCueRatio({ data }, cueIndex) {
  const isOnCue = (offset) => Math.abs((offset % WIDTH) - 17 - 28 * cueIndex) < 14;
  return mean(data.filter((_, offset) => isOnCue(offset))) / mean(data.filter((_, offset) => !isOnCue(offset)));
}

let dater;
beforeAll(async () => void (dater = await trainImageDater(createPapyri(20, 4, drawLineWithCue))));

test.each(['gradient', 'occlusion'])('%s saliency is highest on a planted cue', async (method) => {
  const ratios = [];
  for (const cueIndex of [2, 4, 6]) {
    ratios.push(computeCueRatio(await dater.explain(drawLineWithCue(300, cueIndex), { method }), cueIndex));
  }
  expect(mean(ratios)).toBeGreaterThan(1.5);
});

test('saliency is lost when the weights are permuted', async () => {
  const file = await readModelFile(await dater.toBytes(), IMAGE_DATER_FORMAT);
  for (const [name, { data }] of Object.entries(file.tensors)) {
    if (!/filter|weight/.test(name)) continue;
    data.set(Float32Array.from(random.permutation(data.length), (index) => data[index]));
  }
  using permutedDater = await createImageDater(file, {});
  const line = drawLineWithCue(300, 4);
  const [trained, permuted] = [await dater.explain(line), await permutedDater.explain(line)];
  // Both maps are zero outside the tiles, so only the middle rows are compared.
  const getMiddleRows = ({ data }) => data.subarray(12 * WIDTH, 32 * WIDTH);
  expect(computeCueRatio(permuted, 4)).toBeLessThan(1.5);
  expect(correlation(getMiddleRows(trained), getMiddleRows(permuted))).toBeLessThan(0.5);
});

test('the overlay tints only salient pixels, and a blank image has none', async () => {
  const line = drawLineWithCue(300, 4);
  const overlay = await overlaySaliency(line, await dater.explain(line));
  expect(overlay.get(0, 0, 0)).toBe(line.get(0, 0));
  expect(overlay.get(22, 129, 0)).toBeGreaterThan(overlay.get(22, 129, 2));
  const blankMap = await dater.explain(createBlankImage({ width: 200, height: 40 }));
  expect(Math.max(...blankMap.data)).toBe(0);
  await expect(overlaySaliency(line, blankMap)).rejects.toThrow("must have the image's shape [44, 260]; got [40, 200]");
});
