import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeTemporaryFile, writeTemporaryFiles } from '../../../../test/support/files.js';
import { readDocuments } from './read-documents.js';

const readContent = async (name, content, options) => readDocuments(await writeTemporaryFile(name, content), options);

const expected = [
  { id: '1', date: { from: -250, to: -200 }, persons: ['Ζήνων', 'Ὧρος'], places: ['Διὸς πόλις'] },
  { id: '2', date: { from: 105 }, persons: ['Ὧρος'], places: [] },
];
const lines =
  '{"id":1,"yearFrom":-250,"yearTo":"-200","persons":["Ζήνων","Ὧρος"],"places":["Διὸς πόλις"]}\n\n' +
  '{"persons":"Ὧρος","yearFrom":105,"yearTo":null,"id":"2"}';
const rows = 'id,date,persons,places\n1,250-200 BC,Ζήνων; Ὧρος,Διὸς πόλις\n2,nach 105,Ὧρος,\n';

test.each(
  Object.entries({
    'lines.jsonl': lines,
    'lines.JSONL.gz': gzipSync(lines.normalize('NFD')),
    'lines.json': lines,
    'stored.json': JSON.stringify(expected, null, 2),
    'documents.csv': rows,
    'titled.csv': `My papyri\nDate:,1 May\n\n${rows}Total,,3,1\n`,
    'excel.txt': rows.replaceAll(',', '\t'),
    'no-ids.csv': 'Y1;Y2;People;Place names\n-250;-200;Ζήνων, Ὧρος;Διὸς πόλις\n105;NA;Ὧρος;NA\n',
    'pandas.csv': `,y1,y2,persons,places\n1,-250.0,-200.0,"['Ζήνων', 'Ὧρος']",['Διὸς πόλις']\n2,105.0,,['Ὧρος'],[]\n`,
    'numbered.csv': 'id,date,Person 1,Person 2,Place 1\n1,BC 250 - 200,Ζήνων,Ὧρος,Διὸς πόλις\n2,after 105,Ὧρος,,\n',
    'attestations.csv':
      'text_id,name,type,date\n1,Ζήνων,person,250-200 BC\n2,Ὧρος,PER,nach 105\n1,Ὧρος,Person,\n' +
      '1,Διὸς πόλις,LOC,250-200 BC\n1,Ὧρος,person,\n2,Θώθ,month,\n',
    'numbered-rows.csv':
      'id,TM,name,type,date\n7,1,Ζήνων,person,250-200 BC\n8,1,Ὧρος,person,\n9,1,Διὸς πόλις,place,\n6,2,Ὧρος,person,nach 105\n',
    'two-columns.csv': 'TM,person,place,date\n1,Ζήνων,,250-200 BC\n1,Ὧρος,Διὸς πόλις,\n2,Ὧρος,,nach 105\n',
    'matrix.csv': 'id,y1,y2,person_Ζήνων,person_Ὧρος,place_Διὸς πόλις\n1,-250,-200,1,1.0,True\n2,105,,0,1,0.0\n',
    'plain-matrix.csv': 'id,y1,y2,Ζήνων,Ὧρος,geo:Διὸς πόλις\n1,-250,-200,1,1,1\n2,105,,,1,0\n',
  }),
)('reads the same documents from %s', async (name, content) => {
  expect(await readContent(name, content)).toStrictEqual(expected);
});

test.each([
  ['a.csv', 'id,date,text\n\n1,250-200,α\n', /a\.csv, row 3: .*"250-200".*BCE/],
  ['a.csv', 'id,date,text\n1,91 AH,α\n', /row 2: .*Hijri/],
  ['a.csv', 'id,date,text\n1,120,α\n1,130,α\n', /row 3: The id "1" was given before with another date/],
  ['a.csv', 'id,name,type\n1,Ὧρος,person\n,Ζήνων,person\n', /row 3: The id is empty/],
  ['a.csv', 'id,name,type\n1,Ὧρος,persn\n', /row 2: The type of "Ὧρος" is "persn"/],
  ['a.csv', 'name,type\nὯρος,person\n', /no column named "textId"/],
  ['a.csv', 'id,person_a\n1,2\n', /row 2: The column "person_a" holds 2/],
  ['a.csv', 'id,date,Wortlaut\n1,5,α\n', /no column "text".*"Wortlaut"/],
  ['a.csv', 'id,text\n', /holds no documents/],
  ['a.jsonl', '{"text":"α"}\n{"text":\n', /a\.jsonl, line 2: Not valid JSON/],
  ['a.jsonl', '{"text":"α","yearFrom":0}', /line 1: .*no year 0/],
  ['a.jsonl', '{"persons":[{"name":"α"}]}', /line 1: Expected a string/],
  ['a.jsonl', '{"id":2,"text":"α"}\n{"text":"β"}', /line 2: Some records have an id/],
  ['a.jsonl', '{"body":"α"}', /no column "text"/],
  ['a.json', '[{"text":"α"},5]', /record 2: Expected an object/],
  ['a.jsonl.gz', gzipSync('{"text":"α"}\n'.repeat(99)).subarray(0, 30), /Cannot read .*a\.jsonl\.gz/],
  ['a.txt', '<TEI></TEI>', /not plain text/],
  ['a.txt', Buffer.from('\uFEFFἔτους', 'utf16le'), /not UTF-8/],
  ['a.xml', '<html/>', /not EpiDoc/],
  ['a.csv', 'id,year,period,text\n1,44,BC,α\n', /row 2: .*column 3 \("period"\) holds "BC"/],
  ['a.jsonl', '{"year":44,"epoch":"BCE","text":"α"}', /line 1: .*"epoch"/],
  ['a.csv', 'id,y1,y2,text\n1,5,6,α\n2,#VALUE!,6,β\n', /row 3: .*spreadsheet error/],
  ['a.csv', 'text,greek\nP.Oxy. 1,α\n', /"text" and "greek".*'columns.text'/],
  ['a.txt', 'α', /unknown option 'column'/, { column: {} }],
  ['a.csv', 'text\nα', /unknown option 'columns.txt'/, { columns: { txt: 'text' } }],
  ['a.jsonl', '{"text":"α"}', /'headerRow' applies to a table/, { headerRow: 2 }],
])('rejects invalid input, case %#', async (name, content, message, options) => {
  await expect(readContent(name, content, options)).rejects.toThrow(message);
});

test('joins a matrix to its dates by id, not by row', async () => {
  const matrix = await writeTemporaryFile('features.csv', 'tex_id,nam_7,geo_7\n1,1,0\n2,1,1\n3,0,1\n');
  const readWithDates = async (content) =>
    readDocuments(matrix, { dates: await writeTemporaryFile('dates.csv', content) });
  const documents = await readWithDates('Text ID;y1;y2\nTM 2;105;105\n9;1;2\n1.0;-250;-200\n');
  expect(documents).toEqual([
    { id: '1', date: { from: -250, to: -200 }, persons: ['nam_7'], places: [] },
    { id: '2', date: { from: 105, to: 105 }, persons: ['nam_7'], places: ['geo_7'] },
    { id: '3', persons: [], places: ['geo_7'] },
  ]);
  expect(documents.warnings[0].message).toContain('1 of its ids match no document. The first is "9"');
  await expect(readWithDates('id,date\na,5\n')).rejects.toThrow('dates none');
  await expect(readWithDates('id,date\n1,5\n1,6\n')).rejects.toThrow('dates.csv, row 3');
});

test('uses the column names of the options, and keeps other columns as metadata', async () => {
  const columns = { id: 'Nr', text: 'Wortlaut' };
  const document = { id: 'a', persons: [], places: [], text: 'ἔτους', group: 'Zenon', metadata: { name: 'Letter' } };
  const json = '{"Nr":"z"}\n{"Nr":"a","Wortlaut":"ἔτους","archive":"Zenon","name":"Letter"}';
  expect(await readContent('a.csv', 'Nr,Wortlaut,Archive,name\na,ἔτους,Zenon,Letter\n', { columns })).toEqual([
    document,
  ]);
  expect((await readContent('a.jsonl', json, { columns }))[1]).toEqual(document);
  await expect(readContent('a.jsonl', json, { columns: { text: 'Typo' } })).rejects.toThrow('no column named "Typo"');
});

test('passes delimiter and headerRow to the table reader', async () => {
  const documents = await readContent('a.dat', 'id~text\nid~text~year\n1~α, β~5', { delimiter: '~', headerRow: 2 });
  expect(documents).toMatchObject([{ id: '1', text: 'α, β', date: { from: 5, to: 5 } }]);
});

test('reads a boolean era field in JSON', async () => {
  const documents = await readContent(
    'a.jsonl',
    '{"year":44,"isBce":true,"text":"α"}\n{"year":14,"isBce":false,"text":"β"}',
  );
  expect(documents.map(({ date }) => date.from)).toEqual([-44, 14]);
});

test('a matrix column can hold localized booleans, but not booleans and text', async () => {
  const readMatrix = (...cells) =>
    readContent(
      'a.csv',
      `id;person_Ὧρος;place_of_origin\n${cells.map((cell, id) => `${id};${cell};Egypt`).join('\n')}`,
    );
  expect((await readMatrix('VRAI', 'FAUX', 'NaN', 1)).map(({ persons }) => persons.length)).toEqual([1, 0, 0, 1]);
  await expect(readMatrix(0, '#DIV/0!')).rejects.toThrow(/row 3: .*holds #DIV\/0!/);
  await expect(readMatrix('x', 0)).rejects.toThrow(/holds x/);
});

test('spelling variants of an archive are one group', async () => {
  const documents = await readContent('a.csv', 'text,archive\nα,Zenon\nβ,ZENON.\nγ,12\nδ,12.0');
  expect(documents.map(({ group }) => group)).toEqual(['Zenon', 'Zenon', '12', '12']);
});

test('reads very long lists, and rejects very deep ones', async () => {
  const [{ persons }] = await readContent('a.csv', `id,text,Person 1\n1,α,${'α;'.repeat(150_000)}β`);
  expect(persons).toEqual(['α', 'β']);
  await expect(readContent('a.jsonl', `{"text":${'['.repeat(9999)}${']'.repeat(9999)}}`)).rejects.toThrow(/nest/);
});

test('decodes Beta Code, and leaves Latin with slashes as it is', async () => {
  const latin = 'Aure/lio Vi/ctori a(nnos) X';
  const documents = await readContent('a.tsv', `text\tpersons\n*di/wni xai/rein\t*di/wn\n${latin}\t\n`);
  expect(documents).toMatchObject([{ text: 'Δίωνι χαίρειν', persons: ['Δίων'] }, { text: latin }]);
  expect(await readContent('a.txt', 'ETOUS', { betaCode: true })).toMatchObject([{ text: 'ετους' }]);
});

const TABLE_WITH_UNRECOGNIZED_DATE = 'id,date,text\n1,Hellenistic,α\n2,II,β\nTotal,,2\n';

test('an unrecognized date costs only that value, and every skip is reported', async () => {
  const documents = await readContent('a.csv', TABLE_WITH_UNRECOGNIZED_DATE);
  expect(documents.map(({ text, date }) => [text, date?.from])).toEqual([
    ['α', undefined],
    ['β', 101],
  ]);
  expect(documents.warnings).toEqual([
    {
      location: expect.stringMatching(/a.csv, row 2$/),
      message: expect.stringMatching(/^Left undated.*"Hellenistic"/),
    },
    { location: expect.stringMatching(/a.csv, row 4$/), message: 'Skipped: "Total" marks a summary row.' },
  ]);
});

test('onInvalid receives the errors of invalid rows, which are skipped', async () => {
  const codes = [];
  const documents = await readContent('a.csv', TABLE_WITH_UNRECOGNIZED_DATE, {
    onInvalid: ({ code }) => codes.push(code),
  });
  expect([codes, documents.map(({ id }) => id)]).toEqual([['INVALID_DATE'], ['2']]);
  expect(documents.warnings[0].message).toMatch(/^Skipped: Cannot read the date/);
});

test('a directory of plain texts takes its dates from a table', async () => {
  const directory = await writeTemporaryFiles({
    'b.txt': '\uFEFFἔτους,\r\nβ\r\n',
    'sub/a.TXT': 'γ',
    '._b.txt': Buffer.from([0xff]),
    'dates.txt': 'file\tdate\nb.txt\tII\n',
  });
  const documents = await readDocuments(directory, { dates: join(directory, 'dates.txt') });
  expect(documents).toEqual([
    { id: 'b', date: { from: 101, to: 200 }, persons: [], places: [], text: 'ἔτους,\nβ' },
    { id: 'sub/a', persons: [], places: [], text: 'γ' },
  ]);
  expect(documents.warnings).toEqual([]);
});

test('a directory gives the documents of every format, and names the files that it skips', async () => {
  const directory = await writeTemporaryFiles({
    'a.tsv': 'id\ttext\na\tα',
    'b.json': '[{"id":"b","text":"β"}]',
    'c.txt': 'γ',
    'd.xml': '<div type="edition">δ</div>',
    'bibliography.xml': '<listBibl/>',
    'catalog.csv': 'file,place,pages\nc.txt,Karanis,2',
    'package.json': '{"name":"corpus"}',
    'photo.jpg': '',
  });
  const documents = await readDocuments(directory);
  expect(documents.map(({ id, text }) => id + text)).toEqual(['aα', 'bβ', 'cγ', 'dδ']);
  expect(documents.warnings.map(({ location }) => location).sort()).toEqual(
    ['bibliography.xml', 'catalog.csv', 'package.json', 'photo.jpg'].map((name) => join(directory, name)),
  );
});

test('rows that share an id but not a text are separate documents', async () => {
  const documents = await readContent('a.csv', 'id,text,persons\nTM1,α,Ὧρος\nTM1,β,Ζήνων\nTM1,β,Δίων\n');
  expect(documents.map(({ id, text, persons }) => [id, text, persons])).toEqual([
    ['TM1', 'α', ['Ὧρος']],
    ['TM1', 'β', ['Ζήνων', 'Δίων']],
  ]);
  expect(documents.warnings).toEqual([
    { location: expect.stringContaining('row 3'), message: expect.stringContaining('"TM1" was given before') },
  ]);
});

test('a text that is repeated in another volume is one document, in its first volume', async () => {
  const documents = await readContent('a.csv', 'id,text,volume\nTM1,α,bgu.1\nTM1,α,chr.wilck\n');
  expect(documents).toMatchObject([{ id: 'TM1', group: 'bgu.1' }]);
  expect(documents.warnings).toMatchObject([{ message: expect.stringContaining('in the group "bgu.1"') }]);
});
