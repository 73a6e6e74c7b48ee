import type { NumericArray } from '../../../array/index.js';
import { sortTopologically, hasOp, isElementwise, type Node } from '../../ir/node.js';
import { compileInPlace, type InPlaceProgram } from './in-place-program.js';
import type { NativeRuntime } from './runtime/index.js';

/**
 * An optimizer's update is ten elementwise operations, and ONNX Runtime fuses none: on a large weight, each would go
 * through main memory. So large updates run separately from the rest of the step, one cache-sized block at a time, in place.
 */

const MIN_ELEMENTS = 2 ** 21;
const BLOCK_ELEMENTS = 2 ** 19;

/** The updates of one size, as an elementwise function of arrays of that size and of scalars. */
export interface BlockUpdate {
  updates: Record<string, Node>;
  leaves: Node[];
}

export function findBlockUpdates(updates: Record<string, Node>): BlockUpdate[] {
  const large = Object.entries(updates).filter(([, node]) => node.size >= MIN_ELEMENTS && isBlockwise(node));
  return [...new Set(large.map(([, node]) => node.size))].flatMap((size) => {
    const group = Object.fromEntries(large.filter(([, node]) => node.size === size));
    const nodes = sortTopologically(Object.values(group), (node) => !isBlockwise(node));
    const leaves = nodes.filter((node) => !isBlockwise(node));
    const isSafe = leaves.every(({ dtype }) => dtype !== 'bool') && isSafeInPlace(group, nodes);
    return isSafe ? [{ updates: group, leaves }] : [];
  });
}

function isBlockwise(node: Node): boolean {
  return (
    isElementwise(node) && node.rank > 0 && node.inputs.every(({ size, rank }) => size === node.size || rank === 0)
  );
}

/** An array can be overwritten only if every reader of its old value is an ancestor of its new value, and so runs first. */
function isSafeInPlace(updates: Record<string, Node>, nodes: Node[]): boolean {
  return Object.entries(updates).every(([name, update]) => {
    const ancestors = new Set(sortTopologically([update], (node) => !isBlockwise(node)));
    const readsState = (node: Node): boolean =>
      node.inputs.some((x) => hasOp(x, 'state') && x.attributes.name === name);
    return nodes.every((node) => !isBlockwise(node) || !readsState(node) || ancestors.has(node));
  });
}

export async function compileBlockUpdate(runtime: NativeRuntime, { updates }: BlockUpdate): Promise<InPlaceProgram> {
  const roots = Object.values(updates);
  const program = await compileInPlace(runtime, {
    roots,
    isLeaf: (node) => !isBlockwise(node),
    isBlock: (node) => node.rank > 0,
  });
  return {
    ...program,
    async run(getFeed, targets) {
      for (let start = 0; start < roots[0].size; start += BLOCK_ELEMENTS) {
        const sliceBlock = (array: NumericArray): NumericArray => {
          if (array.shape.length === 0) return array;
          const data = array.data.subarray(start, start + BLOCK_ELEMENTS);
          return { shape: [data.length], data };
        };
        await program.run((leaf) => sliceBlock(getFeed(leaf)), targets.map(sliceBlock));
      }
    },
  };
}
