import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { WordFeatureExtractor } from './word-features.js';

test('a repeated passage adds no token, and only the bigram that joins its copies', () => {
  const extractor = new WordFeatureExtractor();
  const words = ['Ἀπολλώνιος', 'Ζήνωνι', 'χαίρειν'];
  const [once, repeated] = [words, Array(10).fill(words).flat()].map((text) => extractor.extract(text));
  expect(repeated.tokens).toEqual(once.tokens);
  expect([once.pairs.length, repeated.pairs.length]).toEqual([4, 5]);
});

test('the cache does not retain the texts that its words were sliced from', () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const measureMemory = () => (collectGarbage(), process.memoryUsage().heapUsed + process.memoryUsage().external);
  const extractor = new WordFeatureExtractor();
  const before = measureMemory();
  // 100 texts of 1 MB each.
  for (let index = 0; index < 100; index++) {
    const text = `${'α'.repeat(index)}καταγεγραμμένος ${' '.repeat(500_000)}`;
    extractor.extract(text.match(/\S+/g));
  }
  expect(measureMemory() - before).toBeLessThan(10e6);
  expect(extractor.extract(['καταγεγραμμένος']).tokens).toHaveLength(1);
});
