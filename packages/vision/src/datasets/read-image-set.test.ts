import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { writeTemporaryFiles } from '../../../../test/support/files.js';
import { encodeRowImage } from './fixtures/photographs.js';
import { readImageSet } from './read-image-set.js';

const readTableSet = async (table, files = { 'a.png': '' }, options) =>
  readImageSet(join(await writeTemporaryFiles({ ...files, 'set.csv': table }), 'set.csv'), options);
const readDirectorySet = async (...paths) =>
  readImageSet(await writeTemporaryFiles(Object.fromEntries(paths.map((path) => [path, '']))));
const formatSample = ({ label, group }) => `${label} ${group}`;

describe('tables of images', () => {
  test.each([
    'file,letter,year_from,year_to,fragment_id\nscans/Köln.jpg,Alpha,-200,-101,P1\nTotal,1,,,',
    'My papyri\n\nImage;Label;Date;Papyrus\nScans\\köln.JPG;Alpha;2nd century BCE;P1\n;;;',
    'path\tclass\tdating\tgroup\n./scans/Köln.jpg\tAlpha\t200-101 BC\tP1',
  ])('reads %j', async (table) => {
    const imagePath = 'scans/Köln.jpg'.normalize('NFD');
    const directory = await writeTemporaryFiles({ [imagePath]: '', 'set.csv': table });
    expect(await readImageSet(join(directory, 'set.csv'))).toEqual([
      { image: join(directory, imagePath), label: 'Alpha', date: { from: -200, to: -101 }, group: 'P1' },
    ]);
  });

  test('merges the spellings of a label or group, but keeps the case of logograms', async () => {
    const samples = await readTableSet('file,label,group\na.png,Beta,7\na.png,BETA,7.0\na.png,ka,P.1\na.png,KA,p.1');
    expect(samples.map(formatSample)).toEqual(['Beta 7', 'Beta 7', 'ka P.1', 'KA P.1']);
  });

  test('takes column names, delimiter and headerRow as options', async () => {
    const table = 'file,label\nbild:zeichen:tafel\na.png:na:KN 1';
    const options = { image: 'Bild', label: 'zeichen', group: 'tafel', delimiter: ':', headerRow: 2 };
    expect(await readTableSet(table, undefined, options)).toMatchObject([{ label: 'na', group: 'KN 1' }]);
    await expect(readTableSet('bild,zeichen\na.png,na')).rejects.toThrow('Its columns are "bild"');
    await expect(readTableSet(table, undefined, { lable: 'zeichen' })).rejects.toThrow("unknown option 'lable'");
  });

  test('lists every missing image, and names the row of an invalid date', async () => {
    await expect(readTableSet('file\nb.png\na.png\nx/c.png')).rejects.toThrow(/row 2: b.png\n {2}row 4: x\/c.png$/);
    await expect(readTableSet('file,date\na.png,soon')).rejects.toThrow('set.csv, row 2');
  });

  test('reports a summary row', async () => {
    const { warnings } = await readTableSet('file,label\na.png,Alpha\nTotal,1');
    expect(warnings).toEqual([
      { location: expect.stringMatching(/set.csv, row 3$/), message: expect.stringContaining('summarizes') },
    ]);
  });

  test.skipIf(!hasData)('reads the Iliad lines', async () => {
    const samples = await readImageSet(getDataPath('iliad-lines', 'labels.csv'));
    expect([samples.length, new Set(samples.map(({ group }) => group)).size]).toEqual([1080, 63]);
    expect(samples[0]).toMatchObject({ date: { from: 100, to: 299 }, group: '60701' });
  });
});

describe('tables of boxes', async () => {
  const photographs = { 'a.png': await encodeRowImage(), 'b.png': await encodeRowImage(100) };

  test('crops each box from its own photograph, and groups by photograph', async () => {
    const table = 'file,class,x1,y1,x2,y2\na.png,Alpha,5,10,17,18\nb.png,Beta,5,20,9,26\na.png,Eta,0,30,3,35';
    const samples = await readTableSet(table, photographs);
    expect(samples.map(({ image, ...fields }) => ({ shape: image.shape, top: image.get(0, 0), ...fields }))).toEqual([
      { shape: [8, 12], top: 10, label: 'Alpha', group: 'a.png' },
      { shape: [6, 4], top: 120, label: 'Beta', group: 'b.png' },
      { shape: [5, 3], top: 30, label: 'Eta', group: 'a.png' },
    ]);
  });

  test('takes dates and groups from their columns, and color on request', async () => {
    const table = 'file,x,y,w,h,date,papyrus\na.png,5,10,12,8,3 BCE,P1\nb.png,5,10,12,8,,P1';
    expect(await readTableSet(table, photographs, { color: true })).toMatchObject([
      { image: { shape: [8, 12, 3] }, date: { from: -3, to: -3 }, group: 'P1' },
      { group: 'P1' },
    ]);
  });

  test('does not crop files that are already the crops of their boxes', async () => {
    const resized = 'file,x,y,w,h\na.png,900,700,50,25';
    expect((await readTableSet('file,x,y,w,h\na.png,30,20,200,100', photographs))[0].image).toMatch(/a\.png$/);
    await expect(readTableSet(resized, photographs)).rejects.toThrow('{ boxes: false }');
    expect((await readTableSet(resized, photographs, { boxes: false }))[0].image).toMatch(/a\.png$/);
  });
});

describe('class directories', () => {
  test('reads labels and groups, and reports images in other formats', async () => {
    const samples = await readDirectorySet(
      'Beta/P2/b.TIF',
      'Alpha/a.jpg',
      'Alpha/._a.jpg',
      'Alpha/Thumbs.db',
      'Alpha/c.bmp',
    );
    expect(samples).toEqual([
      { image: expect.stringMatching(/Alpha.a\.jpg$/), label: 'Alpha' },
      { image: expect.stringMatching(/Beta.P2.b\.TIF$/), label: 'Beta', group: 'P2' },
    ]);
    expect(samples.warnings).toMatchObject([{ location: expect.stringMatching(/c\.bmp$/) }]);
    await expect(readDirectorySet('notes.txt')).rejects.toThrow('has no JPEG');
  });

  test('merges directories that differ only in case', async () => {
    const samples = await readDirectorySet('Pi/P1/a.jpg', 'pi/p1/b.jpg', 'Rho/p1/c.jpg');
    expect(samples.map(formatSample).sort()).toEqual(['Pi P1', 'Pi P1', 'Rho P1']);
  });

  test('reads labels as dates only if they are unambiguous', async () => {
    const readDates = async (...paths) => (await readDirectorySet(...paths)).map(({ date }) => date);
    expect(await readDates('150-250/a.jpg', '3rd_century_BC/a.jpg')).toEqual([
      { from: 150, to: 250 },
      { from: -300, to: -201 },
    ]);
    expect(await readDates('1/a.jpg', '2/a.jpg')).toEqual([undefined, undefined]);
  });

  test('does not take transcriptions for YOLO labels, and rejects column options', async () => {
    const directory = await writeTemporaryFiles({ 'Alpha/a.png': '', 'Alpha/a.txt': 'μῆνιν' });
    expect(await readImageSet(directory)).toMatchObject([{ label: 'Alpha' }]);
    await expect(readImageSet(directory, { label: 'letter' })).rejects.toThrow('is a directory');
  });
});
