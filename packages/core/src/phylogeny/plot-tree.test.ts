import { expect, test } from 'vitest';
import { palette } from '../plots/index.js';
import { createTree } from './fixtures/trees.js';
import { plotTree } from './plot-tree.js';

test('escapes markup in labels', async () => {
  expect(await plotTree(createTree(['a', '<script>']))).toContain('&lt;script&gt;');
});

test('no two groups share a color', async () => {
  const svg = await plotTree(createTree([...'abcdefghijklmn']), { groupOf: (label) => label });
  const fills = [...svg.matchAll(/<text [^>]*fill="(#\w+)"/g)].map(([, fill]) => fill);
  expect(fills).toEqual(palette);
});
