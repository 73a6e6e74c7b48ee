import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeTemporaryFiles } from '../../../../test/support/files.js';
import { encodeRowImage } from '../datasets/fixtures/photographs.js';
import { computeBoundingBox, getCorners } from '../images/image.js';
import { readLines } from './read-lines.js';
import { writePageXml } from './write-page-xml.js';

async function createPaths() {
  const directory = await writeTemporaryFiles({ 'a & b.png': await encodeRowImage() });
  return { path: join(directory, 'page.xml'), image: join(directory, 'a & b.png') };
}

test('readLines recovers the outlines and texts', async () => {
  const { path, image } = await createPaths();
  const createPoints = (left, top) =>
    fc.record({ x: fc.integer({ min: left, max: left + 80 }), y: fc.integer({ min: top, max: top + 30 }) });
  const lines = fc.record({
    polygon: fc.tuple(createPoints(0, 0), createPoints(100, 0), createPoints(100, 50), createPoints(0, 50)),
    text: fc.string({ unit: fc.constantFrom(...'<>&"\'αῆ]'), minLength: 1 }),
  });
  const checkRoundTrip = async (values) => {
    const outlines = values.map((line) => ({ ...line, box: computeBoundingBox(line.polygon) }));
    await writePageXml(path, outlines, { image });
    expect(await readLines(path)).toMatchObject(outlines);
  };
  await fc.assert(fc.asyncProperty(fc.array(lines, { maxLength: 3 }), checkRoundTrip), { seed: 1, numRuns: 15 });
});

test.each([
  [undefined, '2013-07-15'],
  [2019, '2019-07-15'],
])('schemaVersion %s selects the namespace of %s', async (schemaVersion, date) => {
  const { path, image } = await createPaths();
  await writePageXml(path, [], { image, schemaVersion });
  expect(await readFile(path, 'utf8')).toContain(
    `xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/${date}"`,
  );
});

test('replaces neither the photograph nor the file that the lines were read from', async () => {
  const { path, image } = await createPaths();
  await writePageXml(path, [{ polygon: getCorners({ x: 1, y: 1, width: 9, height: 9 }) }], { image });
  const editedLines = (await readLines(path)).map((line) => ({ ...line, text: 'edited' }));
  for (const target of [image, path])
    await expect(writePageXml(target, editedLines, { image })).rejects.toThrow('would replace the input');
});

test('rejects a missing image option, and lines without polygons', async () => {
  const { path, image } = await createPaths();
  await expect(writePageXml(path, [])).rejects.toThrow('image is undefined');
  await expect(writePageXml(path, [{}], { image })).rejects.toThrow('lines[0] must have a polygon');
});
