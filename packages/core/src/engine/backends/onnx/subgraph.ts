import type { NumericArray } from '../../../array/index.js';
import { hasOp, type Node } from '../../ir/node.js';
import { encodeOnnx, OnnxGraph, type Dimension } from './builder/index.js';
import { translate } from './translate.js';

/** The nodes between some roots and some leaves of a lowered graph. */
export interface Subgraph {
  roots: readonly Node[];
  isLeaf: (node: Node) => boolean;
  /** The values of a leaf that never changes, which ONNX Runtime can then fold and prepack. */
  getConstant?: (leaf: Node) => NumericArray | undefined;
  /** Whether a leaf or root is a vector of symbolic length, instead of having its traced shape. */
  isBlock?: (node: Node) => boolean;
  /** The name of an additional first output, which is an empty sequence. */
  sentinelOutput?: string;
}

export interface EncodedSubgraph {
  model: Uint8Array;
  /** The leaves that are not constants, by ONNX input name. */
  inputs: Record<string, Node>;
  /** One for each root. */
  outputNames: string[];
  operatorCount: number;
}

export async function encodeSubgraph(subgraph: Subgraph): Promise<EncodedSubgraph> {
  const { roots, getConstant, isBlock, sentinelOutput } = subgraph;
  const onnx = new OnnxGraph();
  const getShape = (node: Node): Dimension[] => (isBlock?.(node) ? ['length'] : node.shape);
  const isLeaf = (node: Node): node is Node => subgraph.isLeaf(node);
  const inputs: Record<string, Node> = {};
  const valueNames = translate(onnx, roots, isLeaf, (leaf) => {
    const values = getConstant?.(leaf);
    if (values) return onnx.constant(values.data, values.shape);
    const name = `in${onnx.inputs.length}`;
    inputs[name] = leaf;
    return onnx.input(name, leaf.dtype, getShape(leaf));
  });
  if (sentinelOutput) onnx.emptySequenceOutput(sentinelOutput);
  const outputNames = roots.map((root, index) => {
    // An input, a constant or a repeated root needs an Identity node, and so a name of its own.
    const isComputed = !hasOp(root, 'constant') && !subgraph.isLeaf(root) && roots.indexOf(root) === index;
    const name = isComputed ? valueNames[index] : `out${index}`;
    onnx.output(name, valueNames[index], root.dtype, getShape(root));
    return name;
  });
  return { model: await encodeOnnx(onnx), inputs, outputNames, operatorCount: onnx.operations.length };
}
