import type { JobOptions } from '@kalamos/core';
import { createScheduler, JOB_OPTIONS, parseOptions } from '@kalamos/core/internal';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { assertDocuments, type DaterInput } from '../inputs/documents.js';
import { listNominatives } from './declension.js';
import { Gazetteer, type KnownName } from './gazetteer.js';
import { NAME_KINDS, type NameKind, type NameLexicon } from './lexicon.js';
import { VoteCounter } from './vote-counter.js';
import { toFragmentKey, isGreek, MAX_NAME_LENGTH, toNameKey, tokenize, type NameToken } from './tokens.js';

const LEXICON_OPTIONS = z.strictObject({ signal: JOB_OPTIONS.signal, onProgress: JOB_OPTIONS.onProgress });

/** The normalized Levenshtein similarity at which a word counts as a form of a listed name. */
const MIN_SIMILARITY: number = 0.55;
/** A lower-case word of this frequency is stored even if it resembles no name, because it can start a sentence. */
const MIN_COMMON_WORD_COUNT: number = 10;
const MIN_FRAGMENT_LENGTH: number = 3;
/** The fraction of a broken word's occurrences that must belong to one name, for it to be completed. */
const MIN_FRAGMENT_FRACTION: number = 0.6;
const MAX_SUFFIX_LENGTH: number = 5;
const MIN_SUFFIX_COUNT: number = 4;

/**
 * Learns a lexicon from documents that list their names. The lists alone suffice. Where a document has its text too,
 * the finder also learns irregular forms, and which capitalized words are not names.
 */
export async function learnNameLexicon(
  documents: readonly DaterInput[],
  options?: Omit<JobOptions, 'seed'>,
): Promise<NameLexicon> {
  const job = parseOptions('learnNameLexicon', LEXICON_OPTIONS, options);
  assertDocuments('documents', documents);
  const lists = { persons: countNames(documents, 'persons'), places: countNames(documents, 'places') };
  const gazetteer = new Gazetteer(lists);
  const { readings, fragments, lowerCaseCounts } = await countWords(documents, gazetteer, job);
  const indices = new Map(gazetteer.names.map((name, index) => [name, index]));

  const forms: NameLexicon['forms'] = [];
  const nameCounts = new Map<string, number>();
  const rewrites = new VoteCounter<string>();
  for (const { key: word, value: name, count } of readings.listModes()) {
    if (name !== gazetteer.findByDeclension(word) || !name) forms.push([word, name ? indices.get(name)! : -1]);
    if (!name) continue;
    nameCounts.set(word, count);
    // An unknown name is a rare one, and rare names decline differently from frequent ones, because more are Egyptian.
    if (name.count <= 2) countSuffixRewrite(rewrites, word, name.key);
  }

  for (const { key: fragment, value: name, count, total } of fragments.listModes()) {
    if (name && count >= 2 && count >= MIN_FRAGMENT_FRACTION * total) forms.push([fragment, indices.get(name)!]);
  }

  const commonWords = [...lowerCaseCounts]
    .filter(([word, count]) => count > (nameCounts.get(word) ?? 0))
    .filter(
      ([word, count]) => count >= MIN_COMMON_WORD_COUNT || nameCounts.has(word) || gazetteer.findByDeclension(word),
    )
    .map(([word]) => word);
  const endings = [...rewrites.listModes()]
    .filter(({ total }) => total >= MIN_SUFFIX_COUNT)
    .map(({ key: suffix, value: rule }): NameLexicon['endings'][number] => [suffix, Number(rule[0]), rule.slice(1)]);
  return { ...lists, forms, commonWords, endings };
}

function countNames(documents: readonly DaterInput[], kind: NameKind): NameLexicon[NameKind] {
  const spellings = new VoteCounter<string>();
  for (const document of documents) {
    for (const name of document[kind] ?? []) spellings.add(toNameKey(name), name);
  }
  return [...spellings.listModes()].map(({ value: spelling, total }) => [spelling, total]);
}

interface WordCounts {
  /** For each capitalized word, which of its documents' names it was, if any. */
  readings: VoteCounter<KnownName | undefined>;
  /** The same for each word that a gap breaks. */
  fragments: VoteCounter<KnownName | undefined>;
  lowerCaseCounts: Map<string, number>;
}

async function countWords(
  documents: readonly DaterInput[],
  gazetteer: Gazetteer,
  job: JobOptions,
): Promise<WordCounts> {
  const scheduler = createScheduler(job);
  const counts: WordCounts = { readings: new VoteCounter(), fragments: new VoteCounter(), lowerCaseCounts: new Map() };
  for (const [done, { text, ...names }] of documents.entries()) {
    if (done === 0 || scheduler.shouldYield())
      await scheduler.yield({ stage: 'learning names', done, total: documents.length });
    if (!text) continue;
    const known = NAME_KINDS.flatMap((kind) =>
      (names[kind] ?? []).map((name) => gazetteer.findExact(toNameKey(name), kind)!),
    );
    const listed = new Map(known.map((name) => [name.key, name]));
    const tokens = tokenize(text, { restorations: 'keep' });
    // Without a list, or without capitals, a text does not show which of its words are names.
    if (listed.size === 0 || !tokens.some(({ isCapitalized }) => isCapitalized)) continue;

    const capitalized = new Set<string>();
    for (let index = 0; index < tokens.length; index++) {
      const { folded, isCapitalized, isStartLost, isEndLost } = tokens[index];
      if (isStartLost || isEndLost || folded.length > MAX_NAME_LENGTH) continue;
      const phrase = isCapitalized ? gazetteer.matchPhrase(tokens, index) : undefined;
      if (phrase) index += phrase.length - 1;
      else if (isCapitalized) capitalized.add(folded);
      else counts.lowerCaseCounts.set(folded, (counts.lowerCaseCounts.get(folded) ?? 0) + 1);
    }
    for (const word of capitalized) counts.readings.add(word, findClosestName(word, listed));

    if (!text.includes('[')) continue;
    for (const token of tokenize(text, { restorations: 'drop' })) {
      const fragment = toFragmentKey(token);
      if (fragment && token.folded.length >= MIN_FRAGMENT_LENGTH) {
        counts.fragments.add(fragment, known.find(createFragmentMatcher(token)));
      }
    }
  }
  await scheduler.yield({ stage: 'learning names', done: documents.length, total: documents.length });
  return counts;
}

function createFragmentMatcher({ folded, isCapitalized, isEndLost }: NameToken): (name: KnownName) => boolean {
  const nominatives = listNominatives(folded).filter((letters) => letters.length >= MIN_FRAGMENT_LENGTH);
  return ({ key }) => {
    if (isCapitalized) return key.startsWith(folded) || nominatives.includes(key);
    return isEndLost ? key.includes(folded) : nominatives.some((end) => key.endsWith(end));
  };
}

function findClosestName(word: string, listed: Map<string, KnownName>): KnownName | undefined {
  const nominatives = listNominatives(word);
  const regular = nominatives.find((key) => listed.has(key));
  if (regular) return listed.get(regular);
  let [closest, best]: [KnownName | undefined, number] = [undefined, MIN_SIMILARITY];
  for (const [key, name] of listed) {
    if (key[0] !== word[0]) continue;
    const similarity = 1 - distance(word, key) / Math.max(word.length, key.length);
    if (similarity >= best) [closest, best] = [name, similarity];
  }
  return closest;
}

/** Votes for the rule `${cutLength}${replacement}` under each suffix of the word that covers the removed letters. */
function countSuffixRewrite(rewrites: VoteCounter<string>, word: string, nominative: string): void {
  if (!isGreek(word)) return;
  let prefixLength = 0;
  while (prefixLength < word.length && word[prefixLength] === nominative[prefixLength]) prefixLength++;
  const cutLength = word.length - prefixLength;
  for (let length = Math.max(cutLength, 1); length <= Math.min(MAX_SUFFIX_LENGTH, word.length - 1); length++) {
    rewrites.add(word.slice(-length), `${cutLength}${nominative.slice(prefixLength)}`);
  }
}
