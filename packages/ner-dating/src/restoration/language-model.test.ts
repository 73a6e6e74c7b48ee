import { createRandom } from '@kalamos/core/random';
import { expect, test } from 'vitest';
import { Alphabet, BREAK } from './alphabet.js';
import { searchFillers, toSymbols } from './beam-search.js';
import { Corpus } from './corpus.js';
import { LanguageModel } from './language-model.js';
import { NgramTrie } from './ngram-trie.js';
import { MAX_ORDER } from './suffix-array.js';

const random = createRandom(1);
const words = ['αβ', 'βαγ', 'γγα', 'αβγαβ', '…'];
const texts = Array.from({ length: 60 }, () => Array.from({ length: 12 }, () => words[random.integer(5)]).join(' '));
const allTexts = [...texts, 'δ'.repeat(80)];
const alphabet = Alphabet.fit(allTexts);
const corpus = Corpus.build(
  allTexts,
  allTexts.map((_, index) => String(index)),
  alphabet,
);
const trie = await NgramTrie.build(corpus, {});
const query = alphabet.encode('αβ βα…γγα αβ…');
const readText = (model, text) =>
  alphabet.encode(text).reduce((state, symbol) => model.advance(state, symbol), model.initialState);

test('the suffix array is in the order of a comparison sort', () => {
  const keys = Array.from(corpus.suffixes, (offset) =>
    String.fromCharCode(...corpus.symbols.subarray(offset, offset + MAX_ORDER)).replace(/\0.*/s, ''),
  );
  expect(keys).toEqual(keys.toSorted());
  expect(new Set(corpus.suffixes).size).toBe(corpus.symbols.filter((symbol) => symbol !== BREAK).length);
});

test.each(['α', 'αβ β', 'γγα γγα αβ', 'δδδ'])('the range of %j has each of its occurrences', (pattern) => {
  const [start, end] = corpus.matchPrefixes(alphabet.encode(pattern))[pattern.length - 1];
  expect(end - start).toBe(allTexts.join('…').match(new RegExp(`(?=${pattern})`, 'g')).length);
});

test.each(Object.entries({ corpus, trie }))('the distributions of the adapted %s sum to 1', (_, ngrams) => {
  const model = LanguageModel.adapt(ngrams, alphabet.size, query, 5);
  for (const context of ['', 'αβ β', 'γγα γγα αβ', 'βββ', 'δ'.repeat(40)]) {
    const state = readText(model, context);
    const probabilities = [...model.computeDistribution(state)];
    expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1, 10);
    expect(model.computeProbability(state, 2)).toBeCloseTo(probabilities[2], 12);
  }
});

test('the trie approximates the corpus model on shared n-grams', () => {
  const [expected, actual] = [corpus, trie].map((ngrams) => {
    const model = new LanguageModel(ngrams, alphabet.size);
    return [...model.computeDistribution(readText(model, 'γα αβ'))];
  });
  for (const [symbol, probability] of expected.entries())
    expect(Math.abs(actual[symbol] - probability)).toBeLessThan(0.1);
});

test('the trie has no long n-gram of a single document, however often it repeats', () => {
  const getMatchedOrder = (ngrams) => readText(new LanguageModel(ngrams, alphabet.size), 'δ'.repeat(20))[0].order;
  expect([corpus, trie].map(getMatchedOrder)).toEqual([20, 7]);
});

test('an excluded document has no n-grams', () => {
  expect(corpus.excludeDocuments([texts.length]).matchPrefixes(alphabet.encode('δ'))).toEqual([]);
});

test('beam search scores follow the chain rule', () => {
  const model = LanguageModel.adapt(corpus, alphabet.size, query, 5);
  const gap = {
    before: alphabet.encode('αβ βα'),
    after: alphabet.encode('γγα αβ'),
    length: { min: 1, max: 3 },
    countsSpaces: true,
  };
  const scores = [...searchFillers(model, gap, 20)];
  expect(scores.length).toBeGreaterThan(5);
  for (const [filler, score] of scores) {
    const text = `αβ βα${alphabet.decode(toSymbols(filler))}γγα αβ`;
    const logProbabilities = [...alphabet.encode(text)].map((symbol, offset) =>
      Math.log(model.computeProbability(readText(model, text.slice(0, offset)), symbol)),
    );
    expect(score).toBeCloseTo(
      logProbabilities.reduce((sum, value) => sum + value),
      8,
    );
  }
});
