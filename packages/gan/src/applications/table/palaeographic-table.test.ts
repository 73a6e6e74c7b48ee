import { expect, test } from 'vitest';
import { createCrops, createSampler } from '../../datasets/fixtures/letters.js';
import { palaeographicTable } from '../../index.js';
import { tabulateCrops } from './table-content.js';

const extractTexts = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const [eta, kappa, epsilon] = createCrops({ Eta: 1, Kappa: 1, Epsilon: 1 });
const samples = [
  ...[kappa, kappa, kappa, kappa].map((crop) => ({ ...crop, group: 'Late <hand>', date: { from: 100, to: 199 } })),
  ...[eta, epsilon].map((crop) => ({ ...crop, group: 'Early', date: { from: -250, to: -250 } })),
  { ...eta, group: 'Early', synthetic: true },
];

test('groups are ordered by date, and synthetic crops have their own column', async () => {
  const { labels, columns } = await tabulateCrops(samples, {});
  expect(labels).toEqual(['Epsilon', 'Eta', 'Kappa']);
  expect(columns.map(({ heading, cells }) => [heading, ...cells.map(({ length }) => length)])).toEqual([
    ['Early', 1, 1, 0],
    ['Late <hand>', 0, 0, 3],
    ['Synthetic', 0, 1, 0],
  ]);
  const { html, svg } = await palaeographicTable(samples);
  expect(extractTexts(svg)).toContain('250 BCE');
  expect(html).not.toContain('<hand>');
  await expect(palaeographicTable(samples, { groups: ['Middle'] })).rejects.toThrow('has no "Middle"');
  await expect(palaeographicTable(samples, { truncation: 1 })).rejects.toThrow('applies only to a generator');
  await expect(palaeographicTable('crops')).rejects.toThrow('got string');
  await expect(palaeographicTable([])).rejects.toThrow('no letters');
});

test("a generator's classes are in Greek alphabetical order, and are rendered into the image", async () => {
  const generator = createSampler(['Eta', 'Zeta', 'Omega', 'Qoppa'], () => eta.image);
  const { svg, image } = await palaeographicTable(generator, { count: 2 });
  expect(extractTexts(svg)).toEqual(['Zeta', 'Eta', 'Omega', 'Qoppa', 'Synthetic']);
  expect(image.get(70, image.shape[1] - 36, 0)).toBeLessThan(200);
});

test('with many groups, the default count shrinks to stay within the limits', async () => {
  const [{ image }] = createCrops({ Nu: 1 });
  const samples = Array.from({ length: 3 * 144 }, (_, index) => ({ image, label: 'Nu', group: `P${index % 144}` }));
  expect((await tabulateCrops(samples, {})).imagesPerCell).toBe(2);
});
