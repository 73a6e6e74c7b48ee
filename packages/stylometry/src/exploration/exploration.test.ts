import { describe, expect, test } from 'vitest';
import { createWork } from '../corpus/index.js';
import oracle from '../fixtures/oracle.json';
import { closeToAll, forged, genuine, getWorksBy, ORACLE_FEATURES, prose } from '../fixtures/samples.js';
import { bootstrapConsensus } from './consensus.js';
import { distanceTable } from './distances.js';
import { zeta } from './zeta.js';

describe.each(['burrows', 'cosine', 'minmax'])('the %s distance', (measure) => {
  test('matches SciPy', () => {
    const { distances } = distanceTable(prose, { measure, features: ORACLE_FEATURES });
    expect(distances[0]).toEqual(closeToAll(oracle[measure], 10));
  });

  test('is 0 between identical texts', () => {
    expect(distanceTable([genuine, genuine], { measure }).distances.flat()).toEqual([0, 0, 0, 0]);
    expect(distanceTable([genuine, genuine, forged], { measure }).distances[0][1]).toBeCloseTo(0, 12);
  });
});

test("the consensus tree has a clade for each author's works", async () => {
  const { tree, newick, treeCount } = await bootstrapConsensus(prose, { sizes: [50, 500, 1000] });
  const listLeaves = (node) => (node.children.length > 0 ? node.children.flatMap(listLeaves) : [node.label]);
  const listClades = (node) => [listLeaves(node).sort(), ...node.children.flatMap(listClades)];
  for (const author of ['Alpha', 'Beta', 'Gamma', 'Delta']) {
    expect(listClades(tree)).toContainEqual(getWorksBy(author).map(({ title }) => `${author}, ${title}`));
  }
  // 500 and 1,000 both exceed the vocabulary, and count as one size.
  expect(treeCount).toBe(20);
  expect(newick).toContain("'Alpha, History'");
});

test('Zeta is the difference of document proportions', () => {
  const input = { primary: createWork('α β α γ α β δ'), secondary: createWork('γ β γ γ') };
  expect(zeta(input, { segmentWords: 2 })).toMatchObject({
    preferred: [
      { feature: 'α', zeta: 1 },
      { feature: 'β', primary: 2 / 3, secondary: 1 / 2 },
    ],
    avoided: [{ feature: 'γ', zeta: expect.closeTo(-2 / 3, 12) }],
  });
  expect(() => zeta(input)).toThrow(/shorter than one segment of 500/);
});
