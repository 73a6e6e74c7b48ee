import { KalamosError } from '@kalamos/core';

/** An inner join needs this many rows for a correlation to be defined and informative. */
export const MIN_COMMON_HANDS = 3;

/** The key under which spellings of a hand's name match: `KN-124`, `kn 124` and `KN_124` all give `kn 124`. */
export function toHandKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})(?=\d)|[\s_\p{Pd}]+/gu, ' ')
    .trim();
}

/** Returns a function that looks up a hand's value under any spelling of its name. */
export function createHandLookup(
  valuesByHand: Readonly<Record<string, string>> = {},
): (hand: string) => string | undefined {
  const valuesByKey = new Map(Object.entries(valuesByHand).map(([hand, value]) => [toHandKey(hand), value]));
  return (hand) => valuesByKey.get(toHandKey(hand));
}

export interface HandJoin {
  /** For each common hand, its index in the left and in the right list. */
  pairs: [number, number][];
  /** The names that only the left list has, and those that only the right list has. */
  unmatched: [string[], string[]];
}

function indexByKey(names: readonly string[], parameter: string): Map<string, number> {
  const indices = new Map<string, number>();
  names.forEach((name, index) => {
    const firstIndex = indices.getOrInsert(toHandKey(name), index);
    if (firstIndex === index) return;
    throw new KalamosError(
      'INVALID_INPUT',
      `${parameter} has both "${names[firstIndex]}" and "${name}"; expected each hand once.`,
    );
  });
  return indices;
}

function previewNames(names: readonly string[]): string {
  return `"${names.slice(0, 5).join('", "')}"${names.length > 5 ? ', …' : ''}`;
}

/** Joins two lists of hands, which are given by parameter name: `joinHands({ embeddings, features })`. */
export function joinHands(lists: Record<string, readonly string[]>): HandJoin {
  const [[leftName, left], [rightName, right]] = Object.entries(lists);
  const [leftIndices, rightIndices] = [indexByKey(left, leftName), indexByKey(right, rightName)];
  const pairs = [...leftIndices].flatMap(([key, index]): [number, number][] =>
    rightIndices.has(key) ? [[index, rightIndices.get(key)!]] : [],
  );
  if (pairs.length < MIN_COMMON_HANDS) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${leftName} and ${rightName} have ${pairs.length} hands in common; expected at least ${MIN_COMMON_HANDS}. ` +
        `${leftName} has ${previewNames(left)}, and ${rightName} has ${previewNames(right)}.`,
    );
  }
  const leftOnly = left.filter((name) => !rightIndices.has(toHandKey(name)));
  const rightOnly = right.filter((name) => !leftIndices.has(toHandKey(name)));
  return { pairs, unmatched: [leftOnly, rightOnly] };
}
