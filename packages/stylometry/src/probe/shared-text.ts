import { KalamosError } from '@kalamos/core';
import { foldGreek } from '@kalamos/core/greek';
import { countValues } from '@kalamos/core/internal';
import { formatWorkName, type Work } from '../corpus/work.js';

const SHINGLE_WORDS = 8;
const MAX_CONTAINMENT = 0.5;

/**
 * Rejects a work that shares more than half of its shingles with an anchor. A copy or excerpt would make the anchors look
 * more alike than an author's works are. Borrowing, such as that of Ephesians from Colossians, is far below the limit.
 */
export function assertNoSharedText(anchors: readonly Work[], targets: readonly Work[]): void {
  const foldedWords = new Map<string, string>();
  const anchorIndicesByShingle = new Map<string, number[]>();
  const anchorShingleCounts: number[] = [];
  [...anchors, ...targets].forEach((work, workIndex) => {
    const isAnchor = workIndex < anchors.length;
    const shingles = extractShingles(work.words.map((word) => foldedWords.getOrInsertComputed(word, foldGreek)));
    const sharedCounts = countValues(shingles.flatMap((shingle) => anchorIndicesByShingle.get(shingle) ?? []));
    for (const [anchorIndex, sharedCount] of sharedCounts) {
      if (sharedCount <= MAX_CONTAINMENT * Math.min(shingles.length, anchorShingleCounts[anchorIndex])) continue;
      throw new KalamosError(
        'INVALID_INPUT',
        `The ${isAnchor ? 'anchor' : 'target'} ${formatWorkName(work)} and the anchor ${formatWorkName(anchors[anchorIndex])} are ` +
          'largely the same text. Remove one of them.',
      );
    }
    if (!isAnchor) return;
    anchorShingleCounts.push(shingles.length);
    for (const shingle of shingles) anchorIndicesByShingle.getOrInsertComputed(shingle, () => []).push(workIndex);
  });
}

/** Content-defined sampling: a shingle starts only after a three-letter word, so every copy selects the same ones. */
function extractShingles(words: readonly string[]): string[] {
  const shingles = new Set([words.join(' ')]);
  for (let start = 1; start + SHINGLE_WORDS <= words.length; start++) {
    if (words[start - 1].length === 3) shingles.add(words.slice(start, start + SHINGLE_WORDS).join(' '));
  }
  return [...shingles];
}
