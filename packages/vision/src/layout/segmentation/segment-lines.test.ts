import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../../test/support/data.js';
import {
  createBlankSheet,
  drawLetter,
  LETTERS,
  renderLine,
  renderPhotograph,
} from '../../../scripts/synthetic-writing.js';
import { applyGaussianBlur } from '../../images/filters.js';
import { createPlane, mapPlane, sizeOf, getCropView } from '../../images/image.js';
import { computeMeanAndDeviation } from '../../images/intensity.js';
import { readImage } from '../../images/read-image.js';
import { createCenteredAffine, warpAffine } from '../../images/resample.js';
import { segmentLines } from './segment-lines.js';

const hand = { size: 14, slant: 0.1 };

test.each([0, 6, -17])(
  'finds two columns in reading order, despite a hole, a ruler and a skew of %i°',
  async (degrees) => {
    const { image, lines: expectedLines } = renderPhotograph(2, hand, createRandom(1));
    const size = sizeOf(image);
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const toUpright = createCenteredAffine([cos, sin, -sin, cos], size, size);
    const lines = await segmentLines(warpAffine(image, toUpright, size, 0.97));
    expect(lines).toHaveLength(16);
    const [a, b, c, d, e, f] = toUpright;
    lines.forEach((line, index) => {
      const [left, right] = line.baseline.map(({ x, y }) => ({ x: a * x + b * y + c, y: d * x + e * y + f }));
      const [first, last] = [expectedLines[index][0].box, expectedLines[index].at(-1).box];
      expect(Math.abs(left.x - first.x) + Math.abs(right.x - last.x - last.width)).toBeLessThan(2 * hand.size);
      expect(Math.abs((left.y + right.y) / 2 - first.y - 1.2 * hand.size)).toBeLessThan(0.3 * hand.size);
      expect(Math.abs(line.image.shape[0] / hand.size - 2)).toBeLessThan(0.7);
    });
  },
);

test('finds a single line, and returns its image as an ndarray', async () => {
  const lines = await segmentLines(renderLine(12, { size: 24, slant: 0 }, createRandom(2)));
  expect(lines).toHaveLength(1);
  expect(lines[0].image.get(0, 1)).toBe(lines[0].image.data[1]);
});

test('leaves the event loop idle while it computes', async () => {
  const { image } = renderPhotograph(2, hand, createRandom(1));
  const input = await readImage(image);
  const start = performance.eventLoopUtilization();
  await segmentLines(input);
  expect(performance.eventLoopUtilization(start).utilization).toBeLessThan(0.5);
});

test('finds no lines on blank surfaces, in concurrent calls', async () => {
  const size = { width: 400, height: 300 };
  const surfaces = [
    createBlankSheet(size, createRandom(3)),
    createPlane(size, 1),
    createPlane({ width: 1, height: 1 }),
  ];
  expect(await Promise.all(surfaces.map(segmentLines))).toEqual([[], [], []]);
});

/** Horizontal and vertical streaks, which darken the surface by up to a third. */
function createFibrousSheet(length, thickness) {
  const random = createRandom(length);
  const createStreaks = (sigmaX, sigmaY) => {
    const noise = mapPlane(createPlane({ width: 420, height: 320 }), () => random.normal());
    const streaks = applyGaussianBlur(noise, sigmaX, sigmaY);
    const { deviation } = computeMeanAndDeviation(streaks);
    return mapPlane(streaks, (value) => value / deviation);
  };
  const [horizontal, vertical] = [createStreaks(length, thickness), createStreaks(thickness, length)];
  return mapPlane(horizontal, (value, index) =>
    Math.min(1, 0.55 * Math.exp(0.12 * value + 0.06 * vertical.data[index])),
  );
}

test.each([
  [6, 1],
  [12, 2],
  [25, 1],
  [3, 3],
])('distinguishes fibers of %i × %i pixels from a word written on them', async (length, thickness) => {
  const sheet = createFibrousSheet(length, thickness);
  expect(await segmentLines(sheet)).toEqual([]);
  const random = createRandom(4);
  LETTERS.forEach((letter, index) =>
    drawLetter(sheet, letter, { x: 60 + 28 * index, y: 150 }, { size: 22, slant: 0 }, random),
  );
  const centers = (await segmentLines(sheet)).map(({ box }) => box.y + box.height / 2);
  expect(centers).toHaveLength(1);
  expect(Math.abs(centers[0] - 161)).toBeLessThan(8);
});

test.skipIf(!hasData).each([
  ['POxy.v0052.n3662.jpg', { x: 70, y: 130, width: 340, height: 470 }],
  ['P_Mich_inv_1575.jpg', { x: 370, y: 370, width: 860, height: 200 }],
])('finds no lines in the margin of %s', async (name, box) => {
  const margin = getCropView(await readImage(getDataPath('iliad-fragments', name)), box, 'The margin');
  expect(await segmentLines(margin)).toEqual([]);
});

test.skipIf(!hasData)('finds the lines of a codex page beside its ruler and facing page', async () => {
  expect(await segmentLines(getDataPath('hpgtr-pages', 'Barocci-184_fol-15r.jpg'))).toHaveLength(29);
});
