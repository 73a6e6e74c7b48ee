const GREEK: string = 'αβγδεζηθικλμνξοπρστυφχψω';
const LATIN: readonly string[] = 'a b g d e z e t i k l m n x o p r s t u p k ps o'.split(' ');

/**
 * A phonetic key of a folded name, in Latin letters. It is equal for the spellings that scribes confuse (ει and ι,
 * αι and ε, ο and ω, θ and τ, single and double letters) and for transliterations: Πτολεμαῖος, Ptolemaios, Ptolemaeus.
 */
export function toPhoneticKey(folded: string): string {
  return folded
    .replace(/γ(?=[γκχ])/g, 'n')
    .replace(/[α-ω]/g, (letter) => LATIN[GREEK.indexOf(letter)] ?? letter)
    .replace(/^(.*(?:[^aeo]|ae))us$/, '$1os')
    .replace(/[hcfjyv]/g, (letter) => ({ c: 'k', f: 'p', j: 'i', y: 'u', v: 'u' })[letter] ?? '')
    .replace(/a[ie]/g, 'e')
    .replace(/ei/g, 'i')
    .replace(/ou/g, 'u')
    .replace(/(.)\1+/g, '$1');
}
