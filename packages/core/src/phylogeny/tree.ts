import { KalamosError } from '../error.js';
import { assertArray, assertWithinLimit, describeType } from '../internal/index.js';

/** A node with its descendants. Leaves have a label and no children. */
export interface Tree {
  label?: string;
  /** The length of the branch to the parent. */
  length?: number;
  /** In a consensus or bootstrap tree, the fraction of trees that contain the branch to the parent. */
  support?: number;
  children: Tree[];
}

export const MAX_LEAVES = 1000;

export function assertTree(tree: Tree): void {
  if (Array.isArray(tree?.children)) return;
  throw new KalamosError('INVALID_INPUT', `tree must be an object with a children array; got ${describeType(tree)}.`);
}

/** Returns the leaf labels in depth-first order. */
export function listLeafLabels(tree: Tree): string[] {
  assertTree(tree);
  return tree.children.length === 0 ? [tree.label ?? ''] : tree.children.flatMap(listLeafLabels);
}

/** Requires between 1 and `MAX_LEAVES` distinct labels. */
export function validateLeafLabels(labels: readonly string[]): void {
  assertArray('labels', labels);
  assertWithinLimit('leaves', labels.length, MAX_LEAVES, 'Build the tree of a subset.');
  if (labels.length === 0) throw new KalamosError('INVALID_INPUT', 'A tree needs at least one leaf.');
  const duplicate = labels.find((label, index) => labels.indexOf(label) !== index);
  if (duplicate !== undefined) {
    throw new KalamosError('INVALID_INPUT', `Two leaves are labelled "${duplicate}"; leaf labels must be unique.`);
  }
}
