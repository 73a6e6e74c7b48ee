import Papa from 'papaparse';
import { KalamosError } from '../../error.js';
import { streamText } from '../files/index.js';
import { findHeader, HEADER_SEARCH_ROWS } from './header.js';
import type { ReadTableOptions } from './options.js';
import type { TableRow } from './table.js';

const DELIMITERS = [',', '\t', ';', '|'];
const MAX_ROW_LENGTH = 2 ** 24;
/** The number of characters that are buffered to detect the delimiter. */
const SAMPLE_LENGTH = 2 ** 20;
const QUOTING_ADVICE = 'Quote the whole cell and double the marks inside it.';
const UNCLOSED_QUOTE = `a cell opens with a quotation mark but does not end with one. ${QUOTING_ADVICE}`;
const QUOTED_ROW = `a cell opens with a quotation mark that is only closed in the next row. ${QUOTING_ADVICE}`;

/** Streams the untrimmed rows of a CSV or TSV file in batches. */
export async function* streamDelimitedRows(path: string, options: ReadTableOptions): AsyncGenerator<TableRow[]> {
  let { delimiter } = options;
  let buffer = '';
  let rowCount = 0;
  const createRowError = (index: number, message: string): KalamosError =>
    new KalamosError('INVALID_INPUT', `${path}, row ${rowCount + index + 1}: ${message}`);

  /** Consumes the complete rows of `buffer`. With `hasMore`, the last row may be incomplete and is left there. */
  function parseBuffer(hasMore: boolean): TableRow[] {
    const separator = (delimiter ??= detectDelimiter(buffer, options));
    const parser = new Papa.Parser({ delimiter, newline: '\n' });
    const { data, errors, meta } = parser.parse(buffer, 0, hasMore) as Papa.ParseResult<string[]>;
    const quoteError = errors.find(({ row = 0 }) => !hasMore || row < data.length);
    if (quoteError) throw createRowError(quoteError.row ?? 0, UNCLOSED_QUOTE);
    const hasSpacedQuotes = buffer.includes(`${separator} "`);
    const isQuotedTsv = separator === '\t' && buffer.includes('"');
    const rows = data.map((fields, index) => {
      const cells = hasSpacedQuotes ? joinSpacedQuotes(fields, separator) : fields;
      if (!cells) throw createRowError(index, UNCLOSED_QUOTE);
      if (isQuotedTsv && containsQuotedRow(cells)) throw createRowError(index, QUOTED_ROW);
      return { number: rowCount + index + 1, cells };
    });
    buffer = buffer.slice(meta.cursor);
    rowCount += rows.length;
    return rows;
  }

  for await (const chunk of streamText(path)) {
    buffer += chunk;
    if (delimiter !== undefined || buffer.length >= SAMPLE_LENGTH) yield parseBuffer(true);
    if (buffer.length > MAX_ROW_LENGTH) {
      throw new KalamosError(
        'LIMIT_EXCEEDED',
        `${path}, row ${rowCount + 1} is over ${MAX_ROW_LENGTH} characters long. Check for an unclosed quotation mark.`,
      );
    }
  }
  yield parseBuffer(false);
}

/**
 * Ranks the delimiters by the known column names in the header, then by the rows that fit the header, then by the
 * header's width. A plain count of delimiters would be dominated by the commas of running text.
 */
function detectDelimiter(sample: string, options: ReadTableOptions): string {
  const preview = (options.headerRow ?? 0) + HEADER_SEARCH_ROWS;
  const candidates = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview });
    const rows = data.map((cells, index) => ({ number: index + 1, cells }));
    const { index = 0, knownCount = 0, nonEmptyCount = 0 } = findHeader(rows, options) ?? {};
    const splitRows = data.slice(index).filter((cells) => cells.length > 1);
    const overflowingRows = splitRows.filter((cells) => cells.slice(data[index].length).some(Boolean));
    return { delimiter, knownCount, nonEmptyCount, fit: splitRows.length - 2 * overflowingRows.length };
  });
  candidates.sort((a, b) => b.knownCount - a.knownCount || b.fit - a.fit || b.nonEmptyCount - a.nonEmptyCount);
  return candidates[0].delimiter;
}

/**
 * Whether a quoted cell of a TSV row spans lines that are complete rows themselves. Spreadsheets quote multiline cells,
 * but IANA's TSV has no quoting, so two literal quotation marks can enclose the rows between them.
 */
function containsQuotedRow(cells: readonly string[]): boolean {
  if (!cells.some((cell) => cell.includes('\n') && cell.includes('\t'))) return false;
  const lines = cells.join('\t').split('\n');
  return lines.filter((line) => line.split('\t').length >= cells.length).length > 1;
}

/**
 * In `a, "b, c"` the space hides the opening quote from the parser, which splits the cell. Joins such fields again, or
 * returns `undefined` if the quote is never closed.
 */
function joinSpacedQuotes(fields: readonly string[], delimiter: string): string[] | undefined {
  const hasOddQuoteCount = (text: string): boolean => text.split('"').length % 2 === 0;
  const cells: string[] = [];
  for (let index = 0; index < fields.length; index++) {
    let cell = fields[index];
    if (cell.startsWith(' "')) {
      for (let isOpen = hasOddQuoteCount(cell); isOpen; isOpen = !hasOddQuoteCount(fields[index])) {
        if (++index === fields.length) return undefined;
        cell += delimiter + fields[index];
      }
      cell = cell.trim();
      if (cell.endsWith('"')) cell = cell.slice(1, -1).replaceAll('""', '"');
    }
    cells.push(cell);
  }
  return cells;
}
