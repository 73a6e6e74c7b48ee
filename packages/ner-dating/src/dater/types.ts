import type { DateResult } from '@kalamos/core/estimates';
import type { Basis } from '../inputs/documents.js';

/** A name or word that moved a date. Its effect is measured by occlusion: dating the document again without it. */
export interface Evidence {
  text: string;
  kind: 'person' | 'place' | 'word';
  /** The years by which it moves the estimate; positive is later. A word that only narrows the date has a shift of 0. */
  shift: number;
  /** The total variation distance between the distributions with and without it, from 0 to 1. */
  strength: number;
  /** The number of training documents that have it. With 0, it acts through its character n-grams. */
  documents: number;
}

/**
 * The status is `'no-evidence'` if too little of the document is known to the model, and `'unfamiliar'` if it is unlike
 * the training documents. In both cases `year` is null, and `reason` gives the measured value and the limit.
 */
export type TextDateEstimate = DateResult & {
  /** The fields of the document that were read. */
  basis: Basis;
  /** Strongest first. */
  evidence: Evidence[];
  /**
   * Whether a training document has the same three or more words or names. The estimate then recalls that document's
   * date, and does not confirm it. Null for a dater that was saved in format version 1.
   */
  inTrainingSet: boolean | null;
};
