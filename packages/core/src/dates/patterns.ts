/** The form that all date patterns match: lower case without accents, with ASCII digits, spaces and hyphens. */
export function normalizeDate(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A regular expression source for one of `alternatives` as a whole word, with an optional period. */
export function matchWord(alternatives: string): string {
  return `(?:${alternatives})(?!\\p{L})\\.?`;
}

/** As `matchWord`, with each space standing for an optional period and space: `b c` matches "bc" and "b. c.". */
export function matchAbbreviation(alternatives: string): string {
  return matchWord(alternatives.replaceAll(' ', '\\.? ?'));
}
