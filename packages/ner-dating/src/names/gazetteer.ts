import { listNominatives } from './declension.js';
import { NAME_KINDS, type NameKind, type NameLexicon } from './lexicon.js';
import { toPhoneticKey } from './phonetic-key.js';
import { toNameKey, type NameToken } from './tokens.js';

export interface KnownName {
  name: string;
  key: string;
  kind: NameKind;
  count: number;
}

/** The weight of an exact match, relative to a name of which the word could be an oblique case. */
const NOMINATIVE_WEIGHT: number = 3;
const MIN_PHONETIC_LENGTH: number = 5;
const MIN_PREFIX_LENGTH: number = 5;
/** The fraction of attestations that one completion of a broken word must have. */
const MIN_COMPLETION_FRACTION: number = 0.8;

/** The known names, indexed for lookup by declension, phonetic key and prefix. */
export class Gazetteer {
  /** The persons, then the places, in the lexicon's order. */
  readonly names: KnownName[];
  readonly #byKey: Map<string, KnownName[]>;
  readonly #phrasesByFirstWord: Map<string, KnownName[]>;
  #byPhoneticKey?: Map<string, KnownName[]>;
  #byPrefix?: Map<string, KnownName[]>;

  constructor(lexicon: Pick<NameLexicon, NameKind>) {
    this.names = NAME_KINDS.flatMap((kind) =>
      lexicon[kind].map(([name, count]) => ({ name, key: toNameKey(name), kind, count })),
    );
    this.#byKey = Map.groupBy(this.names, ({ key }) => key);
    const phrases = this.names.filter(({ key }) => key.includes(' '));
    this.#phrasesByFirstWord = Map.groupBy(phrases, ({ key }) => normalizeItacism(key.split(' ')[0]));
  }

  findExact(key: string, kind: NameKind): KnownName | undefined {
    return this.#byKey.get(key)?.find((name) => name.kind === kind);
  }

  /** The likeliest name of which a folded word is a case. */
  findByDeclension(word: string, kind?: NameKind): KnownName | undefined {
    return findMostFrequent(listNominatives(word), this.#byKey, kind);
  }

  /** As `findByDeclension`, for a word that is misspelt or transliterated. */
  findByPhoneticKey(word: string, kind?: NameKind): KnownName | undefined {
    // Identifiers such as nam_112 have no phonetic key, and must not match nam_12.
    if (word.length < MIN_PHONETIC_LENGTH || /[^a-zα-ω ]/.test(word)) return undefined;
    this.#byPhoneticKey ??= Map.groupBy(this.names, ({ key }) => toPhoneticKey(key));
    return findMostFrequent(listNominatives(word).map(toPhoneticKey), this.#byPhoneticKey, kind);
  }

  /** The completion of a word that a lacuna truncates, if one candidate dominates by frequency. */
  findByPrefix(prefix: string): KnownName | undefined {
    if (prefix.length < MIN_PREFIX_LENGTH) return undefined;
    this.#byPrefix ??= Map.groupBy(this.names, ({ key }) => key.slice(0, MIN_PREFIX_LENGTH));
    const candidates = new Set([
      ...(this.#byPrefix.get(prefix.slice(0, MIN_PREFIX_LENGTH)) ?? []).filter(({ key }) => key.startsWith(prefix)),
      ...listNominatives(prefix).flatMap((key) => this.#byKey.get(key) ?? []),
    ]);
    const total = [...candidates].reduce((sum, { count }) => sum + count, 0);
    return [...candidates].find(({ count }) => count >= MIN_COMPLETION_FRACTION * total);
  }

  /** The longest name of several words, such as Σοκνοπαίου Νῆσος, that begins at `tokens[start]`. */
  matchPhrase(tokens: readonly NameToken[], start: number): { name: KnownName; length: number } | undefined {
    let best: { name: KnownName; length: number } | undefined;
    for (const first of listNominatives(tokens[start].folded)) {
      for (const name of this.#phrasesByFirstWord.get(normalizeItacism(first)) ?? []) {
        const words = name.key.split(' ');
        const isBetter = !best || (words.length - best.length || name.count - best.name.count) > 0;
        if (isBetter && words.every((word, offset) => offset === 0 || matchesWord(tokens[start + offset], word))) {
          best = { name, length: words.length };
        }
      }
    }
    return best;
  }
}

/** Ἀρσινοείτης is Ἀρσινοΐτης. */
function normalizeItacism(word: string): string {
  return word.replaceAll('ει', 'ι');
}

function matchesWord(token: NameToken | undefined, word: string): boolean {
  if (!token) return false;
  return listNominatives(token.folded).includes(word) || (token.isEndLost && word.startsWith(token.folded));
}

/** The most frequent name under any of `keys`, of which the first is the uninflected word. */
function findMostFrequent(keys: string[], index: Map<string, KnownName[]>, kind?: NameKind): KnownName | undefined {
  let best: KnownName | undefined;
  let bestWeight = 0;
  keys.forEach((key, position) => {
    for (const name of index.get(key) ?? []) {
      const weight = name.count * (position === 0 ? NOMINATIVE_WEIGHT : 1);
      if (weight > bestWeight && (!kind || name.kind === kind)) [best, bestWeight] = [name, weight];
    }
  });
  return best;
}
