import type { Tensor } from '../tf.js';

export type DataType = 'float32' | 'int32' | 'bool';

/** Strides are [vertical, horizontal]; padding is [top, bottom, left, right]. */
export interface ConvolutionWindow {
  strides: [number, number];
  padding: [number, number, number, number];
}

/** A grid of windows: their size, their count along each axis, their strides and their padding. */
export interface WindowGrid extends ConvolutionWindow {
  size: [number, number];
  count: [number, number];
}

const UNARY_OPERATIONS = [
  ...['neg', 'abs', 'sign', 'floor', 'exp', 'log', 'sqrt', 'square', 'sin', 'cos'],
  ...['tanh', 'sigmoid', 'softplus', 'erf', 'relu', 'step', 'logicalNot'],
] as const;
const BINARY_OPERATIONS = [
  ...['add', 'sub', 'mul', 'div', 'pow', 'maximum', 'minimum'],
  ...['greater', 'greaterEqual', 'equal', 'logicalAnd', 'logicalOr'],
] as const;

export type UnaryOperation = (typeof UNARY_OPERATIONS)[number];
export type BinaryOperation = (typeof BINARY_OPERATIONS)[number];
type NoAttributes = Record<string, never>;

/**
 * The primitives, with their attributes. Each tfjs kernel is traced into these, and only these need a gradient and a
 * translation for each backend.
 */
export interface Primitives extends Record<UnaryOperation | BinaryOperation, NoAttributes> {
  input: { name: string };
  state: { name: string };
  draw: { name: string; distribution: 'uniform' | 'normal' };
  constant: { data: Float32Array | Int32Array };
  /** The identity on its first input. `gradient` returns the gradients of the other inputs. */
  customGradient: { serial: number; gradient: (upstream: Tensor) => Tensor[] };
  leakyRelu: { alpha: number };
  where: NoAttributes;
  cast: NoAttributes;
  reshape: NoAttributes;
  /** Repeats axes of size 1. The rank stays. */
  broadcast: NoAttributes;
  transpose: { order: number[] };
  slice: { begin: number[] };
  pad: { before: number[] };
  concat: { axis: number };
  /** x [outer, n, inner], indices [k] → [outer, k, inner] */
  gather: NoAttributes;
  /** x [outer, k, inner], indices [k] → [outer, n, inner], the adjoint of gather */
  scatterAdd: NoAttributes;
  /** table [n, width], indices [k], rows [k, width] → [n, width] */
  replaceRows: NoAttributes;
  /** Reductions keep their axes, with size 1. */
  sum: { axes: number[] };
  max: { axes: number[] };
  argMax: { axis: number };
  /** The indices of the `count` largest values along the last axis, in descending order of value. */
  topIndices: { count: number };
  /** Over the last axis. */
  softmax: NoAttributes;
  /** Two matrices, or two batches of equal size. */
  matMul: { transposeA: boolean; transposeB: boolean };
  /** x [n, h, w, c], filter [r, s, c, k] → y [n, h', w', k] */
  conv: ConvolutionWindow;
  /** y, filter → the shape of x */
  convTranspose: ConvolutionWindow;
  /** x, y → the shape of the filter */
  convFilter: ConvolutionWindow;
  maxPool: WindowGrid;
}

export type Operation = keyof Primitives;

/** A symbolic tensor. Ids increase in order of creation, so a node's inputs have lower ones. */
export interface Node<Op extends Operation = Operation> extends Tensor {
  readonly op: Op;
  readonly inputs: readonly Node[];
  readonly attributes: Primitives[Op];
  readonly dtype: DataType;
}

const ELEMENTWISE_OPERATIONS = new Set<Operation>([
  ...UNARY_OPERATIONS,
  ...BINARY_OPERATIONS,
  'leakyRelu',
  'where',
  'cast',
]);

export function isElementwise(node: Node): boolean {
  return ELEMENTWISE_OPERATIONS.has(node.op);
}

export function hasOp<Op extends Operation>(node: Node, op: Op): node is Node<Op> {
  return node.op === op;
}

/** The roots and their ancestors, inputs first. The traversal stops at each node for which `isLeaf` is true. */
export function sortTopologically(roots: Iterable<Node>, isLeaf: (node: Node) => boolean = () => false): Node[] {
  const visited = new Set(roots);
  for (const node of visited) {
    if (!isLeaf(node)) for (const input of node.inputs) visited.add(input);
  }
  return [...visited].sort((a, b) => a.id - b.id);
}
