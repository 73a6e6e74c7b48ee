import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { writeTemporaryFile, writeTemporaryFiles } from '../../../../test/support/files.js';
import { wrapImage } from '../images/image.js';
import { encodeImage } from '../images/write-image.js';
import { readLines } from './read-lines.js';

const altoFixture = readFileSync(new URL('fixtures/alto.xml', import.meta.url), 'utf8');
// Each pixel holds its row, except along the skewed line of the fixture, which is white.
const photograph = wrapImage(
  Uint8Array.from({ length: 20000 }, (_, index) => {
    const [x, y] = [index % 200, Math.floor(index / 200)];
    return Math.abs(y - 50 - ((x - 10) * 20) / 150) < 3 ? 255 : y;
  }),
  [100, 200],
);

const readXmlLines = async (xml, image = photograph) =>
  readLines(await writeTemporaryFile('layout.xml', xml), { image });
const readTexts = async (xml) => (await readXmlLines(xml)).map(({ text }) => text);

describe('PAGE', () => {
  const coords = '<Coords points="10,10 90,10 90,20 10,20"/>';
  const createText = (text, attributes = '') => `<TextEquiv ${attributes}><Unicode>${text}</Unicode></TextEquiv>`;
  const createLine = (text, attributes = '') => `<TextLine ${attributes}>${coords}${createText(text)}</TextLine>`;
  const createRegion = (id, content = createLine(id)) => `<TextRegion id="${id}">${content}</TextRegion>`;
  const createPage = (...children) =>
    `<PcGts><Page imageWidth="200" imageHeight="100">${children.join('\n')}</Page></PcGts>`;
  const createReference = (id, index) => `<RegionRefIndexed index="${index}" regionRef="${id}"/>`;

  test('follows nested groups, and puts unlisted regions last', async () => {
    const order = `<ReadingOrder><OrderedGroup>
      <UnorderedGroupIndexed index="10"><RegionRef regionRef="c"/><RegionRef regionRef="table"/></UnorderedGroupIndexed>
      <OrderedGroupIndexed index="9">${createReference('b', 1)}${createReference('a', 0)}</OrderedGroupIndexed>
    </OrderedGroup></ReadingOrder>`;
    const table = `<TableRegion id="table">${createRegion('d')}</TableRegion>`;
    expect(
      await readTexts(createPage(order, createRegion('e'), table, ...['c', 'b', 'a'].map((id) => createRegion(id)))),
    ).toEqual([...'abcde']);
  });

  test.each([(index) => `index="${index}"`, (index) => `custom="readingOrder {index:${index};}"`])(
    'orders the lines of each region by their index %#',
    async (formatIndex) => {
      const createLines = (first, second) => createLine(second, formatIndex(1)) + createLine(first, formatIndex(0));
      expect(
        await readTexts(
          createPage(createRegion('r1', createLines('a', 'b')), createRegion('r2', createLines('c', 'd'))),
        ),
      ).toEqual([...'abcd']);
    },
  );

  test('takes the text with the lowest index, or else joins words and glyphs', async () => {
    const glyphs = [...'δέ'].map((letter) => `<Glyph>${createText(letter)}</Glyph>`).join('');
    const contents = [
      createText('predicted', 'index="1"') + createText('corrected', 'index="0"'),
      `<Word>${createText('ὁ'.normalize('NFD'))}</Word><Word>${glyphs}</Word>${createText('')}`,
      '',
    ];
    const lines = contents.map((content) => `<TextLine>${coords}${content}</TextLine>`).join('');
    expect(await readTexts(createPage(createRegion('r', lines)))).toEqual(['corrected', 'ὁ δέ', undefined]);
  });

  test('reads the Point elements of the 2010 schema', async () => {
    const line =
      '<TextLine><Coords><Point x="0" y="20"/><Point x="9" y="20"/><Point x="9" y="25"/></Coords></TextLine>';
    expect(await readXmlLines(createPage(createRegion('r', line)))).toMatchObject([
      { box: { x: 0, y: 20, width: 9, height: 5 } },
    ]);
  });

  test.each([
    ['<Baseline points="10,50 90,50"/>', 'no outline'],
    ['<Coords points="10,50 90,50 90,50 10,50"/>', 'no outline'],
    ['<Coords points="10,50 90,x 90,60"/>', 'not a list of x,y points'],
    ['<Coords points="300,50 390,50 390,60"/>', 'outside the photograph'],
  ])('skips and names a line with %s', async (content, reason) => {
    const invalidRegion = createRegion('b', `<TextLine id="broken">${content}</TextLine>`);
    const lines = await readXmlLines(createPage(createRegion('a'), invalidRegion, createRegion('c')));
    expect(lines.map(({ text }) => text)).toEqual(['a', 'c']);
    expect(lines.warnings).toEqual([
      { location: expect.stringMatching(/layout.xml, line 2 \(broken\)$/), message: expect.stringContaining(reason) },
    ]);
    await expect(readXmlLines(createPage(invalidRegion))).rejects.toThrow(reason);
  });

  test('uses the stored or the upright pixels of a rotated photograph, whichever has the size of the page', async () => {
    const tagAsRotated = (pipeline) => pipeline.withMetadata({ orientation: 6 }).png().toBuffer();
    const png = await encodeImage(photograph, 'png');
    for (const image of [await tagAsRotated(sharp(png)), await tagAsRotated(sharp(png).rotate(270))]) {
      const [line] = await readXmlLines(createPage(createRegion('a')), image);
      expect([line.image.shape, line.image.get(0, 0), line.image.get(9, 79)]).toEqual([[10, 80], 10, 19]);
    }
  });

  test.skipIf(!hasData)('reads a Transkribus export', async () => {
    expect(await readLines(getDataPath('hpgtr-pages', 'Barocci-31_fol-152r.xml'))).toHaveLength(20);
  });
});

describe('ALTO', () => {
  const createBlock = (id, attributes = '', content = `<String ID="word-${id}" CONTENT="${id}"/>`) =>
    `<TextBlock ID="${id}" ${attributes}><TextLine ID="line-${id}" HPOS="10" VPOS="10" WIDTH="80" HEIGHT="10">${content}</TextLine></TextBlock>`;
  const createAlto = (blocks, order = '') =>
    `<alto>${order}<Layout><Page><PrintSpace>${blocks.join('')}</PrintSpace></Page></Layout></alto>`;

  test('converts physical units, finds the photograph in the parent directory, and deskews', async () => {
    const directory = await writeTemporaryFiles({
      'alto/1.xml': altoFixture,
      'sheet.png': await encodeImage(photograph, 'png'),
    });
    const [horizontal, skewed] = await readLines(join(directory, 'alto/1.xml'));
    expect(horizontal).toMatchObject({ box: { x: 10, y: 10, width: 100, height: 20 }, text: 'μῆνιν ἄει-' });
    expect([horizontal.image.shape, horizontal.image.get(0, 0), horizontal.image.get(19, 99)]).toEqual([
      [20, 100],
      10,
      29,
    ]);
    expect([5, 75, 145].map((x) => skewed.image.get(10, x))).toEqual([255, 255, 255]);
  });

  test('follows a ReadingOrder of blocks, lines and words', async () => {
    const order = `<ReadingOrder><OrderedGroup><ElementRef REF="a line-b"/>
      <UnorderedGroup><ElementRef REF="word-c"/></UnorderedGroup></OrderedGroup></ReadingOrder>`;
    expect(
      await readTexts(
        createAlto(
          [...'dcba'].map((id) => createBlock(id)),
          order,
        ),
      ),
    ).toEqual([...'abcd']);
  });

  test('follows IDNEXT, and keeps the blocks of a cycle', async () => {
    const blocks = [createBlock('b'), createBlock('a', 'IDNEXT="b"'), createBlock('c'), createBlock('d', 'IDNEXT="d"')];
    expect(await readTexts(createAlto(blocks))).toEqual([...'abcd']);
  });

  test('separates strings where SP does, or everywhere in a line without SP', async () => {
    const contents = [
      '<String CONTENT="ὁ"/><SP/><String CONTENT="λόγος"/><String CONTENT="·"/>',
      '<String CONTENT="ὁ"/><String CONTENT="δέ"/>',
    ];
    expect(await readTexts(createAlto(contents.map((content, index) => createBlock(index, '', content))))).toEqual([
      'ὁ λόγος·',
      'ὁ δέ',
    ]);
  });
});

test('names the cause of an error', async () => {
  await expect(readXmlLines(altoFixture, photograph.transpose(1, 0))).rejects.toThrow('cropped or rotated');
  await expect(readLines(await writeTemporaryFile('1.xml', altoFixture))).rejects.toThrow('Sheet.png is not beside it');
  await expect(readXmlLines('<TEI/>')).rejects.toThrow('root element <TEI>');
  await expect(readLines('1.xml', { photograph })).rejects.toThrow("unknown option 'photograph'");
});
