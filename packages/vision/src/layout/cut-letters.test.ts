import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTemporaryFiles } from '../../../../test/support/files.js';
import { encodeRowImage } from '../datasets/fixtures/photographs.js';
import { cutLetters } from './cut-letters.js';

const photograph = await encodeRowImage();
const box = { x: 5, y: 10, width: 12, height: 8 };

async function cutFromTable(table, { photographName = 'recto.png', ...options } = {}) {
  const directory = await writeTemporaryFiles({ [photographName]: photograph, 'boxes.csv': table });
  return cutLetters(join(directory, photographName), join(directory, 'boxes.csv'), options);
}

const createTable = (...files) =>
  ['filename,class,x,y,w,h', ...files.map((file, index) => `${file},${index},5,${10 + index},12,8`)].join('\n');
const cutLabels = async (...parameters) => (await cutFromTable(...parameters)).map(({ label }) => label);

test('crops the boxes of a table with a title', async () => {
  const [crop] = await cutFromTable('Boxes of sheet 1\n\nLabel;Left;Top;Right;Bottom\nAlpha;5,0;10;17;18,0');
  expect([crop.label, crop.box, crop.image.shape, crop.image.get(0, 0)]).toEqual(['Alpha', box, [8, 12], 10]);
  expect(crop.image.data.buffer.byteLength).toBe(96);
});

test('crops a list of boxes, keeps their other fields, and clips to the image', async () => {
  const crops = await cutLetters(photograph, [{ box, label: 'Alpha', group: 'P1' }, { box: { ...box, x: 195 } }]);
  expect(crops).toMatchObject([{ box, label: 'Alpha', group: 'P1' }, { image: { shape: [8, 5] } }]);
});

test('takes only the boxes of its own photograph', async () => {
  expect(await cutLabels(createTable('verso.png', 'C:\\scans\\Recto.PNG', 'verso.png'))).toEqual(['1']);
  expect(await cutLabels(createTable('recto.tif', 'verso.tif'))).toEqual(['0']);
  expect(await cutLabels(createTable('recto.tif', 'recto.png'))).toEqual(['1']);
  expect(await cutLabels(createTable('p1/recto.png', 'p2/recto.png'), { photographName: 'p2/recto.png' })).toEqual([
    '1',
  ]);
  expect(await cutLabels(createTable('a.png', 'b.png'), { imageName: 'b.png' })).toEqual(['1']);
});

test('does not guess which photograph is meant', async () => {
  await expect(cutFromTable(createTable('verso.png'))).rejects.toThrow(
    /has no boxes for .*recto.png.*imageName.*verso.png/,
  );
  await expect(cutFromTable(createTable('p1/recto.png', 'p2/recto.png'))).rejects.toThrow('several photographs');
  await expect(cutFromTable(createTable('recto.png', ''))).rejects.toThrow('row 3 names no photograph');
  const directory = await writeTemporaryFiles({ 'boxes.csv': createTable('a.png', 'b.png') });
  await expect(cutLetters(photograph, join(directory, 'boxes.csv'))).rejects.toThrow('several photographs');
});

test('reads one YOLO label file, and a table with the same extension', async () => {
  const directory = await writeTemporaryFiles({
    'train/labels/a.txt': '1 0.055 0.14 0.06 0.08',
    'data.yaml': 'names: [Nu, Eta]',
    'table.txt': 'letter\tx\ty\tw\th\nEta\t5\t10\t12\t8',
  });
  for (const name of ['train/labels/a.txt', 'table.txt']) {
    expect(await cutLetters(photograph, join(directory, name))).toMatchObject([{ label: 'Eta', box }]);
  }
});

test('names the cause of invalid boxes and options', async () => {
  await expect(cutFromTable('x,y,w,h\n1,1,5,5\n300,1,5,5')).rejects.toThrow('row 3: the box');
  await expect(cutFromTable('letter,x,y\nEta,1,1')).rejects.toThrow('has no box columns');
  await expect(cutLetters(photograph, [box])).rejects.toThrow('boxes[0] must be { box:');
  await expect(cutLetters(photograph, [{ box }], { delimiter: ';' })).rejects.toThrow("unknown option 'delimiter'");
});
