import { range } from '@kalamos/core/internal';
import { sum } from '@kalamos/core/statistics';
import { expect, test } from 'vitest';
import { synthesizeHands } from '../glyphs/synthetic.js';
import { createTile, GRAY_TILE } from '../glyphs/tiles.js';
import { computeElasticDistance, createElasticTemplate } from './elastic-distance.js';
import { computeOrientedGradients } from './hog.js';

const listGridPoints = (size, start = 0) => range(size).flatMap((y) => range(size).map((x) => [start + x, start + y]));
const getPatchWeight = (cell, block) => [1, 2 / 3, 1 / 6][Math.abs((cell >> 1) - block)] ?? 0;

function computeDirectedDistance(a, b) {
  const getValue = ({ cells }, x, y, bin) => cells[(y * 22 + x) * 10 + bin];
  const cellCostsByShift = listGridPoints(7, -3).map(([dx, dy]) =>
    listGridPoints(16, 3).map(([x, y]) =>
      sum(range(10).map((bin) => (getValue(a, x, y, bin) - getValue(b, x + dx, y + dy, bin)) ** 2)),
    ),
  );
  const getPatchCost = (costs, x, y) =>
    sum(costs.map((cost, cell) => cost * getPatchWeight(cell % 16, x) * getPatchWeight(cell >> 4, y)));
  return sum(
    listGridPoints(8).map(([x, y]) =>
      Math.sqrt(Math.min(...cellCostsByShift.map((costs) => getPatchCost(costs, x, y)))),
    ),
  );
}

test('equals a naive implementation of its definition', async () => {
  const { glyphs } = await synthesizeHands({ groups: 2, handsPerGroup: 1, tabletsPerHand: 1, glyphsPerTablet: 1 });
  const [a, b] = glyphs.map(({ image }) =>
    createElasticTemplate(computeOrientedGradients(createTile(image, GRAY_TILE))),
  );
  expect(computeElasticDistance(a, b)).toBeCloseTo(computeDirectedDistance(a, b) + computeDirectedDistance(b, a), 2);
});
