import { expect, test } from 'vitest';
import { findEras, parseEra } from './eras.js';

test('parseEra accepts a label and nothing else', () => {
  const labels = ['BC', 'b.c.e.', '(v. Chr.)', 'π.Χ.', 'A.D.', 'ap. J.-C.', '250 BC', 'BCH', 'Ptolemaic', ''];
  expect(labels.map(parseEra)).toEqual(['BCE', 'BCE', 'BCE', 'BCE', 'CE', 'CE', ...Array(4).fill(undefined)]);
});

test('findEras matches whole words only', () => {
  expect(findEras('30BC – AD 14')).toEqual(['BCE', 'CE']);
  expect(findEras('ABC, Greece, Hadrian')).toEqual([]);
});
