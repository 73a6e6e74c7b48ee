import { KalamosError } from '@kalamos/core';
import { resolveLeiden, type LeidenOptions } from '@kalamos/core/greek';
import { describeType, parseOptions } from '@kalamos/core/internal';
import { z } from 'zod';
import { assertDocuments } from '../inputs/documents.js';
import { Gazetteer, type KnownName } from './gazetteer.js';
import { NAME_KINDS, type NameKind, type NameLexicon, type Names } from './lexicon.js';
import { toFragmentKey, isGreek, MAX_NAME_LENGTH, toNameKey, tokenize, type NameToken } from './tokens.js';

export interface NameFinder {
  /**
   * The persons and places of a Greek text, in the nominative, each once, in order of first appearance. A capitalized
   * word that is not known counts as a person. What an editor restored is ignored by default.
   */
  find(text: string, options?: Pick<LeidenOptions, 'restorations'>): Names;
  /**
   * Normalizes names to the lexicon's spelling, whatever their case ending, accents, capitals, Leiden signs or alphabet.
   * An unknown name is returned unchanged.
   */
  match(names: Partial<Record<NameKind, readonly string[]>>): Names;
}

type FoundName = Pick<KnownName, 'name' | 'kind'>;

const FIND_OPTIONS = z.strictObject({ restorations: z.enum(['drop', 'keep']).optional() });
const LEXICON_FIELDS = ['persons', 'places', 'forms', 'commonWords', 'endings'] as const;
const KEEP_RESTORATIONS: LeidenOptions = { restorations: 'keep' };
const MIN_UNKNOWN_NAME_LENGTH: number = 4;
/** In a text without case distinctions, a shorter word matches by chance too often, unless the name is frequent. */
const MIN_CASELESS_NAME_LENGTH: number = 5;
const MIN_FREQUENT_NAME_COUNT: number = 10;

export function createNameFinder(lexicon: NameLexicon): NameFinder {
  if (!LEXICON_FIELDS.every((field) => Array.isArray(lexicon?.[field]))) {
    throw new KalamosError(
      'INVALID_INPUT',
      `lexicon must be a result of learnNameLexicon; got ${describeType(lexicon)}.`,
    );
  }
  const gazetteer = new Gazetteer(lexicon);
  const forms = new Map<string, KnownName | undefined>(
    lexicon.forms.map(([word, index]) => [word, gazetteer.names[index]]),
  );
  const commonWords = new Set(lexicon.commonWords);
  const endings = new Map(
    lexicon.endings.map(([suffix, cutLength, replacement]) => [suffix, { cutLength, replacement }]),
  );

  const findKnownName = (word: string): KnownName | undefined =>
    forms.has(word) ? forms.get(word) : gazetteer.findByDeclension(word);

  function classifyCased(token: NameToken): FoundName | undefined {
    const { written, folded, isCapitalized, isEndLost } = token;
    const completion = forms.get(toFragmentKey(token) ?? '');
    if (completion || !isCapitalized) return completion;
    if (isEndLost) return forms.has(folded) && !forms.get(folded) ? undefined : gazetteer.findByPrefix(folded);
    if (forms.has(folded)) return forms.get(folded);
    const known = gazetteer.findByDeclension(folded);
    if (known || commonWords.has(folded) || !isGreek(folded)) return known;
    if (folded.length < MIN_UNKNOWN_NAME_LENGTH || folded.length > MAX_NAME_LENGTH) return undefined;
    return gazetteer.findByPhoneticKey(folded) ?? { name: guessNominative(written, folded), kind: 'persons' };
  }

  function classifyCaseless({ folded, isStartLost, isEndLost }: NameToken): KnownName | undefined {
    if (isStartLost || isEndLost || commonWords.has(folded)) return undefined;
    const name = findKnownName(folded);
    return name && (folded.length >= MIN_CASELESS_NAME_LENGTH || name.count >= MIN_FREQUENT_NAME_COUNT)
      ? name
      : undefined;
  }

  function guessNominative(written: string, folded: string): string {
    const letters = written.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];
    for (let start = 1; start < folded.length; start++) {
      const rewrite = endings.get(folded.slice(start));
      if (!rewrite) continue;
      const stem = letters.slice(0, letters.length - rewrite.cutLength).join('');
      return (stem + rewrite.replacement).replaceAll('ς', 'σ').replace(/σ$/, 'ς');
    }
    return letters.join('');
  }

  function matchName(written: string, kind: NameKind): string[] {
    const key = toNameKey(written);
    const known =
      gazetteer.findExact(key, kind) ?? matchWord(toNameKey(resolveLeiden(written, KEEP_RESTORATIONS)), kind);
    if (known) return [known.name];
    const tokens = tokenize(written, KEEP_RESTORATIONS);
    if (tokens.length < 2) return [written];
    const phrase = gazetteer.matchPhrase(tokens, 0);
    if (phrase?.length === tokens.length) return [phrase.name.name];
    // A full name, "Αὐρήλιος Σαραπίων ὁ καὶ Δίδυμος", is split into its parts.
    if (!/\s/.test(written)) return [written];
    const parts = tokens.filter(({ folded, isCapitalized }) => isCapitalized || !commonWords.has(folded));
    const names = parts.map(({ folded }) => matchWord(folded, kind)?.name);
    // In Latin letters one part often sounds Greek by chance, as "Mouse" does in "Mickey Mouse".
    const isKnown = parts.every(({ folded }) => isGreek(folded)) ? names.some(Boolean) : names.every(Boolean);
    return isKnown && names.length > 0 ? names.map((name, index) => name ?? parts[index].written) : [written];
  }

  function matchWord(word: string, kind: NameKind): KnownName | undefined {
    const form = forms.get(word);
    return (
      gazetteer.findExact(word, kind) ??
      (form?.kind === kind ? form : (gazetteer.findByDeclension(word, kind) ?? gazetteer.findByPhoneticKey(word, kind)))
    );
  }

  return {
    find(text, options) {
      if (typeof text !== 'string')
        throw new KalamosError('INVALID_INPUT', `text must be a string; got ${describeType(text)}.`);
      const tokens = tokenize(text, parseOptions('find', FIND_OPTIONS, options));
      const isCased = tokens.some(({ isCapitalized }) => isCapitalized);
      const found = { persons: new Set<string>(), places: new Set<string>() };
      for (let index = 0; index < tokens.length; index++) {
        const token = tokens[index];
        const phrase = token.isCapitalized || !isCased ? gazetteer.matchPhrase(tokens, index) : undefined;
        const name = phrase?.name ?? (isCased ? classifyCased(token) : classifyCaseless(token));
        if (name) found[name.kind].add(name.name);
        if (phrase) index += phrase.length - 1;
      }
      return { persons: [...found.persons], places: [...found.places] };
    },
    match(names) {
      assertDocuments('names', [names]);
      const [persons, places] = NAME_KINDS.map((kind) => [
        ...new Set(names[kind]?.flatMap((name) => matchName(name, kind))),
      ]);
      return { persons, places };
    },
  };
}
