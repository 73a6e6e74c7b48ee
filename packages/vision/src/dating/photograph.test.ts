import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { readImageSet } from '../datasets/read-image-set.js';
import { createBlankImage } from '../letters/fixtures/crops.js';
import { datePhotograph } from './photograph.js';
import { trainImageDater } from './train.js';

const getSamplePath = (name) => fileURLToPath(new URL(`../../../../examples/samples/${name}`, import.meta.url));

let dater;
beforeAll(async () => void (dater = await trainImageDater(await readImageSet(getSamplePath('lines.csv')))));

test('dates a photograph whose lines have wider margins than the training lines, and escapes the title', async () => {
  const { estimate, lines, html } = await datePhotograph(getSamplePath('papyrus.jpg'), dater, { title: '<b>P. 1</b>' });
  expect([estimate.status, lines.length]).toEqual(['dated', 8]);
  // The sample's slant is that of 220 CE.
  expect(Math.abs(estimate.year - 220)).toBeLessThan(60);
  expect(html.match(/<img /g)).toHaveLength(9);
  expect(html).not.toContain('<b>');
});

test('reports the reason for a blank photograph', async () => {
  const { estimate, html } = await datePhotograph(createBlankImage({ width: 200, height: 200 }), dater);
  expect(estimate.status).toBe('no-evidence');
  expect(html).toContain('No writing was found');
});
