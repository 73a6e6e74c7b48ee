import { hasOp, type Node } from '../ir/node.js';
import { addNode, type Rewrites } from '../ir/builder.js';
import { broadcast, gatherStatic, reshape } from '../ir/shape-ops.js';
import { maxPoolByWindows } from '../ir/window-ops.js';
import { tf, type Tensor } from '../tf.js';

/** Rewrites that apply to every backend. */
export const simplifications: Rewrites = {
  customGradient: ({ inputs: [value] }) => value,
  reshape: ({ inputs: [x], shape }) => (hasOp(x, 'reshape') ? reshape(x.inputs[0], shape) : undefined),
  add: deferBroadcast,
  sub: deferBroadcast,
  mul: deferBroadcast,
  div: deferBroadcast,
  neg: deferBroadcast,
  scatterAdd: lowerScatterToGathers,
  maxPool: maxPoolByWindows,
};

/** The gradient of a sum broadcasts a small tensor. Arithmetic broadcasts implicitly, so the broadcast can follow it. */
export function deferBroadcast(node: Node): Tensor | undefined {
  if (!node.inputs.some((input) => hasOp(input, 'broadcast'))) return undefined;
  const sources = node.inputs.map((input) => (hasOp(input, 'broadcast') ? input.inputs[0] : input));
  const shape = sources.map((source) => source.shape).reduce(tf.backend_util.assertAndGetBroadcastShape);
  return broadcast(addNode(node.op, sources, node.attributes, shape), node.shape);
}

const MAX_GATHERS = 16;

/**
 * With constant indices, each element of the result can gather its own terms: one gather for the first term of
 * every element, one for the second, and so on. Gathers run in parallel, which scatters cannot do safely.
 */
function lowerScatterToGathers({ inputs: [x, indices], shape }: Node): Tensor | undefined {
  if (!hasOp(indices, 'constant')) return undefined;
  const termCounts = new Int32Array(shape[1]);
  const gatherIndices: Int32Array[] = [];
  indices.attributes.data.forEach((target, source) => {
    const termIndex = termCounts[target]++;
    if (termIndex <= MAX_GATHERS) (gatherIndices[termIndex] ??= new Int32Array(shape[1]).fill(-1))[target] = source;
  });
  return gatherIndices.length > MAX_GATHERS
    ? undefined
    : tf.addN(gatherIndices.map((sources) => gatherStatic(x, sources, 1)));
}
