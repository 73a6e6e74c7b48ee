import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../../test/support/files.js';
import { createWorkbook } from './fixtures/create-workbook.js';
import { readTable } from './read-table.js';

const HEADER = '<row><c t="inlineStr"><is><t>value</t></is></c></row>';

async function readCell(cell, options) {
  const path = await writeTemporaryFile('a.xlsx', createWorkbook(`${HEADER}<row>${cell}</row>`, options));
  return (await readTable(path)).rows[0].cells[0];
}

test.each([
  ['0" BC"', 250, '250 BC'],
  ['"AD "0', 250, 'AD 250'],
  ['0" n. Chr.";0" v. Chr."', -44, '44 v. Chr.'],
  ['0;0\\ \\B\\C', 44, '44'],
  ['#,##0" px"', 1234.5, '1234.5'],
  [20, (3 + 16 / 60) / 24, '3:16'],
  [46, (28 + 19 / 60) / 24, '28:19'],
  [14, 45424, '2024-05-12'],
])('the format %j shows %d as %j', async (format, value, expected) => {
  expect(await readCell(`<c s="1"><v>${value}</v></c>`, { formats: [format] })).toBe(expected);
});

test('the 1904 date system shifts days but not times', async () => {
  const options = { formats: [14, 20], isDate1904: true };
  expect(await readCell('<c s="1"><v>0</v></c>', options)).toBe('1904-01-01');
  expect(await readCell('<c s="2"><v>0.125</v></c>', options)).toBe('3:00');
});

test.each([
  ['an error', '<c t="e"><f>A9</f><v>#REF!</v></c>', '#REF!'],
  ['a boolean', '<c t="b"><v>1</v></c>', 'true'],
  ['a formula with a result', '<c><f>1+1</f><v>2</v></c>', '2'],
  ['a formula without a result', '<c><f>1+1</f><v/></c>', '=1+1'],
  ['rich text', '<x:c t="s"><x:v>0</x:v></x:c>', 'α & β\nγ'],
])('reads %s', async (_, cell, expected) => {
  const sharedStrings = '<si><r><t>α &amp; </t></r><r><t>β_x000D_\nγ</t></r><rPh><t>ruby</t></rPh></si>';
  expect(await readCell(cell, { sharedStrings })).toBe(expected);
});

test('selects the sheet with the known columns, and reports the others', async () => {
  const path = fileURLToPath(new URL('fixtures/two-sheets.xlsx', import.meta.url));
  const { rows, warnings } = await readTable(path, { knownColumns: ['id'] });
  expect(rows).toEqual([
    { number: 5, cells: ['1', '-124', 'Ὧρος'] },
    { number: 7, cells: ['2', '2024-05-12', ''] },
  ]);
  expect(warnings[0].location).toBe(`${path}, sheet "Notes"`);
  await expect(readTable(path, { sheet: 'x' })).rejects.toThrow('Its sheets are "Notes", "Texts"');
  await expect(readTable(path, { delimiter: ';' })).rejects.toThrow("'delimiter' applies to a CSV or TSV file");
});

test('rejects a file that is not a workbook', async () => {
  await expect(readTable(await writeTemporaryFile('a.xlsx', 'a,b'))).rejects.toThrow('as an xlsx workbook');
});

test('rejects a sheet whose padded rows would exceed the cell limit', async () => {
  const sheetData = `<row><c r="XFD1"><v>1</v></c></row>${'<row><c><v>1</v></c></row>'.repeat(5000)}`;
  const path = await writeTemporaryFile('a.xlsx', createWorkbook(sheetData));
  await expect(readTable(path)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
