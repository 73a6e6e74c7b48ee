import { expect, test } from 'vitest';
import { createWork } from '../corpus/index.js';
import { frequencyTable } from './frequency-table.js';

const works = [createWork('β α καὶ καί ἐγώ α'), createWork('α γ γ')];

test('ranks features by count, and ties by first appearance', () => {
  expect(frequencyTable(works, { size: 3 })).toEqual({
    features: ['α', 'και', 'γ'],
    frequencies: [
      [2 / 6, 2 / 6, 0],
      [1 / 3, 0, 2 / 3],
    ],
  });
});

test('culls features by document frequency', () => {
  expect(frequencyTable(works, { culling: 1 }).features).toEqual(['α']);
  expect(() => frequencyTable(works, { n: 2, culling: 1 })).toThrow(/none is in 100% of the texts/);
});

test('forms no word n-gram across a stop word or a cut', () => {
  expect(frequencyTable(works, { n: 2, stopWords: ['ΚΑΙ'] }).features).toEqual(['β α', 'εγω α', 'α γ', 'γ γ']);
  expect(frequencyTable([{ ...works[1], cuts: [1] }], { n: 2 }).features).toEqual(['γ γ']);
});

test('forms character n-grams across spaces', () => {
  expect(frequencyTable([works[1]], { unit: 'characters', n: 3 })).toEqual({
    features: [' γ ', ' α ', 'α γ', 'γ γ'],
    frequencies: [[0.4, 0.2, 0.2, 0.2]],
  });
});

test('counts words that are keys of Object.prototype', () => {
  expect(frequencyTable([createWork('constructor toString')]).features).toEqual(['constructor', 'tostring']);
});
