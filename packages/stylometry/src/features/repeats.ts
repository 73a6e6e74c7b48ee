import type { Span } from '../corpus/work.js';
import type { Sample } from './samples.js';

/** Formulae and refrains are shorter than this, and are part of a style. */
const MIN_REPEAT_WORDS = 100;
const MIN_SHINGLE_WORDS = 16;
const HASH_BASE = 0x01000193;

/**
 * The span without its verbatim repeats, which are no additional evidence: every passage of at least 100 words, or a
 * third of a shorter span, that already occurred in it.
 *
 * Rabin–Karp with a sparse index. Only every k-th shingle of k words is indexed, so any repeat of 2k words or more is
 * found, and each match is then extended in both directions.
 */
export function removeRepeats(span: Span): Sample {
  const { work, start, end } = span;
  const { words } = work;
  const minLength = Math.max(2 * MIN_SHINGLE_WORDS, Math.min(MIN_REPEAT_WORDS, Math.floor((end - start) / 3)));
  const shingleLength = minLength >> 1;
  const hashes = computeShingleHashes(span, shingleLength);
  const firstOffsets = new Map<number, number>();
  // A bit filter in front of the map, which most look-ups would miss.
  const isIndexed = new Uint8Array(1 << Math.min(20, 32 - Math.clz32(hashes.length)));
  const mask = isIndexed.length - 1;

  const uniqueSpans: Sample = [];
  let uniqueStart = start;
  for (let offset = 0; offset < hashes.length; offset++) {
    const hash = hashes[offset];
    const firstOffset = isIndexed[hash & mask] ? firstOffsets.get(hash) : undefined;
    if (firstOffset === undefined) {
      if (offset % shingleLength !== 0) continue;
      firstOffsets.set(hash, offset);
      isIndexed[hash & mask] = 1;
      continue;
    }
    const lag = offset - firstOffset;
    let [from, to] = [start + offset, start + offset];
    while (to < end && words[to] === words[to - lag]) to++;
    while (from > uniqueStart && from - lag > start && words[from - 1] === words[from - 1 - lag]) from--;
    if (to - from < minLength) continue;
    if (from > uniqueStart) uniqueSpans.push({ work, start: uniqueStart, end: from });
    uniqueStart = to;
    offset = to - start - 1;
  }
  return uniqueStart < end ? [...uniqueSpans, { work, start: uniqueStart, end }] : uniqueSpans;
}

/** The rolling hash of each `length` consecutive words. It reads only a word's length and first code unit. */
function computeShingleHashes({ work: { words }, start, end }: Span, length: number): Int32Array {
  let leadingFactor = 1;
  for (let power = 0; power < length; power++) leadingFactor = Math.imul(leadingFactor, HASH_BASE);
  const prefixHashes = new Int32Array(end - start + 1);
  for (let offset = 0; offset < end - start; offset++) {
    const word = words[start + offset];
    prefixHashes[offset + 1] = Math.imul(prefixHashes[offset], HASH_BASE) + ((word.charCodeAt(0) << 5) | word.length);
  }
  const hashes = prefixHashes.subarray(0, Math.max(0, prefixHashes.length - length));
  for (let offset = 0; offset < hashes.length; offset++) {
    hashes[offset] = prefixHashes[offset + length] - Math.imul(prefixHashes[offset], leadingFactor);
  }
  return hashes;
}
