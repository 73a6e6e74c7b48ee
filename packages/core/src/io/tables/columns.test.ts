import { expect, test } from 'vitest';
import { findColumn, findTextColumn, requireColumn } from './columns.js';

const createHeader = (...columns) => ({ path: 'table.csv', columns });

test('column names match regardless of case and punctuation', () => {
  const header = createHeader('ID', 'Year from', 'a', 'A');
  expect(findColumn(header, ['y1', 'year_from'])).toBe(1);
  expect(() => findColumn(header, ['a'])).toThrow('columns 3 and 4');
  expect(() => requireColumn(header, ['text'])).toThrow('Its columns are "ID", "Year from"');
});

test('findTextColumn rejects two candidates, but ranks "content" last', () => {
  expect(findTextColumn(createHeader('content', 'Greek'), '')).toBe(1);
  expect(findTextColumn(createHeader('id', 'content'), '')).toBe(1);
  expect(() => findTextColumn(createHeader('Text', 'Greek'), 'Rename one.')).toThrow(/"Text" and "Greek".*Rename one/);
});
