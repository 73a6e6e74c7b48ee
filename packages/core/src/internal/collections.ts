/** The indices that share each key, in order of first appearance. */
export function groupIndices<Key>(keys: ArrayLike<Key>): Map<Key, number[]> {
  return Map.groupBy(range(keys.length), (index) => keys[index]);
}

/** How often each value occurs, in order of first appearance. */
export function countValues<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** At most `count` of the items, evenly spaced from the first to the last. */
export function sampleEvenly<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return range(count).map((index) => items[Math.round((index * (items.length - 1)) / Math.max(1, count - 1))]);
}

/** 0 … count − 1. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** `count` items: the first ones, repeated cyclically if there are too few. */
export function cycle<Item>(items: ArrayLike<Item>, count: number): Item[] {
  return range(count).map((index) => items[index % items.length]);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  transform: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, transform(value, key)]));
}
