import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../../test/support/files.js';
import { readTable } from './read-table.js';

const readContent = async (content, options, name = 'table.csv') =>
  readTable(await writeTemporaryFile(name, content), options);
const toGrid = ({ columns, rows }) => [columns, ...rows.map(({ cells }) => cells)];

const clean = 'id,text\n1,"ἔτους, β"\n2,γ\n';
test.each(
  Object.entries({
    clean,
    'a byte-order mark and Windows line ends': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    'mixed line ends': 'id,text\r1,"ἔτους, β"\r\n2,γ',
    'decomposed accents': clean.normalize('NFD'),
    semicolons: 'id;text\n1;ἔτους, β\n2;γ\n',
    tabs: 'id\ttext\n1\tἔτους, β\n2\tγ\n',
    'spaces after separators': 'id, text\n1, "ἔτους, β"\n2, "γ"\n',
    'a title': `My papyri\n\n${clean}`,
    'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
    'a sep line': 'sep=;\nid;text\n1;ἔτους, β\n2;γ\n',
    'empty rows and a repeated header': 'id,text\n\n1,"ἔτους, β"\n  \nid,text\n2,γ,\n,\n',
  }),
)('reads a file with %s', async (_, content) => {
  for (const knownColumns of [[], ['id', 'text']]) {
    expect(toGrid(await readContent(content, { knownColumns }))).toEqual([
      ['id', 'text'],
      ['1', 'ἔτους, β'],
      ['2', 'γ'],
    ]);
  }
});

test('finds the header by its known columns, and reports the rows that it skips', async () => {
  const { path, rows, warnings } = await readContent(`Exported by,me\n\nDate,today\n${clean}id,text`, {
    knownColumns: ['id', 'date', 'text'],
  });
  expect(rows.map(({ number }) => number)).toEqual([5, 6]);
  expect(warnings).toEqual([
    { location: `${path}, row 1`, message: 'Skipped: it is above the header in row 4.' },
    { location: `${path}, row 3`, message: 'Skipped: it is above the header in row 4.' },
    { location: `${path}, row 7`, message: 'Skipped: it repeats the header.' },
  ]);
});

test('delimiter and headerRow override the detection', async () => {
  expect(toGrid(await readContent('a,b:c\n1,2:3', { delimiter: ':' }))).toEqual([
    ['a,b', 'c'],
    ['1,2', '3'],
  ]);
  const content = `${'id,text\n'.repeat(70)}a;b\n1;2\n`;
  expect(toGrid(await readContent(content, { headerRow: 71, knownColumns: ['id'] }))).toEqual([
    ['a', 'b'],
    ['1', '2'],
  ]);
});

test('keeps the commas of a single column', async () => {
  const table = await readContent('text\na, b\nc; d, e\n', { knownColumns: ['text'] });
  expect(toGrid(table)).toEqual([['text'], ['a, b'], ['c; d, e']]);
});

test('reads a quoted multiline cell in TSV', async () => {
  expect(toGrid(await readContent('id\ttext\tn\n1\t"α\nβ"\t2\n'))[1]).toEqual(['1', 'α\nβ', '2']);
});

test('reads rows, characters and line endings that span chunk boundaries', async () => {
  const rows = Array.from({ length: 90_000 }, (_, index) => [String(index), 'ἔτους,\n"β"']);
  const content = `id,text\r\n${rows.map(([id]) => `${id},"ἔτους,\r\n""β"""\r\n`).join('')}`;
  const table = await readContent(gzipSync(content), {}, 'long.csv.gz');
  expect(toGrid(table).slice(1).join()).toBe(rows.join());
  expect(table.rows.at(-1).number).toBe(90_001);
});

test.each([
  ['is empty', ''],
  ['row 3 has 3 cells but the header has 2', 'id,text\n1,a\n2,b,c\n'],
  ['row 3: a cell opens with a quotation mark but does not end', 'id,text\n1,a\n2,"b\n3,c\n'],
  ['row 2: a cell opens with a quotation mark that is only closed in the next row', 'id\ttext\n1\t"a\n2\tb"\n3\tc\n'],
  ['not UTF-8', Buffer.from('id,text\n1,\xe1\n', 'latin1')],
  ['row 9 is empty', clean, { headerRow: 9 }],
  ['headerRow is 0', clean, { headerRow: 0 }],
  ["'sheet' applies to an xlsx workbook", clean, { sheet: 'Texts' }],
  ["unknown option 'separator'", clean, { separator: ',' }],
])('throws "%s"', async (message, content, options) => {
  await expect(readContent(content, { knownColumns: ['id'], ...options })).rejects.toThrow(message);
});
