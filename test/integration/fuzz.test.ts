import { expect, test } from 'vitest';
import { spawnScript } from './support.js';

const CLEAN_EXIT = { exitStatus: 0, output: '' };

test('mutated text gives a result or a KalamosError, in bounded time and memory', async () => {
  expect(await spawnScript('fuzz-text.ts', []).exited).toEqual(CLEAN_EXIT);
});

test('a model file with a mutated setting or tensor gives a result or a KalamosError', async () => {
  const models = [
    'regressor-1-forest',
    'regressor-1-svr',
    'classifier-1-boosting',
    'transform-1-svd',
    'text-dater-1-both',
  ];
  expect(await spawnScript('fuzz-models.ts', models).exited).toEqual(CLEAN_EXIT);
});
