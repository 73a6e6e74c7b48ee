import { expect, test } from 'vitest';
import { createTree } from './fixtures/trees.js';
import { tokenizeCommands } from './nexus-tokens.js';
import { toNewick, toNexus } from './serialize.js';

test('Newick quotes labels with punctuation or underscores', () => {
  expect(toNewick(createTree(["it's (a):1;", 'A_b', '<script>']))).toBe("('it''s (a):1;','A_b','<script>');");
});

test('labels with quotes, markup and formula signs round-trip through NEXUS', () => {
  const labels = ['117', "it's; END;", '<b>[x]</b>', '=1+1', 'a_b (c),d'];
  const commands = tokenizeCommands(toNexus(createTree(labels)), 'tree');
  const getOperands = (keyword) =>
    commands
      .find(([{ text }]) => text === keyword)
      .slice(1)
      .map(({ text }) => text);
  expect(getOperands('TAXLABELS')).toEqual(labels);
  expect(getOperands('TRANSLATE').filter((_, index) => index % 3 === 1)).toEqual(labels);
  expect(getOperands('TREE').join('')).toBe('tree1=(1,2,3,4,5)');
});

test('rejects an argument that is not a tree', () => {
  expect(() => toNewick(Promise.resolve())).toThrow(/children array; got Promise/);
});
