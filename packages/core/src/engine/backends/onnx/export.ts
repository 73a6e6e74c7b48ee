import { isDeepStrictEqual } from 'node:util';
import { mapValues } from '../../../internal/index.js';
import { KalamosError } from '../../../error.js';
import { encodeOnnx, OnnxGraph, type Dimension, type OnnxInitializer } from './builder/index.js';
import { type Arrays, type NumericType } from '../../arrays.js';
import { getSignature, type Computation } from '../../ir/graph.js';
import { lowerGraph } from '../../passes/lower.js';
import { traceComputation } from '../../tracing/trace-computation.js';
import { exportRewrites } from './rewrites.js';
import { isSource, translate } from './translate.js';

/** The inputs of an exported model. A string in a shape, such as `'batch'`, names a symbolic dimension. */
export type ExportedInputs = Record<string, { shape: readonly Dimension[]; dtype?: NumericType }>;

/** Primes, so that a product of them has one factorization. */
const PLACEHOLDER_SIZES = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157];

/**
 * The bytes of an `.onnx` file, with the state as constants. Tracing fixes every size, so the computation is traced
 * once more for each symbolic dimension, with its size changed. The shape constants that change are computed in the graph.
 */
export async function encodeComputation(
  computation: Computation,
  inputs: ExportedInputs,
  state: Arrays,
): Promise<Uint8Array> {
  const dimensions = [...Object.values(inputs), ...Object.values(state)].flatMap(({ shape }) => shape);
  const symbols = [...new Set(dimensions.filter((size) => typeof size === 'string'))];
  const [changedSize, ...placeholderSizes] = PLACEHOLDER_SIZES.filter((size) => !dimensions.includes(size));
  const sizes = Object.fromEntries(symbols.map((name, index) => [name, placeholderSizes[index]]));

  const onnx = buildGraph(computation, inputs, state, sizes);
  const variants = symbols.map((name) => buildGraph(computation, inputs, state, { ...sizes, [name]: changedSize }));
  const createError = (): KalamosError =>
    new KalamosError(
      'UNSUPPORTED_OPERATION',
      `The model cannot be exported with ${symbols.join(' and ')} as a symbolic dimension: it computes with that size, as a mean over ` +
        'the batch does.',
    );
  if (!variants.every((variant) => isDeepStrictEqual(variant.operations, onnx.operations))) throw createError();

  /** A size as an integer times some symbolic dimensions, given its value in each trace. */
  const factorize = (size: number, changed: number[]): SymbolicSize => {
    const names = symbols.filter((_, index) => changed[index] !== size);
    const factor = names.reduce((rest, name) => rest / sizes[name], size);
    const isProportional = (name: string): boolean =>
      changed[symbols.indexOf(name)] * sizes[name] === size * changedSize;
    if (!Number.isInteger(factor) || !names.every(isProportional)) throw createError();
    return { factor, names };
  };

  const body = onnx.operations.splice(0);
  const renamed = new Map<string, string>();
  for (const [index, { name, data }] of [...onnx.initializers.entries()]) {
    const others = variants.map((variant) => variant.initializers[index].data);
    if (others.every((other) => isDeepStrictEqual(other, data))) continue;
    if (!(data instanceof BigInt64Array)) throw createError();
    const entries = [...data].map((size, axis) => {
      const changed = others.map((other) => Number(other[axis]));
      return appendProduct(onnx, factorize(Number(size), changed));
    });
    renamed.set(name, onnx.node('Concat', entries, { axis: 0 }));
  }
  onnx.operations.push(
    ...body.map((operation) => ({ ...operation, inputs: operation.inputs.map((x) => renamed.get(x) ?? x) })),
  );
  const isUsed = ({ name }: OnnxInitializer): boolean => !renamed.has(name);
  onnx.initializers.push(...onnx.initializers.splice(0).filter(isUsed));
  onnx.outputs.forEach((port, index) => {
    port.shape = port.shape.map((size, axis) => {
      const changed = variants.map((variant) => Number(variant.outputs[index].shape[axis]));
      const { factor, names } = factorize(Number(size), changed);
      return names.length === 0 ? factor : [...(factor === 1 ? [] : [factor]), ...names].join('*');
    });
  });
  return encodeOnnx(onnx);
}

interface SymbolicSize {
  factor: number;
  names: string[];
}

/** A one-element int64 vector, with each symbolic dimension read from the first input that has it. */
function appendProduct(onnx: OnnxGraph, { factor, names }: SymbolicSize): string {
  return names.reduce(
    (product, name) => {
      const input = onnx.inputs.find(({ shape }) => shape.includes(name))!;
      const start = input.shape.indexOf(name);
      return onnx.node('Mul', [product, onnx.node('Shape', [input.name], { start, end: start + 1 })]);
    },
    onnx.integers([factor]),
  );
}

function buildGraph(
  computation: Computation,
  inputs: ExportedInputs,
  state: Arrays,
  sizes: Record<string, number>,
): OnnxGraph {
  const onnx = new OnnxGraph();
  const signature = mapValues(inputs, ({ shape, dtype = 'float32' }, name) => {
    onnx.input(name, dtype, shape);
    return { shape: shape.map((size) => (typeof size === 'string' ? sizes[size] : size)), dtype };
  });
  const { outputs } = lowerGraph(traceComputation(computation, signature, getSignature(state)), exportRewrites);
  const values = translate(onnx, Object.values(outputs), isSource, ({ op, attributes: { name } }) => {
    if (op === 'draw') throw new KalamosError('UNSUPPORTED_OPERATION', 'Random draws cannot be exported: pass inputs.');
    return op === 'input' ? name : onnx.constant(state[name].data, state[name].shape);
  });
  Object.entries(outputs).forEach(([name, { dtype, shape }], index) => onnx.output(name, values[index], dtype, shape));
  return onnx;
}
