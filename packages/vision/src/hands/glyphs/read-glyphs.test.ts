import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTemporaryFiles } from '../../../../../test/support/files.js';
import { wrapImage } from '../../images/image.js';
import { encodeImage } from '../../images/write-image.js';
import { readGlyphs } from './read-glyphs.js';

const encodeUniformImage = (level) => encodeImage(wrapImage(new Uint8Array(1200).fill(level), [30, 40]), 'png');
const images = { 'a.png': await encodeUniformImage(10), 'b.png': await encodeUniformImage(20) };
const writeAnnotations = async (name, content) => join(await writeTemporaryFiles({ ...images, [name]: content }), name);
const summarizeCrop = ({ image, ...labels }) => ({ ...labels, shape: image.shape, level: image.get(0, 0) });

test('reads a table as people type it, and warns of each skipped row', async () => {
  const rows = ['A.PNG;na;KN-1;Na;', 'a.png;KA;kn-1;;F14', 'a.png;ka;?;;', 'Total;3;3;;'];
  const path = await writeAnnotations('glyphs.csv', ['Glyphs', 'File;Sign;Scribe;Series;Findspot', ...rows].join('\n'));
  const image = join(dirname(path), 'a.png');
  const glyphs = await readGlyphs(path);
  expect(glyphs).toEqual([
    { image, sign: 'na', hand: 'KN-1', series: 'Na' },
    { image, sign: 'KA', hand: 'KN-1', findplace: 'F14' },
  ]);
  expect(glyphs.warnings.map(({ location }) => location.at(-1)).sort()).toEqual(['1', '5', '6']);
});

const EXPECTED_CROPS = [
  { sign: 'ka', hand: '117', tablet: 'a.png', shape: [12, 10], level: 10 },
  { sign: 'ro', hand: '103', tablet: 'b.png', shape: [9, 8], level: 20 },
];

test('crops the boxes of several photographs, each of which is a tablet', async () => {
  const table = 'file,x,y,width,height,sign,hand\na.png,2,3,10,12,ka,117\nb.png,20,5,8,9,ro,103';
  expect((await readGlyphs(await writeAnnotations('boxes.csv', table))).map(summarizeCrop)).toEqual(EXPECTED_CROPS);
});

test('reads the hand from the attributes of COCO annotations', async () => {
  const coco = {
    images: ['a.png', 'b.png'].map((name, id) => ({ id, file_name: name, width: 40, height: 30 })),
    categories: ['ka', 'ro'].map((name, id) => ({ id, name })),
    annotations: [
      { id: 0, image_id: 0, category_id: 0, bbox: [2, 3, 10, 12], attributes: { hand: '117' } },
      { id: 1, image_id: 1, category_id: 1, bbox: [20, 5, 8, 9], attributes: { hand: '103' } },
    ],
  };
  const glyphs = await readGlyphs(await writeAnnotations('glyphs.json', JSON.stringify(coco)));
  expect(glyphs.map(summarizeCrop)).toEqual(EXPECTED_CROPS);
});

test.each([
  ['file,sign,hand\na.png,,1', {}, /without a sign:\s+row 2/],
  ['file,sign,hand\nc.png,a,1', {}, /missing[^]*row 2: c.png/],
  ['file,sign,hand\na.png,a,?', {}, /no record with a hand/],
  ['file,sign,hand\na.png,a,1', { scribe: 'hand' }, /unknown option 'scribe'/],
])('reports the cause of an invalid table (%#)', async (table, options, message) => {
  await expect(readGlyphs(await writeAnnotations('glyphs.csv', table), options)).rejects.toThrow(message);
});
