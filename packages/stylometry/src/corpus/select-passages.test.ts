import { expect, test } from 'vitest';
import { createWork, selectPassages } from './index.js';

const work = createWork('1:1 α β\n1:2 γ\nδ\n1:10 ε\n2:1 ζ\n2:2 η\n10:1 θ');
const selectText = (selection, source = work) => selectPassages(source, selection).words.join('');

test('selects by reference, chapter or range', () => {
  expect(selectText({ include: ['1'] })).toBe('αβγδε');
  expect(selectText({ include: ['1.2-10', '10:01'] })).toBe('γδεθ');
  expect(selectText({ exclude: ['1:10–2:1'] })).toBe('αβγδηθ');
  expect(selectText({ include: ['1-2'], exclude: ['1:2'] })).toBe('αβεζη');
  const plato = createWork('43a α\n43b β\n43c γ\n44a δ\n45a ε');
  expect([selectText({ include: ['43a-b'] }, plato), selectText({ include: ['43c-44'] }, plato)]).toEqual(['αβ', 'γδ']);
  expect(() => selectText({ exclude: ['3:1'] })).toThrow('no passage "3:1"; its references run from 1:1 to 10:1');
  expect(() => selectText({ exclude: ['2:1-1:1'] })).toThrow('no passage');
});

test('records a cut wherever text was removed', () => {
  const selected = selectPassages(selectPassages(work, { exclude: ['1:2'] }), { exclude: ['2:2'] });
  expect(selected).toMatchObject({ words: [...'αβεζθ'], cuts: [2, 4] });
});

test('selects a book of a work that has several', () => {
  expect(selectText({ include: ['1 Cor'] }, createWork('Rom 1:1 α\n1 Cor 1:1 β\n1 Cor 1:2 γ\nGal 1:1 δ'))).toBe('βγ');
});

test('rejects an unknown option', () => {
  expect(() => selectText({ excludes: ['1'] })).toThrow("unknown option 'excludes'");
});
