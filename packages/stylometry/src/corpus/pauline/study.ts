import { KalamosError } from '@kalamos/core';
import { toWorkArray, type Work } from '../work.js';

const UNDISPUTED_LETTERS = [
  'Romans',
  '1 Corinthians',
  '2 Corinthians',
  'Galatians',
  'Philippians',
  '1 Thessalonians',
  'Philemon',
];

/** The Neural Scribe's approximate fraction of scholars who reject each letter. Hebrews is its control. */
const REJECTION_RATES: Record<string, number> = {
  Colossians: 0.4,
  '2 Thessalonians': 0.5,
  Ephesians: 0.6,
  '1 Timothy': 0.8,
  '2 Timothy': 0.8,
  Titus: 0.8,
  Hebrews: 1,
};

/** The input of `sigmaProbe` for the Pauline study, from the books of the New Testament under their English titles. */
export function paulineStudy(books: readonly Work[]): {
  anchors: Work[];
  targets: Work[];
  rejectionRates: Record<string, number>;
} {
  const toKey = (title: string): string => title.toLowerCase().replace(/[\s_-]/g, '');
  const findBook = (title: string): Work => {
    const matches = toWorkArray(books, 'books').filter((book) => toKey(book.title) === toKey(title));
    if (matches.length === 1) return { ...matches[0], title };
    throw new KalamosError(
      'INVALID_INPUT',
      `paulineStudy: books must hold one work titled ${title}; got ${matches.length}.`,
    );
  };
  return {
    anchors: UNDISPUTED_LETTERS.map(findBook),
    targets: Object.keys(REJECTION_RATES).map(findBook),
    rejectionRates: { ...REJECTION_RATES },
  };
}
