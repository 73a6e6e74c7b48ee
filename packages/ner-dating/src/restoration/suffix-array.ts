import { BREAK } from './alphabet.js';

/** The longest n-gram. Suffixes are sorted by this many symbols. */
export const MAX_ORDER = 32;

const INSERTION_SORT_LIMIT = 12;

/**
 * The offsets of the suffixes of `symbols`, in lexicographic order of their first {@link MAX_ORDER} symbols, by MSD radix
 * sort. A suffix ends at its first {@link BREAK}, which must also be the last symbol. Empty suffixes are omitted.
 */
export function sortSuffixes(symbols: Uint8Array, alphabetSize: number): Int32Array {
  const offsets = new Int32Array(symbols.length);
  let suffixCount = 0;
  for (let offset = 0; offset < symbols.length; offset++) {
    if (symbols[offset] !== BREAK) offsets[suffixCount++] = offset;
  }
  const [keys, buffer] = [new Uint8Array(suffixCount), new Int32Array(suffixCount)];
  const cursorsByDepth = Array.from({ length: MAX_ORDER }, () => new Int32Array(alphabetSize));

  function isGreater(first: number, second: number, startDepth: number): boolean {
    for (let depth = startDepth; depth < MAX_ORDER; depth++) {
      const symbol = symbols[first + depth];
      if (symbol !== symbols[second + depth]) return symbol > symbols[second + depth];
      if (symbol === BREAK) break;
    }
    return false;
  }

  function sortByInsertion(start: number, end: number, depth: number): void {
    for (let index = start + 1; index < end; index++) {
      const offset = offsets[index];
      let target = index;
      for (; target > start && isGreater(offsets[target - 1], offset, depth); target--) {
        offsets[target] = offsets[target - 1];
      }
      offsets[target] = offset;
    }
  }

  function sortBucket(start: number, end: number, depth: number): void {
    if (depth === MAX_ORDER) return;
    if (end - start <= INSERTION_SORT_LIMIT) return sortByInsertion(start, end, depth);
    const cursors = cursorsByDepth[depth].fill(0);
    let maxKey = 0;
    for (let index = start; index < end; index++) keys[index] = symbols[offsets[index] + depth];
    for (let index = start; index < end; index++) {
      cursors[keys[index]]++;
      maxKey = Math.max(maxKey, keys[index]);
    }
    for (let key = 0, total = start; key <= maxKey; key++) {
      const count = cursors[key];
      cursors[key] = total;
      total += count;
    }
    for (let index = start; index < end; index++) buffer[cursors[keys[index]]++] = offsets[index];
    for (let index = start; index < end; index++) offsets[index] = buffer[index];
    for (let key = BREAK + 1; key <= maxKey; key++) {
      if (cursors[key] - cursors[key - 1] > 1) sortBucket(cursors[key - 1], cursors[key], depth + 1);
    }
  }

  sortBucket(0, suffixCount, 0);
  return offsets.subarray(0, suffixCount);
}
