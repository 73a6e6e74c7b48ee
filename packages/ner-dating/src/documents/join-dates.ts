import { KalamosError, type OpenDateRange } from '@kalamos/core';
import {
  describeColumns,
  findDateColumns,
  requireColumn,
  scanTable,
  type TableHeader,
  type TableOptions,
  type TableRow,
} from '@kalamos/core/tables';
import { isJsonEqual } from './collection.js';
import { COLUMN_NAMES, findRoleColumn, listKnownColumnNames } from './columns.js';
import type { TextDocument } from './document.js';
import { DateReader, readRecord, type ReadContext } from './read-context.js';
import { parseId } from './record-parser.js';

/** "TM 123", "tm123" and "123" are one id, and so are "letter.txt" and "letter". */
function toIdKey(id: string): string {
  return id.toLowerCase().replace(/^tm[ _]?(?=\d)|\.(?:txt|xml)$/g, '');
}

/** Sets the date of each document whose id is in the table at `path`. The other documents are unchanged. */
export async function joinDates(
  documents: readonly TextDocument[],
  path: string,
  tableOptions: TableOptions,
  context: ReadContext,
): Promise<void> {
  const datesById = await readDateTable(path, tableOptions, context);
  const unmatchedIds = new Set(datesById.keys());
  for (const document of documents) {
    const key = toIdKey(document.id);
    if (datesById.has(key)) document.date = { ...datesById.get(key) };
    unmatchedIds.delete(key);
  }
  const [firstUnmatchedId = 'none'] = unmatchedIds;
  if (unmatchedIds.size === datesById.size) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path} dates none of the documents: its first id is "${firstUnmatchedId}", and theirs is "${documents[0].id}".`,
    );
  }
  if (unmatchedIds.size > 0) {
    const message = `Skipped: ${unmatchedIds.size} of its ids match no document. The first is "${firstUnmatchedId}".`;
    context.warnings.push({ location: path, message });
  }
}

async function readDateTable(
  path: string,
  tableOptions: TableOptions,
  context: ReadContext,
): Promise<Map<string, OpenDateRange>> {
  const { columns } = context.options;
  const datesById = new Map<string, OpenDateRange>();
  const dateReader = new DateReader(context);

  function createRowHandler(header: TableHeader): (row: TableRow) => void {
    const idIndex = findRoleColumn(header, 'id', columns) ?? requireColumn(header, COLUMN_NAMES.id);
    const dateColumns = findDateColumns(header, columns);
    if (!dateColumns) {
      throw new KalamosError(
        'INVALID_INPUT',
        `${path} has neither "date" nor "y1" and "y2". ${describeColumns(header)}`,
      );
    }
    return ({ number, cells }) => {
      const location = `${path}, row ${number}`;
      readRecord(location, context, () => {
        const [id, date] = [parseId(cells[idIndex]), dateReader.read(dateColumns, cells, location)];
        if (date && !isJsonEqual(date, datesById.getOrInsert(toIdKey(id), date))) {
          throw new KalamosError('INVALID_INPUT', `The id "${id}" was given before with another date.`);
        }
      });
    };
  }

  const knownColumns = listKnownColumnNames(columns);
  const { warnings } = await scanTable(path, createRowHandler, { ...tableOptions, knownColumns });
  for (const warning of warnings) context.warnings.push(warning);
  dateReader.assertAnyRecognized();
  return datesById;
}
