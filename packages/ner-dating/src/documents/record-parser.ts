import { KalamosError } from '@kalamos/core';
import {
  describeColumns,
  findColumn,
  findDateColumns,
  isMissing,
  requireColumn,
  type TableHeader,
} from '@kalamos/core/tables';
import { decodeText } from './beta-code.js';
import { COLUMN_NAMES, findRoleColumn } from './columns.js';
import type { TextDocument } from './document.js';
import { normalizeName, parseEntityType, splitNames, toCellText } from './names.js';
import { createNameColumnParser } from './one-hot.js';
import type { ReadDocumentsOptions } from './options.js';
import type { DateReader } from './read-context.js';

export interface RecordParser {
  /** The indices of the columns with text or names. A table without any can still be a one-hot matrix. */
  contentIndices: number[];
  hasId: boolean;
  /** `ordinal` counts records from 1, and is the id if no column gives one. */
  parse(values: readonly unknown[], ordinal: number, location: string): TextDocument;
}

const ROLES = ['text', 'persons', 'places', 'group', 'name', 'type'] as const;

/** Creates the parser for the rows of a table, or for JSON objects that have the same keys. */
export function createRecordParser(
  header: TableHeader,
  format: 'table' | 'json',
  options: ReadDocumentsOptions,
  dateReader: DateReader,
): RecordParser {
  const { columns } = options;
  const roleIndices = ROLES.map((role) => findRoleColumn(header, role, columns));
  const [textIndex, personsIndex, placesIndex, groupIndex, nameIndex, typeIndex] = roleIndices;
  const dateColumns = findDateColumns(header, options.dates === undefined ? columns : undefined);
  // Beside a text or lists of names, "name" is more likely the document's title.
  const isAttestation =
    nameIndex !== undefined &&
    (columns?.name !== undefined || (textIndex ?? personsIndex ?? placesIndex) === undefined);
  const needsId = options.dates !== undefined || (isAttestation && typeIndex !== undefined);
  // In a list of attestations, a plain "id" beside another id column numbers the rows, not the documents.
  const documentIdNames = isAttestation && !columns?.id ? COLUMN_NAMES.id.filter((name) => name !== 'id') : [];
  const idIndex =
    findColumn(header, documentIdNames) ??
    findRoleColumn(header, 'id', columns) ??
    (needsId ? requireColumn(header, COLUMN_NAMES.id) : undefined);
  const contentIndices = [textIndex, personsIndex, placesIndex, nameIndex].filter((index) => index !== undefined);

  const usedIndices = new Set([
    ...[idIndex, textIndex, personsIndex, placesIndex, groupIndex],
    ...(dateColumns?.indices ?? []),
    ...(isAttestation ? [nameIndex, typeIndex, findColumn(header, ['id'])] : []),
  ]);
  const otherIndices = [...header.columns.keys()].filter((index) => !usedIndices.has(index) && header.columns[index]);
  const parseNameColumns =
    format === 'table' ? createNameColumnParser(header, otherIndices, contentIndices.length === 0) : undefined;

  /** A JSON record as a row of cells. Outside the date columns, only a string can name an era. */
  function toDateCells(values: readonly unknown[], dateIndices: readonly number[]): readonly string[] {
    if (format === 'table') return values as string[];
    const cells = header.columns.map((_, index) => (typeof values[index] === 'string' ? values[index] : ''));
    for (const index of dateIndices) {
      cells[index] = typeof values[index] === 'boolean' ? String(values[index]) : toCellText(values[index]);
    }
    return cells;
  }

  function parse(values: readonly unknown[], ordinal: number, location: string): TextDocument {
    const getCell = (index: number | undefined): string => (index === undefined ? '' : toCellText(values[index]));
    const getNames = (index: number | undefined): string[] => (index === undefined ? [] : splitNames(values[index]));
    const document: TextDocument = {
      id: idIndex === undefined ? String(ordinal) : parseId(getCell(idIndex)),
      persons: getNames(personsIndex),
      places: getNames(placesIndex),
    };

    const date = dateColumns && dateReader.read(dateColumns, toDateCells(values, dateColumns.indices), location);
    if (date) document.date = date;
    const [text, group] = [getCell(textIndex), getCell(groupIndex)];
    if (!isMissing(text)) document.text = decodeText(text, options);
    if (!isMissing(group)) document.group = group;

    if (isAttestation && typeIndex === undefined) document.persons = document.persons.concat(getNames(nameIndex));
    else if (typeIndex !== undefined && !isMissing(getCell(nameIndex))) {
      const [name, label] = [getCell(nameIndex), getCell(typeIndex)];
      const type = parseEntityType(label);
      if (type === 'persons' || type === 'places') document[type].push(normalizeName(name));
      else if (!type && isAttestation) {
        throw new KalamosError(
          'INVALID_INPUT',
          `The type of "${name}" is "${label}"; expected "person", "place" or "other".`,
        );
      }
    }

    const metadata: [string, unknown][] = [];
    for (const index of parseNameColumns?.(values as string[], document) ?? otherIndices) {
      if (values[index] !== '' && values[index] !== undefined) metadata.push([header.columns[index], values[index]]);
    }
    if (metadata.length > 0) document.metadata = Object.fromEntries(metadata);
    return document;
  }

  return { contentIndices, hasId: idIndex !== undefined, parse };
}

export function parseId(cell: string): string {
  if (cell === '') throw new KalamosError('INVALID_INPUT', 'The id is empty. Give every row its id.');
  // pandas writes a column of integers as decimals if one value is missing.
  return cell.replace(/^(\d+)\.0$/, '$1');
}

export function createNoContentError(header: TableHeader): KalamosError {
  return new KalamosError(
    'INVALID_INPUT',
    `${header.path} has no column "text", "persons", "places" or "name", and is not a one-hot matrix. ` +
      `${describeColumns(header)} Rename one, or name it in the option 'columns'.`,
  );
}
