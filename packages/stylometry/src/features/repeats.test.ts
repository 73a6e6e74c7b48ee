import { expect, test } from 'vitest';
import { forged, genuine, repeatWork } from '../fixtures/samples.js';
import { removeRepeats } from './repeats.js';

const getUniqueRanges = (words, start = 0) =>
  removeRepeats({ work: { title: 'Text', words }, start, end: words.length }).map((span) => [span.start, span.end]);

test('keeps a text without long repeats whole', () => {
  expect(getUniqueRanges(genuine.words)).toEqual([[0, 960]]);
  expect(getUniqueRanges([...genuine.words, ...genuine.words.slice(10, 90)])).toEqual([[0, 1040]]);
  expect(getUniqueRanges([])).toEqual([]);
});

test.each([1, 3, 60, 333])('keeps one period of a text with period %i', (period) => {
  const { words } = repeatWork({ words: genuine.words.slice(0, period) }, Math.ceil(1000 / period));
  expect(getUniqueRanges(words)).toEqual([[0, period]]);
});

test.each([0, 1, 49, 77])('removes a repeated passage that starts at word %i', (start) => {
  const words = [...genuine.words, 'α', ...genuine.words.slice(start, start + 100), 'ω', ...forged.words];
  expect(getUniqueRanges(words)).toEqual([
    [0, 961],
    [1061, 2022],
  ]);
});

test('ignores the words before the span', () => {
  expect(getUniqueRanges([...genuine.words, ...genuine.words], 960)).toEqual([[960, 1920]]);
});
