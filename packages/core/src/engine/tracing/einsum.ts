import { countElements } from '../../array/index.js';
import { KalamosError } from '../../error.js';
import { reshape, transpose } from '../ir/shape-ops.js';
import { tf, type Tensor } from '../tf.js';

/** A tensor with one subscript letter for each axis. */
interface Operand {
  tensor: Tensor;
  labels: string[];
}

/** Contracts the operands from left to right, each pair as one batched product. Like tfjs, it has no `...` or diagonals. */
export function traceEinsum(equation: string, tensors: readonly Tensor[]): Tensor {
  const [inputTerms, outputTerm] = equation.replace(/\s/g, '').split('->');
  const terms = inputTerms.split(',').map((term) => [...term]);
  const outputLabels = [...(outputTerm ?? '')];
  const sizes = new Map(
    terms.flatMap((labels, index) => labels.map((label, axis) => [label, tensors[index]?.shape[axis]])),
  );
  const isValid =
    /^[a-z,\s]*->[a-z\s]*$/i.test(equation) &&
    terms.length === tensors.length &&
    [...terms, outputLabels].every((labels) => new Set(labels).size === labels.length) &&
    outputLabels.every((label) => sizes.has(label)) &&
    terms.every((labels, index) => labels.map((label) => sizes.get(label)).join() === tensors[index].shape.join());
  if (!isValid) {
    const shapes = tensors.map(({ shape }) => `[${shape.join(', ')}]`).join(', ');
    throw new KalamosError(
      'INVALID_INPUT',
      `einsum cannot apply '${equation}' to the shapes ${shapes}. Expected '->' and distinct letters in each term.`,
    );
  }

  const getSizes = (labels: string[]): number[] => labels.map((label) => sizes.get(label)!);
  /** Sums over the axes that no group lists, and then merges the axes of each group into one. */
  const arrange = ({ tensor, labels }: Operand, ...groups: string[][]): Tensor => {
    const order = groups.flat();
    const kept = labels.filter((label) => order.includes(label));
    const summed = tf.sum(
      tensor,
      labels.flatMap((label, axis) => (order.includes(label) ? [] : axis)),
    );
    const permuted = transpose(
      summed,
      order.map((label) => kept.indexOf(label)),
    );
    return reshape(
      permuted,
      groups.map((group) => countElements(getSizes(group))),
    );
  };
  const operands = tensors.map((tensor, index): Operand => ({ tensor, labels: terms[index] }));
  const result = operands.reduce((left, right, index) => {
    const needed = new Set([...outputLabels, ...terms.slice(index + 1).flat()]);
    const shared = left.labels.filter((label) => right.labels.includes(label));
    const [batch, inner] = [true, false].map((isNeeded) => shared.filter((label) => needed.has(label) === isNeeded));
    const [rows, columns] = [left, right].map(({ labels }) =>
      labels.filter((label) => needed.has(label) && !shared.includes(label)),
    );
    const product = tf.matMul(arrange(left, batch, rows, inner), arrange(right, batch, inner, columns));
    const labels = [...batch, ...rows, ...columns];
    return { tensor: reshape(product, getSizes(labels)), labels };
  });
  return arrange(result, ...outputLabels.map((label) => [label]));
}
