import { expect, test } from 'vitest';
import { createLabelCanonicalizer, createLabelMatcher } from './label-matching.js';

test('a Greek letter matches its name in any case or variant form', () => {
  const matchLabel = createLabelMatcher(['Sigma', 'Omega', 'Xi', 'β']);
  expect(['σ', 'ς', 'Ϲ', 'ϲ', ' SIGMA'].map(matchLabel)).toEqual(new Array(5).fill('Sigma'));
  expect(['Ω', 'ξ', 'xi', 'Beta', 'Psi'].map(matchLabel)).toEqual(['Omega', 'Xi', 'Xi', 'β', 'Psi']);
});

test('known labels that differ only in case stay distinct', () => {
  expect(['KA', 'ka', 'Ka', 'Α', 'α'].map(createLabelMatcher(['KA', 'ka', 'Α', 'α']))).toEqual([
    'KA',
    'ka',
    'Ka',
    'Α',
    'α',
  ]);
});

test('canonicalization ignores case, except in single characters and logograms', () => {
  const canonicalizeAll = (labels) => labels.split(' ').map(createLabelCanonicalizer()).join(' ');
  expect(canonicalizeAll('Pi pi PI xi Xi Alpha ALPHA')).toBe('Pi Pi Pi xi xi Alpha Alpha');
  expect(canonicalizeAll('KA ka Ka Α α')).toBe('KA ka ka Α α');
});
