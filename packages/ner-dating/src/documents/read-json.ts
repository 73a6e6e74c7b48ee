import { getErrorMessage, KalamosError } from '@kalamos/core';
import { withErrorContext } from '@kalamos/core/internal';
import { readText, streamText } from '@kalamos/core/internal/files';
import { findColumn, toColumnKey } from '@kalamos/core/tables';
import { DocumentCollection } from './collection.js';
import { hasTextOrPersons, listExplicitColumnNames } from './columns.js';
import type { TextDocument } from './document.js';
import { DateReader, readRecord, type ReadContext } from './read-context.js';
import { createNoContentError, createRecordParser, type RecordParser } from './record-parser.js';
import type { SourceFile } from './source-files.js';

interface JsonRecord {
  location: string;
  /** Deferred, so that a syntax error is handled as an error of this record. */
  parse(): unknown;
}

const MAX_LINE_LENGTH = 2 ** 24;
/** Records are compared and quoted recursively. */
const MAX_DEPTH = 200;

/**
 * Reads JSON Lines, or one JSON array or object. Returns `undefined` for a file in a directory whose first record is not
 * a document.
 */
export async function readJsonDocuments(
  { path, isListed }: SourceFile,
  context: ReadContext,
): Promise<TextDocument[] | undefined> {
  const { options } = context;
  const collection = new DocumentCollection(context.warnings);
  const dateReader = new DateReader(context);
  const parsersByKeys = new Map<string, RecordParser>();
  const fieldNames = new Map<string, string>();
  let hasIds: boolean | undefined;
  let ordinal = 0;

  function createParser(keys: string[]): RecordParser {
    for (const key of keys) fieldNames.set(toColumnKey(key), key);
    // JSON omits missing values, so a field that the caller names need not be in every record.
    const absentNames = listExplicitColumnNames(options.columns).filter(
      (name) => findColumn({ path, columns: keys }, [name]) === undefined,
    );
    return createRecordParser({ path, columns: [...keys, ...absentNames] }, 'json', options, dateReader);
  }

  function addRecord(value: unknown, location: string): void {
    ordinal++;
    assertMaxDepth(value, 0);
    const fields = flattenRecord(value);
    const keys = Object.keys(fields);
    const parser = parsersByKeys.getOrInsertComputed(keys.join('\n'), () => createParser(keys));
    if (parser.hasId !== (hasIds ??= parser.hasId)) {
      throw new KalamosError('INVALID_INPUT', 'Some records have an id and some have none.');
    }
    collection.add(parser.parse(Object.values(fields), ordinal, location), location);
  }

  let isCatalog = false;
  for await (const batch of streamRecords(path)) {
    for (const record of batch) {
      readRecord(record.location, context, () => {
        const value = record.parse();
        if (isListed && ordinal === 0) {
          isCatalog = !isObject(value) || !hasTextOrPersons({ path, columns: Object.keys(value) }, options.columns);
        }
        if (!isCatalog) addRecord(value, record.location);
      });
      if (isCatalog) return undefined;
    }
  }
  if (parsersByKeys.size > 0) {
    // This also rejects a named field that no record has.
    const header = { path, columns: [...fieldNames.values()] };
    if (createRecordParser(header, 'json', options, dateReader).contentIndices.length === 0) {
      throw createNoContentError(header);
    }
  }
  dateReader.assertAnyRecognized();
  return collection.toArray();
}

async function* streamRecords(path: string): AsyncGenerator<JsonRecord[]> {
  if (await isSingleValue(path)) {
    const text = await readText(path);
    const values = [withErrorContext(path, () => parseJson(text))].flat();
    yield values.map((value, index) => ({ location: `${path}, record ${index + 1}`, parse: () => value }));
    return;
  }
  let lineCount = 0;
  const toRecords = (line: string): JsonRecord[] => {
    const location = `${path}, line ${++lineCount}`;
    return /\S/.test(line) ? [{ location, parse: () => parseJson(line) }] : [];
  };
  let partialLine = '';
  for await (const chunk of streamText(path)) {
    const lines = (partialLine + chunk).split('\n');
    partialLine = lines.pop()!;
    yield lines.flatMap(toRecords);
    if (partialLine.length > MAX_LINE_LENGTH) {
      throw new KalamosError(
        'LIMIT_EXCEEDED',
        `${path}, line ${lineCount + 1} is over ${MAX_LINE_LENGTH} characters long.`,
      );
    }
  }
  yield toRecords(partialLine);
}

/** Whether the file starts with an array, or with an object that spans several lines. */
async function isSingleValue(path: string): Promise<boolean> {
  for await (const chunk of streamText(path)) return /^\s*(?:\[|\{[ \t]*\n)/.test(chunk);
  return false;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new KalamosError('INVALID_INPUT', `Not valid JSON (${getErrorMessage(cause)}).`, { cause });
  }
}

function assertMaxDepth(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new KalamosError('INVALID_INPUT', `Its values nest over ${MAX_DEPTH} deep.`);
  for (const child of Object.values(value)) assertMaxDepth(child, depth + 1);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record's fields, with the `date` and `metadata` of a serialized `TextDocument` moved to the top level. */
function flattenRecord(value: unknown): Record<string, unknown> {
  if (!isObject(value)) {
    throw new KalamosError('INVALID_INPUT', `Expected an object; got ${JSON.stringify(value).slice(0, 80)}.`);
  }
  let fields = value;
  if (isObject(fields.metadata)) {
    const { metadata, ...otherFields } = fields;
    fields = { ...metadata, ...otherFields };
  }
  if (isObject(fields.date) && Object.keys(fields.date).every((key) => key === 'from' || key === 'to')) {
    const { date, ...otherFields } = fields;
    fields = { ...otherFields, yearFrom: date.from, yearTo: date.to };
  }
  return fields;
}
