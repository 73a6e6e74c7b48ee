export type Dictionary<Value> = Record<string, Value | undefined>;

/** A null-prototype object. Looking up a frequent word is faster than in a `Map`, whose hash chains put early keys last. */
export function createDictionary<Value>(): Dictionary<Value> {
  return Object.create(null) as Dictionary<Value>;
}
