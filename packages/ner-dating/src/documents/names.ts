import { KalamosError } from '@kalamos/core';
import { fromBetaCode, isBetaCode } from '@kalamos/core/greek';
import { isMissing, toColumnKey } from '@kalamos/core/tables';

/** The field of a document that holds a name. */
export type NameField = 'persons' | 'places';

/** A list of strings as Python or JSON prints it. */
const LIST_LITERAL = /^\[\s*(?:['"][^]*['"]\s*)?\]$/;
const STRING_LITERAL = /'[^']*'|"[^"]*"/g;
/** NFC maps the Greek question mark and ano teleia to `;` and `·`. */
const PRIMARY_SEPARATOR = /[;|\n\t·]/;
const COMMA_OUTSIDE_PARENTHESES = /,(?![^()]{0,100}\))/;

/** The names in a cell or JSON array. Commas separate names only if the cell has no other separator. */
export function splitNames(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => normalizeName(toCellText(item))).filter(Boolean);
  const cell = toCellText(value);
  if (isMissing(cell)) return [];
  if (LIST_LITERAL.test(cell)) return splitNames(cell.match(STRING_LITERAL)?.map(parseStringLiteral) ?? []);
  return splitNames(cell.split(PRIMARY_SEPARATOR.test(cell) ? PRIMARY_SEPARATOR : COMMA_OUTSIDE_PARENTHESES));
}

function parseStringLiteral(literal: string): string {
  return literal.slice(1, -1).replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Removes invisible characters, collapses whitespace, and decodes a capitalized name in Beta Code. */
export function normalizeName(name: string): string {
  const normalized = name
    .replace(/[\0\u00ad\u200b\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return normalized.startsWith('*') && isBetaCode(normalized) ? fromBetaCode(normalized) : normalized;
}

/** Converts a JSON scalar to the text that a table cell would hold. */
export function toCellText(value: unknown): string {
  if (typeof value === 'string') return value.trim().normalize('NFC');
  if (typeof value === 'number') return String(value);
  if (value === null || value === undefined) return '';
  throw new KalamosError('INVALID_INPUT', `Expected a string or a number; got ${JSON.stringify(value).slice(0, 80)}.`);
}

/** Classifies an entity label such as "person", "PER" or "geo". */
export function parseEntityType(label: string): NameField | 'other' | undefined {
  const key = toColumnKey(label);
  if (/^(?:persons?|pers?|people|pers(?:on|onal)?names?|names?|nam|anthroponym)$/.test(key)) return 'persons';
  if (/^(?:places?|placenames?|loc|locations?|geo|gpe|toponym|ort)$/.test(key)) return 'places';
  return /^(?:other|misc|org|god|deity|month|date|title)$/.test(key) ? 'other' : undefined;
}
