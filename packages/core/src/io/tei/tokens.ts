import type { XmlElement } from '../xml/index.js';

export interface TextToken {
  kind: 'text';
  /** Whitespace in it separates words. No other token does. */
  text: string;
  /** The nearest `xml:lang`, or `lang` in TEI P4. */
  language?: string;
}

/** One reading of a TEI text, as a flat sequence. */
export type TeiToken =
  | TextToken
  /** `width` is in characters, or null if it is unknown. */
  | { kind: 'gap'; width: number | null }
  /** `unit` is `'lb'`, `'pb'`, `'cb'` or the `unit` of a `milestone`. */
  | { kind: 'milestone'; unit: string; number?: string; isInsideWord: boolean }
  | { kind: 'start' | 'end'; element: XmlElement };

const FINAL_HYPHEN = /(?<=[^\s-])[-\u2010\u2011\u00ad]$/;

/** Collects tokens, and inserts or removes whitespace so that it marks exactly the word boundaries. */
export class TokenWriter {
  readonly tokens: TeiToken[] = [];
  /** The index of the last gap, or of the last text that is not only whitespace. */
  #contentIndex = -1;
  #endsWithHyphen = false;
  /** Whether the next letter would be adjacent to earlier text. */
  #isAdjacent = false;
  /** Whether a word continues across a milestone, so that whitespace is only layout. */
  #isJoining = false;
  /** What the edges of word-level elements since the last text imply for the next letter. */
  #edge: 'separate' | 'join' | undefined;

  get endsWithHyphen(): boolean {
    return this.#endsWithHyphen;
  }

  writeText(rawText: string, language?: string): void {
    const text = this.#isJoining ? rawText.trimStart() : rawText;
    if (text === '') return;
    if (this.#edge === 'separate' && this.#isAdjacent && !this.#isJoining && /^[\p{L}*]/u.test(text)) {
      // The space goes outside any element that starts here: "a [b]", not "a[ b]".
      const index = this.tokens.findLastIndex(({ kind }) => kind !== 'start') + 1;
      this.tokens.splice(index, 0, { kind: 'text', text: ' ' });
    }
    this.tokens.push({ kind: 'text', text, language });
    const content = text.trimEnd();
    if (content !== '') this.#markContent(FINAL_HYPHEN.test(content.slice(-2)));
    this.#isAdjacent = content.length === text.length;
    this.#edge = undefined;
  }

  writeGap(width: number | null): void {
    this.tokens.push({ kind: 'gap', width });
    this.#markContent(false);
    this.#isAdjacent = false;
  }

  /** Marks the edge of a word-level element. It separates two letters, unless a `'join'` at the same position overrides it. */
  markEdge(edge: 'separate' | 'join'): void {
    if (this.#edge !== 'join') this.#edge = edge;
  }

  /** Continues the last word: removes the hyphen and whitespace after it, and any whitespace before the next content. */
  joinWord(): void {
    if (this.#isJoining) return;
    this.#isJoining = true;
    for (const token of this.tokens.slice(Math.max(0, this.#contentIndex))) {
      if (token.kind === 'text') token.text = token.text.trimEnd().replace(FINAL_HYPHEN, '');
    }
  }

  #markContent(endsWithHyphen: boolean): void {
    this.#contentIndex = this.tokens.length - 1;
    this.#endsWithHyphen = endsWithHyphen;
    this.#isJoining = false;
  }
}
