import { KalamosError } from '@kalamos/core';
import {
  createNameCanonicalizer,
  findColumn,
  findTextColumn,
  isMissing,
  requireColumn,
  scanTable,
  TEXT_COLUMN_NAMES,
  type TableRow,
} from '@kalamos/core/tables';
import { assertColumnAvailable, type SourceContext, type SourceText } from './source.js';

const TITLE_COLUMNS = ['title', 'work', 'book'];
const REFERENCE_LEVELS = ['book', 'chapter', 'section', 'verse', 'line'];
const KNOWN_COLUMNS = [...TEXT_COLUMN_NAMES, ...TITLE_COLUMNS, ...REFERENCE_LEVELS, 'author', 'reference'];

/**
 * Reads a table with a column `text`. Rows with the same author and title are one work, cited by `reference` or by
 * `chapter`, `verse` and the like. Without titles and references, each row is a work. Returns `undefined` for a
 * directory's catalog.
 */
export async function readTableSources(context: SourceContext): Promise<SourceText[] | undefined> {
  const { path, warnings } = context;
  const rows: TableRow[] = [];
  const table = await scanTable(path, () => (row) => rows.push(row), { ...context, knownColumns: KNOWN_COLUMNS });
  if (context.isListed && findColumn(table, TEXT_COLUMN_NAMES) === undefined) return undefined;
  const textIndex = findTextColumn(table, 'Rename the other one.') ?? requireColumn(table, TEXT_COLUMN_NAMES);
  assertColumnAvailable(context, ['text']);
  for (const warning of table.warnings) warnings.push(warning);

  const authorIndex = findColumn(table, ['author']);
  const titleIndex = findColumn(table, TITLE_COLUMNS);
  const referenceIndex = findColumn(table, ['reference', 'ref']);
  const levelIndices =
    referenceIndex === undefined
      ? REFERENCE_LEVELS.flatMap((name) => findColumn(table, [name]) ?? []).filter((index) => index !== titleIndex)
      : [referenceIndex];

  const textRows = rows.filter(({ cells }) => !isMissing(cells[textIndex]));
  if (authorIndex !== undefined) fillAuthors(rows, { authorIndex, titleIndex, textIndex }, path);
  for (const index of [titleIndex, ...levelIndices.slice(0, -1)]) if (index !== undefined) fillDown(rows, index);
  for (const { number, cells } of rows) {
    if (isMissing(cells[textIndex]))
      warnings.push({ location: `${path}, row ${number}`, message: 'Skipped: it has no text.' });
  }

  const [getAuthor, getTitle] = [authorIndex, titleIndex].map(createNameGetter);
  const isOneWorkPerRow = titleIndex === undefined && levelIndices.length === 0;
  const formatLevel = (cell: string): string => (referenceIndex === undefined ? cell.replace(/\.0+$/, '') : cell);
  const sources = new Map<string, SourceText>();
  for (const { number, cells } of textRows) {
    const [author, title] = [getAuthor(cells), isOneWorkPerRow ? `row ${number}` : getTitle(cells)];
    const reference = levelIndices.map((index) => formatLevel(cells[index])).join(':') || String(number);
    const source = sources.getOrInsert(JSON.stringify([author, title]), { author, title, passages: [] });
    source.passages.push({ reference, text: cells[textIndex] });
  }
  return [...sources.values()];
}

function createNameGetter(index: number | undefined): (cells: readonly string[]) => string | undefined {
  const canonicalize = createNameCanonicalizer();
  return (cells) => (index === undefined || isMissing(cells[index]) ? undefined : canonicalize(cells[index]));
}

/** A merged cell has its value only in the first of its rows. */
function fillDown(rows: readonly TableRow[], columnIndex: number): void {
  for (let index = 1; index < rows.length; index++)
    rows[index].cells[columnIndex] ||= rows[index - 1].cells[columnIndex];
}

/**
 * An empty author is either a merged cell or an anonymous work. It is a merged cell if the title is empty too. Under a
 * new title, it is anonymous if the table repeats its authors, and merged if the table merges its titles. Without either
 * evidence, it is an error.
 */
function fillAuthors(
  rows: readonly TableRow[],
  { authorIndex, titleIndex, textIndex }: { authorIndex: number; titleIndex?: number; textIndex: number },
  path: string,
): void {
  const hasEmptyTitle = ({ cells }: TableRow): boolean => titleIndex !== undefined && cells[titleIndex] === '';
  const authors = rows.map(({ cells }) => cells[authorIndex]).filter((author) => !isMissing(author));
  const repeatsAuthors = new Set(authors).size < authors.length;
  const mergesTitles = rows.some((row) => hasEmptyTitle(row) && row.cells[textIndex] !== '');
  rows.forEach((row, index) => {
    const previousAuthor = rows[index - 1]?.cells[authorIndex] ?? '';
    if (row.cells[authorIndex] !== '' || isMissing(previousAuthor)) return;
    if (hasEmptyTitle(row) || (mergesTitles && !repeatsAuthors)) row.cells[authorIndex] = previousAuthor;
    else if (!repeatsAuthors && row.cells[textIndex] !== '') {
      throw new KalamosError(
        'INVALID_INPUT',
        `${path}, row ${row.number}: the empty author could be "${previousAuthor}" or unknown. Write the name, or NA.`,
      );
    }
  });
}
