/**
 * The ending of a nominative, then the endings that replace it in the other cases, all folded (no accents, σ only).
 * The classical paradigms are extended by those of Egyptian names (Πασῆμις, Πασήμιος; Πατοῦς, Πατοῦτος) and the
 * late spellings (-ις for -ιος).
 */
const PARADIGMS: readonly string[] = [
  'οσ: ου ω ωι ον ε οι ων οισ ουσ ο',
  'ιοσ: ισ ιν ι',
  'ον: ου ω ωι',
  'ιον: ιν',
  'ησ: ου η ηι ην α ουσ ει ι ητοσ ητι ητα ειουσ ηουσ εουσ αι ων αισ ασ',
  'κλησ: κλεουσ κλειουσ κληουσ κλεα',
  'ασ: ου α αι αν ατοσ ατι ατα αδοσ αδι αδα αντοσ αντι αντα',
  'α: ασ ησ αι η ηι αν ων οισ',
  'η: ησ ηι ην',
  'αι: ων αισ ασ',
  'οι: ων οισ ουσ',
  'ισ: ιοσ εωσ εοσ ει ι ιν ιδοσ ιδι ιδα ιδων ιτοσ ιτι ιτα ιου ιω',
  'ευσ: εωσ εουσ ειουσ ηουσ εοσ ει ι εα ευ ευν ευτοσ ευτι ευτα εων ευσι',
  'υσ: υοσ υι υν υτοσ υτι υτα εωσ',
  'ουσ: ου ουν ουτοσ ουτι ουτα ουντοσ ουντι ουντα',
  'ωσ: ω ωι ων ωτοσ ωτι ωτα',
  'ω: ουσ οι ουν',
  'ν: νοσ νι να',
  'ων: ονοσ ονι ονα οντοσ οντι οντα ωντοσ ωντι ωντα',
  'ην: ενοσ ενι ενα',
  'ρ: ροσ ρι ρα ρων',
  'ωρ: οροσ ορι ορα ορων',
  'ξ: κοσ κι κα γοσ γι γα χοσ χι χα',
  'ψ: ποσ πι πα βοσ βι βα',
  'ησ: εντοσ εντι εντα',
];

const MAX_ENDING_LENGTH: number = 7;
const MIN_STEM_LENGTH: number = 2;

let nominativeEndings: Map<string, string[]> | undefined;

function indexParadigms(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const paradigm of PARADIGMS) {
    const [nominative, ...others] = paradigm.split(/:? /);
    for (const ending of others) index.getOrInsertComputed(ending, () => []).push(nominative);
  }
  return index;
}

/** The candidate nominatives of a folded word, the word itself first. Most are not attested. */
export function listNominatives(word: string): string[] {
  nominativeEndings ??= indexParadigms();
  const nominatives = [word];
  for (let length = Math.min(MAX_ENDING_LENGTH, word.length - MIN_STEM_LENGTH); length > 0; length--) {
    for (const ending of nominativeEndings.get(word.slice(-length)) ?? []) {
      nominatives.push(word.slice(0, -length) + ending);
    }
  }
  return nominatives;
}
