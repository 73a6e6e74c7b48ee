import { expect, test } from 'vitest';
import { findDateColumns } from './date-columns.js';

const readDate = (header, row, names) =>
  findDateColumns({ path: '', columns: header.split(',') }, names).read(row.split(','));
test.each([
  ['y1,y2', '-250,-200', { from: -250, to: -200 }],
  ['y1,y2', '-2.50E+02,about -200', { from: -250, to: -200 }],
  ['Year From,Year To', '105,NA', { from: 105 }],
  ['not_before,not_after', ',', undefined],
  ['date,from,to', 'II,Zenon,Apollonios', { from: 101, to: 200 }],
  ['date,y1,y2', 'II,,', { from: 101, to: 200 }],
  ['Year (B.C.)', '250', { from: -250, to: -250 }],
  ['y1,y2,era', '250,200,BC', { from: -250, to: -200 }],
  ['year,era', '-250,Ptolemaic', { from: -250, to: -250 }],
  ['year,is_bce', '250,TRUE', { from: -250, to: -250 }],
  ['year,BCE?', '250,no', { from: 250, to: 250 }],
  ['year,is_ad', '250,0', { from: -250, to: -250 }],
  ['year,editor', 'AD 250,BC', { from: 250, to: 250 }],
  ['year,period', '14,30 BC to AD 395', { from: 14, to: 14 }],
  ['year,note', '250,cites a law of 30 BC', { from: 250, to: 250 }],
  ['century', '-3', { from: -300, to: -201 }],
  ['century', '2 BC', { from: -200, to: -101 }],
  ['century', '2/3', { from: 101, to: 300 }],
])('reads %s = %s', (header, row, date) => {
  expect(readDate(header, row)).toStrictEqual(date);
});

test.each([
  ['y1,y2', '250,200', 'ends (200 CE) before it begins'],
  ['y1,y2', '250 BC,200', 'Give each its era'],
  ['date,y1,y2', 'BC 250,250,250', 'Give each its era'],
  ['year,dating system', '250,v. Chr.', 'column 2 ("dating system") holds "v. Chr."'],
  ['year,', '250,B.C.', 'column 2 ("") holds "B.C."'],
  ['year,period', '250,3rd century BC', 'would be read as CE'],
  ['Year BC,kind', '250,AD', 'would be read as BCE'],
  ['year', '(250)', 'could be a negative number'],
  ['y1,y2', '#REF!,200', 'a spreadsheet error'],
])('rejects %s = %s', (header, row, message) => {
  expect(() => readDate(header, row)).toThrow(message);
});

test('uses the column names that the caller gives', () => {
  expect(readDate('year,written', '1903,II', { date: 'written' })).toEqual({ from: 101, to: 200 });
  expect(readDate('year,period', '250,BC', { era: 'period' })).toEqual({ from: -250, to: -250 });
});

test.each(['2024-05-12', '2024/05/12', '12.05.2024', '5/12/2024', '12/05/2024 00:00', '12-May-2024', '12. Mai 2024'])(
  'rejects the modern day %s',
  (cell) => expect(() => readDate('date', cell)).toThrow('modern day'),
);
