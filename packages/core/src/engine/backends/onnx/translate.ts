import { ONNX_TYPE_CODES, type OnnxGraph } from './builder/index.js';
import { sortTopologically, type ConvolutionWindow, type Node, type Operation } from '../../ir/node.js';

type Source = 'input' | 'state' | 'draw';
/** Lowering has replaced these. */
type Lowered = 'customGradient' | 'convFilter';
type Translated = Exclude<Operation, Source | Lowered>;

/** Appends a primitive to an ONNX graph, given the names of its inputs, and returns the name of its result. */
type Translation<Op extends Operation> = (onnx: OnnxGraph, inputs: string[], node: Node<Op>) => string;

function createDirectTranslation(name: string): Translation<Operation> {
  return (onnx, inputs) => onnx.node(name, inputs);
}

function createReductionTranslation(name: string): Translation<'sum' | 'max'> {
  return (onnx, [x], { attributes }) => onnx.node(name, [x, onnx.integers(attributes.axes)]);
}

const TRANSLATIONS: { [Op in Translated]: Translation<Op> } = {
  constant: (onnx, _, { attributes, shape }) => onnx.constant(attributes.data, shape),

  neg: createDirectTranslation('Neg'),
  abs: createDirectTranslation('Abs'),
  sign: createDirectTranslation('Sign'),
  floor: createDirectTranslation('Floor'),
  exp: createDirectTranslation('Exp'),
  log: createDirectTranslation('Log'),
  sqrt: createDirectTranslation('Sqrt'),
  square: (onnx, [x]) => onnx.node('Mul', [x, x]),
  sin: createDirectTranslation('Sin'),
  cos: createDirectTranslation('Cos'),
  tanh: createDirectTranslation('Tanh'),
  sigmoid: createDirectTranslation('Sigmoid'),
  softplus: createDirectTranslation('Softplus'),
  erf: createDirectTranslation('Erf'),
  relu: createDirectTranslation('Relu'),
  leakyRelu: (onnx, [x], { attributes }) => onnx.node('LeakyRelu', [x], { alpha: { float: attributes.alpha } }),
  // clip(3e38 x, 0, 1) is exact for every normal float32, in one pass, and four times as fast as Greater and Cast.
  step: (onnx, [x]) => onnx.node('HardSigmoid', [x], { alpha: { float: 3e38 }, beta: { float: 0 } }),

  add: createDirectTranslation('Add'),
  sub: createDirectTranslation('Sub'),
  mul: createDirectTranslation('Mul'),
  div: createDirectTranslation('Div'),
  pow: createDirectTranslation('Pow'),
  maximum: createDirectTranslation('Max'),
  minimum: createDirectTranslation('Min'),
  greater: createDirectTranslation('Greater'),
  greaterEqual: createDirectTranslation('GreaterOrEqual'),
  equal: createDirectTranslation('Equal'),
  logicalNot: createDirectTranslation('Not'),
  logicalAnd: createDirectTranslation('And'),
  logicalOr: createDirectTranslation('Or'),
  where: createDirectTranslation('Where'),
  cast: (onnx, [x], { dtype }) => onnx.node('Cast', [x], { to: ONNX_TYPE_CODES[dtype] }),

  reshape: (onnx, [x], { shape }) => onnx.node('Reshape', [x, onnx.integers(shape)], { allowzero: 1 }),
  broadcast: (onnx, [x], { shape }) => onnx.node('Expand', [x, onnx.integers(shape)]),
  transpose: (onnx, [x], { attributes }) => onnx.node('Transpose', [x], { perm: attributes.order }),
  slice(onnx, [x], { attributes: { begin }, shape }) {
    const end = begin.map((start, axis) => start + shape[axis]);
    return onnx.node('Slice', [x, onnx.integers(begin), onnx.integers(end)]);
  },
  pad(onnx, [x], { attributes: { before }, inputs, shape }) {
    const after = before.map((size, axis) => shape[axis] - inputs[0].shape[axis] - size);
    return onnx.node('Pad', [x, onnx.integers([...before, ...after])]);
  },
  concat: (onnx, parts, { attributes }) => onnx.node('Concat', parts, { axis: attributes.axis }),
  gather: (onnx, inputs) => onnx.node('Gather', inputs, { axis: 1 }),
  // ScatterND would be shorter, but its threads race on repeated indices and lose terms.
  scatterAdd(onnx, [x, indices], { inputs, shape, dtype }) {
    const zero = onnx.constant(dtype === 'float32' ? new Float32Array(1) : new Int32Array(1), []);
    const targets = appendIndexGrid(onnx, indices, inputs[0].shape);
    const zeros = onnx.node('Expand', [zero, onnx.integers(shape)]);
    return onnx.node('ScatterElements', [zeros, targets, x], { axis: 1, reduction: 'add' });
  },
  replaceRows: (onnx, [table, indices, rows], { inputs }) =>
    onnx.node('ScatterElements', [table, appendIndexGrid(onnx, indices, inputs[2].shape), rows], { axis: 0 }),

  sum: createReductionTranslation('ReduceSum'),
  max: createReductionTranslation('ReduceMax'),
  argMax: (onnx, [x], { attributes: { axis } }) =>
    onnx.node('Cast', [onnx.node('ArgMax', [x], { axis, keepdims: 0 })], { to: ONNX_TYPE_CODES.int32 }),
  topIndices(onnx, [x], { attributes }) {
    const [, indices] = onnx.nodeWithOutputs(2, 'TopK', [x, onnx.integers([attributes.count])]);
    return onnx.node('Cast', [indices], { to: ONNX_TYPE_CODES.int32 });
  },
  softmax: createDirectTranslation('Softmax'),

  matMul(onnx, [a, b], { attributes: { transposeA, transposeB }, rank }) {
    // ONNX Runtime folds these transposes into the product. With `Gemm` it would also undo `swapMatMulOperands`.
    const swap = (x: string): string => onnx.node('Transpose', [x], { perm: rank === 2 ? [1, 0] : [0, 2, 1] });
    return onnx.node('MatMul', [transposeA ? swap(a) : a, transposeB ? swap(b) : b]);
  },
  conv: (onnx, inputs, { attributes }) => appendChannelsFirst(onnx, 'Conv', inputs, attributes),
  maxPool: (onnx, inputs, { attributes }) =>
    appendChannelsFirst(onnx, 'MaxPool', inputs, attributes, { kernel_shape: attributes.size }),
  convTranspose(onnx, inputs, { attributes, inputs: [, filter], shape }) {
    // The last rows and columns, which no window of a strided convolution reaches.
    const { strides, padding } = attributes;
    const outputPadding = [0, 1].map(
      (axis) => (shape[axis + 1] + padding[2 * axis] + padding[2 * axis + 1] - filter.shape[axis]) % strides[axis],
    );
    return appendChannelsFirst(onnx, 'ConvTranspose', inputs, attributes, { output_padding: outputPadding });
  },
};

/** indices [k] → [..., k, inner], as ScatterElements takes them. The WebGPU provider has Tile for int32, but not Expand. */
function appendIndexGrid(onnx: OnnxGraph, indices: string, shape: readonly number[]): string {
  const column = onnx.node('Reshape', [indices, onnx.integers(shape.map(() => 1).with(-2, -1))]);
  return onnx.node('Tile', [column, onnx.integers(shape.with(-2, 1))]);
}

function appendChannelsFirst(
  onnx: OnnxGraph,
  name: string,
  [x, ...filters]: string[],
  { strides, padding: [top, bottom, left, right] }: ConvolutionWindow,
  attributes: Record<string, number[]> = {},
): string {
  const permute = (value: string, perm: number[]): string => onnx.node('Transpose', [value], { perm });
  const inputs = [permute(x, [0, 3, 1, 2]), ...filters.map((filter) => permute(filter, [3, 2, 0, 1]))];
  return permute(onnx.node(name, inputs, { strides, pads: [top, left, bottom, right], ...attributes }), [0, 2, 3, 1]);
}

export function isSource(node: Node): node is Node<Source> {
  return node.op === 'input' || node.op === 'state' || node.op === 'draw';
}

/**
 * Appends a lowered graph to an ONNX graph, and returns the names of its roots. `declare` names each leaf, as an input or
 * a constant of the ONNX graph.
 */
export function translate<Leaf extends Node>(
  onnx: OnnxGraph,
  roots: readonly Node[],
  isLeaf: (node: Node) => node is Leaf,
  declare: (leaf: Leaf) => string,
): string[] {
  const names = new Map<Node, string>();
  const getName = (node: Node): string => names.get(node)!;
  const append = <Op extends Translated>(node: Node<Op>): string =>
    TRANSLATIONS[node.op](onnx, node.inputs.map(getName), node);
  for (const node of sortTopologically(roots, isLeaf)) {
    names.set(node, isLeaf(node) ? declare(node) : append(node as Node<Translated>));
  }
  return roots.map(getName);
}
