export type { Character, CharacterMatrix, CharacterValue } from './character-matrix.js';
export { annotateSupport, consensusTree } from './consensus.js';
export { distanceTree, TREE_METHODS, type TreeMethod } from './distance-tree.js';
export { rootAtMidpoint } from './midpoint.js';
export { parseNexusMatrix, readNexusMatrix } from './nexus-matrix.js';
export { plotTree, type TreePlotOptions } from './plot-tree.js';
export { toNewick, toNexus } from './serialize.js';
export { listLeafLabels, MAX_LEAVES, type Tree } from './tree.js';
