/** Counts the values seen for each key. */
export class VoteCounter<Value> {
  readonly #counts: Map<string, Map<Value, number>> = new Map();

  add(key: string, value: Value): void {
    const counts = this.#counts.getOrInsertComputed(key, () => new Map());
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }

  /** Each key with its most frequent value, the first seen on a tie. `total` counts all values of the key. */
  *listModes(): Generator<{ key: string; value: Value; count: number; total: number }> {
    for (const [key, counts] of this.#counts) {
      const [value, count] = counts.entries().reduce((best, entry) => (entry[1] > best[1] ? entry : best));
      yield { key, value, count, total: counts.values().reduce((sum, votes) => sum + votes) };
    }
  }
}
