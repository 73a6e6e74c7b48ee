import { expect, test } from 'vitest';
import { chunkWork, createWork } from './index.js';

const work = createWork('1:1 α β γ\n1:2 δ ε\n2:1 ζ η θ ι');

test('chunks overlap by half and carry their references', () => {
  expect(chunkWork(work, { size: 4, minWords: 3 })).toEqual([
    { start: 0, end: 4, from: '1:1', to: '1:2', words: [...'αβγδ'] },
    { start: 2, end: 6, from: '1:1', to: '2:1', words: [...'γδεζ'] },
    { start: 4, end: 8, from: '1:2', to: '2:1', words: [...'εζηθ'] },
    { start: 6, end: 9, from: '2:1', to: '2:1', words: [...'ηθι'] },
  ]);
});

test('a work shorter than minWords has no chunks', () => {
  expect(chunkWork(work)).toEqual([]);
});

test('rejects invalid arguments', () => {
  expect(() => chunkWork(work, { size: 4, minWords: 5 })).toThrow('minWords (5) must not exceed size (4)');
  expect(() => chunkWork(work, { step: 2 })).toThrow("unknown option 'step'");
  expect(() => chunkWork('α β')).toThrow('work must hold works');
});
