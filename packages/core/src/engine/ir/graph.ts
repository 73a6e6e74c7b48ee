import { mapValues } from '../../internal/index.js';
import { getDType, type Arrays, type NumericType } from '../arrays.js';
import type { Tensors } from '../tf.js';
import { addNode } from './builder.js';
import { hasOp, sortTopologically, type Node } from './node.js';

/** A pure function of tensors. `updates` are the new values of some of the state. */
export type Computation = (inputs: Tensors, state: Tensors) => { outputs: Tensors; updates?: Tensors };

/** A traced computation. */
export interface Graph {
  outputs: Record<string, Node>;
  updates: Record<string, Node>;
}

export type Signature = Record<string, { shape: readonly number[]; dtype: NumericType }>;

export function getSignature(arrays: Arrays): Signature {
  return mapValues(arrays, (array) => ({ shape: array.shape, dtype: getDType(array) }));
}

export function getRoots({ outputs, updates }: Graph): Node[] {
  return [...Object.values(outputs), ...Object.values(updates)];
}

export function createPlaceholders(op: 'input' | 'state', signature: Signature): Tensors {
  return mapValues(signature, ({ shape, dtype }, name) => addNode(op, [], { name }, shape, dtype));
}

/** For each input that the graph uses as indices, the length of the shortest axis that it indexes. */
export function findIndexBounds(graph: Graph): Map<string, number> {
  const bounds = new Map<string, number>();
  for (const { op, inputs, shape } of sortTopologically(getRoots(graph))) {
    if (op !== 'gather' && op !== 'scatterAdd' && op !== 'replaceRows') continue;
    const bound = op === 'gather' ? inputs[0].shape[1] : shape[op === 'scatterAdd' ? 1 : 0];
    let indices = inputs[1];
    while (indices.op === 'reshape') indices = indices.inputs[0];
    if (!hasOp(indices, 'input')) continue;
    bounds.set(indices.attributes.name, Math.min(bound, bounds.get(indices.attributes.name) ?? Infinity));
  }
  return bounds;
}
