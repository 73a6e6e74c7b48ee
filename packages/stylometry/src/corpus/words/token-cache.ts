const SPACE = 32;
/** A slot is `[hash1, hash2, wordCount + 1, value]`. `value` is the id of a single word, or an offset in `#idLists`. */
const SLOT_SIZE = 4;
const EMPTY = 0;
/** The word count of a token that `encodeToken` rejects. */
const REJECTED = -2;

/**
 * Encodes text as word ids, memoizing each whitespace-delimited token in an open-addressing hash table. A `Map` would
 * need a new string for every token, which dominates the cost of reading. Tokens are identified by two 32-bit hashes: a
 * corpus with a million distinct tokens has a collision with probability below 1e-7.
 */
export class TokenCache {
  /** The number of ids appended since the last `flush`. */
  length = 0;
  #ids = new Int32Array(0);
  readonly #encodeToken: (token: string) => number[] | undefined;
  /** The concatenated ids of the tokens that have more than one word. */
  readonly #idLists: number[] = [];
  #slots = new Int32Array(SLOT_SIZE * 256);
  #tokenCount = 0;

  /** `encodeToken` returns the word ids of a token, or `undefined` to reject it. */
  constructor(encodeToken: (token: string) => number[] | undefined) {
    this.#encodeToken = encodeToken;
  }

  /** Appends the word ids of `text`. If a token is rejected, appends nothing and returns false. */
  append(text: string): boolean {
    const textLength = text.length;
    if (this.length + textLength > this.#ids.length) {
      const resized = new Int32Array(2 * (this.length + textLength));
      resized.set(this.#ids);
      this.#ids = resized;
    }
    const ids = this.#ids;
    let { length } = this;
    for (let end = 0; end < textLength; end++) {
      const start = end;
      let hash1 = 0;
      let hash2 = 0;
      for (let unit: number; end < textLength && (unit = text.charCodeAt(end)) > SPACE; end++) {
        hash1 = Math.imul(hash1 ^ unit, 0x01000193);
        hash2 = Math.imul((hash2 ^ (hash2 >>> 15)) + unit, 0x2c1b3c6d);
      }
      if (end === start) continue;
      let offset = this.#findSlot(hash1, hash2);
      if (this.#slots[offset + 2] === EMPTY) offset = this.#insert(hash1, hash2, text.slice(start, end));
      const wordCount = this.#slots[offset + 2] - 1;
      const value = this.#slots[offset + 3];
      if (wordCount === 1) ids[length++] = value;
      else if (wordCount === REJECTED) return false;
      else for (let index = 0; index < wordCount; index++) ids[length++] = this.#idLists[value + index];
    }
    this.length = length;
    return true;
  }

  /** Returns the appended ids as a view, which the next `append` overwrites. */
  flush(): Int32Array {
    const ids = this.#ids.subarray(0, this.length);
    this.length = 0;
    return ids;
  }

  /** Linear probing. Returns the offset of the token's slot, or of the empty slot where it belongs. */
  #findSlot(hash1: number, hash2: number): number {
    const slots = this.#slots;
    const mask = slots.length - SLOT_SIZE;
    let offset = (hash2 ^ (hash2 >>> 16)) & mask;
    while (slots[offset + 2] !== EMPTY && (slots[offset] !== hash1 || slots[offset + 1] !== hash2)) {
      offset = (offset + SLOT_SIZE) & mask;
    }
    return offset;
  }

  #insert(hash1: number, hash2: number, token: string): number {
    if (2 * SLOT_SIZE * ++this.#tokenCount > this.#slots.length) this.#rehash();
    const offset = this.#findSlot(hash1, hash2);
    const ids = this.#encodeToken(token);
    const wordCount = ids?.length ?? REJECTED;
    this.#slots[offset] = hash1;
    this.#slots[offset + 1] = hash2;
    this.#slots[offset + 2] = wordCount + 1;
    this.#slots[offset + 3] = wordCount === 1 ? ids![0] : this.#idLists.length;
    if (wordCount > 1) for (const id of ids!) this.#idLists.push(id);
    return offset;
  }

  #rehash(): void {
    const oldSlots = this.#slots;
    this.#slots = new Int32Array(2 * oldSlots.length);
    for (let source = 0; source < oldSlots.length; source += SLOT_SIZE) {
      if (oldSlots[source + 2] === EMPTY) continue;
      const target = this.#findSlot(oldSlots[source], oldSlots[source + 1]);
      for (let field = 0; field < SLOT_SIZE; field++) this.#slots[target + field] = oldSlots[source + field];
    }
  }
}
