import type { LengthRange } from './lacunae.js';

export interface RestorationQuery {
  /** The text up to the gap, with or without Leiden signs. The rest of the document helps, so pass all of it. */
  before: string;
  after: string;
  /** The number of letters and spaces in the gap, at most 30. */
  length: number | LengthRange;
}

/** The fields that a restorer reads. A `TextDocument` has them. */
export interface RestorerInput {
  id?: string;
  /** In Unicode, with or without Leiden signs. */
  text?: string;
  /** For each `…` of `text`, its width in letters, or null if that is unknown. */
  gaps?: readonly (number | null)[];
  /** The text in the editor's spelling, which is read instead of `text`. */
  regularized?: { text: string };
}

/** An occurrence of a candidate in a training document. */
export interface RestorationParallel {
  id: string;
  /** The document's normalized text on each side of the candidate. */
  before: string;
  after: string;
  /** The number of symbols around the candidate that are the same in the query. */
  contextLength: number;
}

export interface RestorationCandidate {
  /** Normalized: lower case, no diacritics, σ for every sigma, and one space between words. */
  text: string;
  /** The whole words, accented where they are known, with `text` in square brackets: `Αὐρ[ηλί]ου`. */
  reading: string;
  probability: number;
  /** Up to three. Always empty for a compact restorer, which holds no texts. */
  parallels: RestorationParallel[];
}

export interface Restoration {
  status: 'restored' | 'no-evidence' | 'unfamiliar';
  /** Why there are no candidates. Absent if `status` is `'restored'`. */
  reason?: string;
  /** Best first. Empty unless `status` is `'restored'`. */
  candidates: RestorationCandidate[];
}

/** The restoration of one lacuna of an edition. */
export interface GapRestoration extends Restoration {
  /** The offset of the lacuna's notation in the edition's text. */
  offset: number;
  /** The searched number of letters, without spaces. Null if it is unknown. */
  width: LengthRange | null;
  /** Up to 40 characters on each side, with the Leiden signs resolved. */
  before: string;
  after: string;
}
