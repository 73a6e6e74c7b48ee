import { isSummaryRowLabel, scanTable, type TableHeader, type TableRow } from '@kalamos/core/tables';
import { DocumentCollection } from './collection.js';
import { hasTextOrPersons, listKnownColumnNames } from './columns.js';
import type { TextDocument } from './document.js';
import { DateReader, readRecord, type ReadContext } from './read-context.js';
import { createNoContentError, createRecordParser } from './record-parser.js';
import type { SourceFile } from './source-files.js';

/** Reads a table of documents or attestations, or a one-hot matrix. Returns `undefined` for a directory's catalog. */
export async function readTableDocuments(
  { path, isListed }: SourceFile,
  context: ReadContext,
): Promise<TextDocument[] | undefined> {
  const { options } = context;
  const collection = new DocumentCollection(context.warnings);
  const dateReader = new DateReader(context);
  let [isCatalog, isMatrix] = [false, false];

  function createRowHandler(header: TableHeader): (row: TableRow) => void {
    isCatalog = isListed && !hasTextOrPersons(header, options.columns);
    if (isCatalog) return () => undefined;
    const parser = createRecordParser(header, 'table', options, dateReader);
    isMatrix = parser.contentIndices.length === 0;
    // In a column of texts or names, "sum" and "Max" are data.
    const canBeSummary = !parser.contentIndices.includes(0);
    let ordinal = 0;
    return ({ number, cells }) => {
      const location = `${path}, row ${number}`;
      if (canBeSummary && isSummaryRow(cells)) {
        context.warnings.push({ location, message: `Skipped: "${cells[0]}" marks a summary row.` });
      } else readRecord(location, context, () => collection.add(parser.parse(cells, ++ordinal, location), location));
    };
  }

  const table = await scanTable(path, createRowHandler, {
    ...options,
    knownColumns: listKnownColumnNames(options.columns),
  });
  if (isCatalog) return undefined;
  for (const warning of table.warnings) context.warnings.push(warning);
  const documents = collection.toArray();
  if (isMatrix && documents.every(({ persons, places }) => persons.length + places.length === 0)) {
    throw createNoContentError(table);
  }
  dateReader.assertAnyRecognized();
  return documents;
}

/** A label such as "Total", followed only by numbers. */
function isSummaryRow(cells: readonly string[]): boolean {
  return cells.every((cell, index) => /^\p{L}/u.test(cell) === (index === 0)) && isSummaryRowLabel(cells[0]);
}
