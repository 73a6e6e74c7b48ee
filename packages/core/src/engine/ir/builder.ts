import { createSha256 } from '../../internal/index.js';
import { KalamosError } from '../../error.js';
import { tf, type Tensor } from '../tf.js';
import type { DataType, Node, Operation, Primitives } from './node.js';

/** For some primitives, an equivalent expression to record instead, or undefined to keep the primitive. */
export type Rewrites = { [Op in Operation]?: (node: Node<Op>) => Tensor | undefined };

interface Builder {
  rewrites: Rewrites;
  /** For common subexpression elimination. */
  nodesByKey: Map<string, Node>;
  nextSerial: number;
}

// Tracing is synchronous, so concurrent jobs never share a builder.
let activeBuilder: Builder | undefined;
let nextId = 0;

export function withBuilder<Result>(rewrites: Rewrites, body: () => Result): Result {
  const outer = activeBuilder;
  activeBuilder = { rewrites, nodesByKey: new Map(), nextSerial: 0 };
  try {
    return body();
  } finally {
    activeBuilder = outer;
  }
}

function getBuilder(): Builder {
  if (activeBuilder) return activeBuilder;
  throw new KalamosError('UNSUPPORTED_OPERATION', 'Layers and gradients work only in a function that an engine runs.');
}

/** A number that is unique in this graph, for nodes that must not be merged. */
export function takeSerial(): number {
  return getBuilder().nextSerial++;
}

export function toNode(tensor: Tensor): Node {
  if ('op' in tensor) return tensor as Node;
  throw new KalamosError(
    'UNSUPPORTED_OPERATION',
    'A tensor made outside the traced function cannot be traced. Pass its values as an input.',
  );
}

/** Records one primitive, after rewriting it, and returns its node. */
export function addNode<Op extends Operation>(
  op: Op,
  tensors: readonly Tensor[],
  attributes: Primitives[Op],
  shape: readonly number[],
  dtype: DataType = toNode(tensors[0]).dtype,
): Node {
  const { nodesByKey, rewrites } = getBuilder();
  const inputs = tensors.map(toNode);
  const key = JSON.stringify([op, inputs.map(({ id }) => id), attributes, shape, dtype], hashConstantData);
  let result = nodesByKey.get(key);
  if (!result) {
    // This tensor is not registered with tfjs's engine, so the host program's scopes and memory counts are untouched.
    const tensor = new tf.Tensor([...shape], dtype, {}, nextId++);
    const node = Object.assign(tensor, { op, inputs, attributes, dtype, dispose: () => undefined }) as Node<Op>;
    result = toNode(rewrites[op]?.(node) ?? node);
    nodesByKey.set(key, result);
  }
  return result;
}

function hashConstantData(_key: string, value: unknown): unknown {
  if (!(value instanceof Float32Array || value instanceof Int32Array)) return value;
  return createSha256().update(value).digest('base64');
}
