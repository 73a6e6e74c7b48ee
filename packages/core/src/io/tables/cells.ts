import { toColumnKey } from './columns.js';

/** Whether a cell is empty, or holds what R, pandas or a database writes for a missing value. */
export function isMissing(cell: string): boolean {
  return /^(?:|-|–|—|na|n\/a|#n\/a|<na>|nan|null|none|\\n)$/i.test(cell);
}

// Spreadsheets localize booleans and summary labels: English, German, French, Italian, Spanish, Dutch and Greek.
const TRUE = /^(?:1(?:[.,]0+)?(?:e\+0+)?|true|wahr|vrai|vero|verdadero|waar)$/i;
const FALSE = /^(?:0(?:[.,]0+)?(?:e\+0+)?|false|falsch|faux|falso|onwaar)$/i;
const TOTALS =
  '(?:grand|sub|sous)?total(?:s|e|es|général|general)?|totaal|sum|summe|somme|somma|suma|gesamt(?:summe|ergebnis)?|ergebnis|σύνολο';
const STATISTICS =
  'mean|average|avg|median|min|minimum|max|maximum|count|mittelwert|anzahl|moyenne|media|promedio|gemiddelde';
const SUMMARY_LABEL = new RegExp(`^(?:${TOTALS}|${STATISTICS})\\d*$|total$`);

/** Parses 0, 1, TRUE or FALSE. Returns `undefined` for any other cell. */
export function parseBoolean(cell: string): boolean | undefined {
  if (TRUE.test(cell)) return true;
  return FALSE.test(cell) ? false : undefined;
}

/**
 * Whether a cell could label a summary row: "Total:", "Alpha Total", "Mean". Such a cell can also be data, like the
 * Latin word "sum", so the caller must check the rest of the row.
 */
export function isSummaryRowLabel(cell: string): boolean {
  return SUMMARY_LABEL.test(toColumnKey(cell));
}

/** Returns a function that maps each name to its first spelling, ignoring case and a final "." or ".0". */
export function createNameCanonicalizer(): (name: string) => string {
  const spellings = new Map<string, string>();
  const toKey = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=^\d+)\.0$|\.$/, '');
  return (name) => spellings.getOrInsert(toKey(name), name);
}
