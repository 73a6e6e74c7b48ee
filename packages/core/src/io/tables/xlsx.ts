/** A single-pass reader for the cell values of a SpreadsheetML (ECMA-376) package. */
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { getFormatFromId } from 'numfmt';
import { assertWithinLimit } from '../../internal/index.js';
import { createCellFormatter, type CellFormatter } from './number-format.js';
import type { TableRow } from './table.js';

export interface Sheet {
  name: string;
  /** Parses the non-empty rows, each padded to the width of the sheet. */
  readRows(): TableRow[];
}

const MAX_UNPACKED_BYTES = 2 ** 29;
const MAX_CELLS = 2 ** 26;
const CHUNK_BYTES = 2 ** 20;
const SIZE_ADVICE = 'Save the sheet that you need as CSV.';

type Attributes = Record<string, string | undefined>;

interface PartHandler {
  onOpen?(name: string, attributes: Attributes): void;
  /** `text` is the character data since the last tag. */
  onClose?(name: string, text: string): void;
}

/** Streams the elements of one XML part to `handler`, by local name. Phonetic annotations have no text. */
function scanPart(bytes: Uint8Array = new Uint8Array(), handler: PartHandler): void {
  const toLocalName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let isPhonetic = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        text = '';
        isPhonetic ||= name.endsWith('rPh');
        handler.onOpen?.(toLocalName(name), attributes);
      },
      ontext(data) {
        if (!isPhonetic) text += data;
      },
      onclosetag(name) {
        isPhonetic &&= !name.endsWith('rPh');
        handler.onClose?.(toLocalName(name), text);
        text = '';
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(offset, offset + CHUNK_BYTES), { stream: true }));
  }
  parser.end();
}

/** Decodes the `_xHHHH_` escapes of control characters, and normalizes line breaks. */
function unescapeString(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');
}

function parseSharedStrings(bytes: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  let runs = '';
  scanPart(bytes, {
    onClose(name, text) {
      if (name === 't') runs += text;
      if (name !== 'si') return;
      strings.push(unescapeString(runs));
      runs = '';
    },
  });
  return strings;
}

/** Returns the formatter for each style index. */
function parseStyles(bytes: Uint8Array | undefined, isDate1904: boolean): CellFormatter[] {
  const customFormats = new Map<number, string>();
  const formatIds: number[] = [];
  let section = '';
  scanPart(bytes, {
    onOpen(name, { numFmtId = '0', formatCode = 'General' }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
      else if (name === 'numFmt' && section === 'numFmts') customFormats.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && section === 'cellXfs') formatIds.push(Number(numFmtId));
    },
  });
  const formatters = new Map<number, CellFormatter>();
  return formatIds.map((id) =>
    formatters.getOrInsertComputed(id, () =>
      createCellFormatter(customFormats.get(id) ?? (getFormatFromId(id) || 'General'), isDate1904),
    ),
  );
}

/** The zero-based column of a cell reference such as `AB12`. */
function parseColumnIndex(reference: string): number {
  const [letters] = /^[A-Z]{0,3}/.exec(reference)!;
  return [...letters].reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0) - 1;
}

function parseRows(bytes: Uint8Array, sharedStrings: readonly string[], formatters: CellFormatter[]): TableRow[] {
  const rows: TableRow[] = [];
  let [rowNumber, columnIndex, width] = [0, -1, 0];
  let cell: Attributes = {};
  let [value, formula] = ['', ''];

  function formatCell({ t: type = 'n', s: styleIndex = '0' }: Attributes): string {
    const formatValue = formatters.at(Number(styleIndex)) ?? String;
    // Libraries write formulas without a cached result. An empty cell would hide the missing value.
    if (value === '') return formula && type !== 'str' ? `=${formula}` : '';
    if (type === 'n') return formatValue(Number(value));
    if (type === 'b') return String(value === '1');
    if (type === 'd') return value.slice(0, 10);
    if (type === 'e') return value;
    return formatValue(type === 's' ? (sharedStrings[Number(value)] ?? '') : unescapeString(value));
  }

  function appendCell(text: string): void {
    if (rows.at(-1)?.number !== rowNumber) rows.push({ number: rowNumber, cells: [] });
    width = Math.max(width, columnIndex + 1);
    assertWithinLimit('cells', rows.length * width, MAX_CELLS, SIZE_ADVICE);
    rows.at(-1)!.cells[columnIndex] = text;
  }

  scanPart(bytes, {
    onOpen(name, attributes) {
      if (name === 'row') [rowNumber, columnIndex] = [Number(attributes.r) || rowNumber + 1, -1];
      if (name !== 'c') return;
      [cell, value, formula] = [attributes, '', ''];
      columnIndex = attributes.r ? parseColumnIndex(attributes.r) : columnIndex + 1;
    },
    onClose(name, text) {
      if (name === 'v' || name === 't') value += text;
      else if (name === 'f') formula = text;
      else if (name === 'c' && (value || formula)) appendCell(formatCell(cell));
    },
  });
  for (const row of rows) row.cells = Array.from({ length: width }, (_, index) => row.cells[index] ?? '');
  return rows;
}

/** Lists the worksheets of an xlsx file, in tab order. */
export function parseXlsx(bytes: Uint8Array): Sheet[] {
  let unpackedBytes = 0;
  const parts: Record<string, Uint8Array | undefined> = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return false;
      assertWithinLimit('unpacked bytes', (unpackedBytes += originalSize), MAX_UNPACKED_BYTES, SIZE_ADVICE);
      return true;
    },
  });
  if (!parts['xl/workbook.xml']) throw new Error('the archive has no xl/workbook.xml');

  const relationships: { id?: string; type: string; bytes?: Uint8Array }[] = [];
  scanPart(parts['xl/_rels/workbook.xml.rels'], {
    onOpen(_name, { Id: id, Type: type = '', Target: target = '' }) {
      relationships.push({ id, type, bytes: parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`] });
    },
  });
  const findPart = (type: string, id?: string): Uint8Array | undefined =>
    relationships.find((part) => part.type.endsWith(`/${type}`) && (id === undefined || part.id === id))?.bytes;

  const worksheets: { name: string; bytes: Uint8Array }[] = [];
  let isDate1904 = false;
  scanPart(parts['xl/workbook.xml'], {
    onOpen(name, attributes) {
      if (name === 'workbookPr') isDate1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const bytes = name === 'sheet' && findPart('worksheet', id);
      if (bytes) worksheets.push({ name: attributes.name ?? '', bytes });
    },
  });
  const sharedStrings = parseSharedStrings(findPart('sharedStrings'));
  const formatters = parseStyles(findPart('styles'), isDate1904);
  return worksheets.map(({ name, bytes }) => ({ name, readRows: () => parseRows(bytes, sharedStrings, formatters) }));
}
