import { hashString, type Token } from './tokens.js';

const MAX_ENTRY_COUNT = 100_000;
const MAX_TEXT_LENGTH = 100;

/** V8 represents a substring of 13 or more characters as a view that retains its whole parent string. */
const copyString = (text: string): string => (text.length < 13 ? text : text.split('').join(''));

/** Memoizes the features of words or names. It is bounded in size, and retains no part of its input. */
export class TokenCache<CachedToken extends Token> {
  readonly #createToken: (text: string) => CachedToken;
  /** Keyed by hash, because a `Map` is slow to compare substring keys. */
  readonly #tokens: Map<number, CachedToken> = new Map();

  constructor(createToken: (text: string) => CachedToken) {
    this.#createToken = createToken;
  }

  get(text: string): CachedToken {
    const hash = hashString(text, 0);
    const cached = this.#tokens.get(hash);
    if (cached?.text === text) return cached;
    if (text.length > MAX_TEXT_LENGTH) return this.#createToken(text);
    if (this.#tokens.size === MAX_ENTRY_COUNT) this.#tokens.clear();
    const token = this.#createToken(copyString(text));
    this.#tokens.set(hash, token);
    return token;
  }
}
