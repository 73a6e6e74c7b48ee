/** The canonical elision mark. */
export const ELISION_MARK = '\u2019';
/** The apostrophes that editions use for elision. */
export const ELISION_MARKS = "'\u2019\u02bc\u1fbd\u1fbf";

/** Any consonant, or a rho that is not word-initial. Neither can carry a smooth breathing. */
const CONSONANT_WITH_BREATHING = '[βγδζθκλμνξπστφχψ]\\u0313|(?<=[\\p{L}\\p{M}])(?:ρ\\u0313|ῤ)';
/** A breathing within two letters marks the start of the next word, in composed or decomposed form. */
const NEXT_WORD = '[αεηοωυ]?(?:[\\u1f00-\\u1f6f\\u1f80-\\u1faf]|[αεηιοωυ][\\u0313\\u0314])';
const BREATHING_AS_ELISION = new RegExp(
  `(?:${CONSONANT_WITH_BREATHING})(?:(?![\\p{L}\\p{M}])|(?=${NEXT_WORD}))`,
  'giu',
);

/** Replaces a smooth breathing that stands for elision (`ἀλλ̓ ἐγώ`, `ἀλλ̓ἐγώ`, `παῤ αὐτοῦ`) with {@link ELISION_MARK}. */
export function normalizeElision(text: string): string {
  if (!text.includes('\u0313') && !text.includes('ῤ')) return text;
  return text.replace(BREATHING_AS_ELISION, (consonant) => consonant.normalize('NFD')[0] + ELISION_MARK);
}
