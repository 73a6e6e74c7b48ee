import { listLeafLabels, parseNexusMatrix, toNewick } from '@kalamos/core/trees';
import { expect, test } from 'vitest';
import { synthesizeHands } from '../glyphs/synthetic.js';
import { handTree } from './tree.js';

const listNodes = (node) => [node, ...node.children.flatMap(listNodes)];

test('a tree of glyphs recovers the synthetic schools', async () => {
  const { glyphs } = await synthesizeHands({ handsPerGroup: 2, tabletsPerHand: 4, glyphsPerTablet: 6, signs: 8 });
  const supported = listNodes(await handTree(glyphs)).filter(({ support }) => support > 0.9);
  const clades = supported.map((node) =>
    listLeafLabels(node)
      .map((hand) => hand.at(-2))
      .join(''),
  );
  expect(clades).toEqual(expect.arrayContaining(['AA', 'BB', 'CC']));
});

test('a tree of characters has high support where they agree, and about a third where they tie', async () => {
  const buildNewick = async (rows) =>
    toNewick(await handTree(parseNexusMatrix(`BEGIN DATA; DIMENSIONS NCHAR=3; MATRIX ${rows};`)));
  expect(await buildNewick('w 000 x 00? y 111 z 111')).toMatch(/\([wx]:[^,]+,[wx]:[^)]+\)(?:1|0\.9)/);
  expect(await buildNewick('w 000 x 000 y 000 z 000')).toMatch(/\)0\.[234]/);
});
