import {
  findColumn,
  findTextColumn,
  listDateColumnNames,
  requireColumn,
  TEXT_COLUMN_NAMES,
  type DateColumnNames,
  type TableHeader,
} from '@kalamos/core/tables';
import type { DocumentColumns } from './options.js';

type ColumnRole = Exclude<keyof DocumentColumns, keyof DateColumnNames>;

/** The recognized column names for each role, in order of precedence. */
// prettier-ignore
export const COLUMN_NAMES: Record<ColumnRole, readonly string[]> = {
  id: [
    'textId', 'texId', 'documentId', 'docId', 'id', 'tm', 'tmId', 'tmNumber', 'tmNo', 'tmNr', 'trismegistos',
    'identifier', 'document', 'doc', 'papyrus', 'file',
  ],
  text: TEXT_COLUMN_NAMES,
  persons: ['persons', 'person', 'people', 'personNames', 'personName', 'personalNames', 'personen'],
  places: ['places', 'place', 'placeNames', 'placeName', 'toponyms', 'toponym', 'locations', 'orte'],
  group: ['group', 'archive', 'volume'],
  name: ['name', 'names', 'entity', 'lemma'],
  type: ['type', 'kind', 'nameType', 'entityType', 'category', 'label'],
};

/** The index of the column with `role`. A column that is named in `columns` must exist. */
export function findRoleColumn(
  header: TableHeader,
  role: ColumnRole,
  columns: DocumentColumns = {},
): number | undefined {
  const explicitName = columns[role];
  if (explicitName !== undefined) return requireColumn(header, [explicitName]);
  if (role === 'text') return findTextColumn(header, "Name the right one in the option 'columns.text'.");
  const index = findColumn(header, COLUMN_NAMES[role]);
  // pandas and R write their index as a first column without a name.
  return index ?? (role === 'id' && /^(?:|Unnamed: 0)$/.test(header.columns[0]) ? 0 : undefined);
}

/** Whether a table or JSON record holds documents, as opposed to a catalog of the files in its directory. */
export function hasTextOrPersons(header: TableHeader, { text, persons }: DocumentColumns = {}): boolean {
  const names = [text ?? COLUMN_NAMES.text, persons ?? COLUMN_NAMES.persons].flat();
  return findColumn(header, names) !== undefined;
}

export function listExplicitColumnNames(columns: DocumentColumns = {}): string[] {
  return Object.values(columns).filter((name) => typeof name === 'string');
}

/** Every column name that identifies a header row. */
export function listKnownColumnNames(columns?: DocumentColumns): string[] {
  return [...listExplicitColumnNames(columns), ...Object.values(COLUMN_NAMES).flat(), ...listDateColumnNames()];
}
