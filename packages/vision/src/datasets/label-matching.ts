import { createNameCanonicalizer } from '@kalamos/core/tables';

const GREEK_LETTERS = [...'αβγδεζηθικλμνξοπρστυφχψω'];
const GREEK_LETTER_NAMES =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );

function toLabelKey(label: string): string {
  // NFKC maps variant forms such as ϲ and ϑ to the standard letters.
  const folded = label.trim().normalize('NFKC').toLowerCase().replace(/^ς$/, 'σ');
  return GREEK_LETTER_NAMES[GREEK_LETTERS.indexOf(folded)] ?? folded;
}

/** Returns the 0-based index in the Greek alphabet of a letter or its name, or −1 for any other label. */
export function getGreekLetterIndex(label: string): number {
  return GREEK_LETTER_NAMES.indexOf(toLabelKey(label));
}

/**
 * Returns a function that maps each label to the first spelling seen of it, ignoring case. Case stays significant in
 * single characters (Α and α) and in logograms (KA and ka in Linear B).
 */
export function createLabelCanonicalizer(): (label: string) => string {
  const canonicalize = createNameCanonicalizer();
  const isLogogram = (label: string): boolean =>
    label.length === 2 && label === label.toUpperCase() && getGreekLetterIndex(label) < 0;
  return (label) => (label.length === 1 || isLogogram(label) ? label : canonicalize(label));
}

/** Returns a function that maps a label to the only equivalent one of `knownLabels`, such as `xi` and `ξ` to `Xi`. */
export function createLabelMatcher(knownLabels: Iterable<string>): (label: string) => string {
  const labelsByKey = Map.groupBy(new Set(knownLabels), toLabelKey);
  return (label) => {
    const matches = labelsByKey.get(toLabelKey(label));
    return matches?.length === 1 ? matches[0] : label;
  };
}
