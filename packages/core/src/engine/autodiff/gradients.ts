import { tf, type Tensor } from '../tf.js';
import { VJP_RULES, sumToShape } from './vjp-rules.js';
import { sortTopologically, type Node, type Operation } from '../ir/node.js';
import { addNode, toNode, takeSerial } from '../ir/builder.js';

/**
 * The gradient of Σ y · upstream with respect to each of `xs`, which may be any tensors that y was computed from. It is zero for
 * a tensor that y does not depend on. The results can be differentiated again.
 */
export function gradients(y: Tensor, xs: readonly Tensor[], upstream: Tensor = tf.onesLike(y)): Tensor[] {
  const nodes = sortTopologically([toNode(y)]);
  const dependent = new Set(xs);
  for (const node of nodes) {
    if (node.dtype === 'float32' && node.inputs.some((input) => dependent.has(input))) dependent.add(node);
  }
  const cotangents = new Map<Tensor, Tensor>([[y, upstream]]);
  for (const node of nodes.reverse()) {
    const dy = cotangents.get(node);
    if (!dy || !node.inputs.some((input) => dependent.has(input))) continue;
    applyVjpRule(node, dy).forEach((gradient, index) => {
      const input = node.inputs[index];
      if (!gradient || !dependent.has(input)) return;
      const [accumulated, term] = [cotangents.get(input), sumToShape(gradient, input.shape)];
      cotangents.set(input, accumulated ? tf.add(accumulated, term) : term);
    });
  }
  return xs.map((x) => cotangents.get(x) ?? tf.zerosLike(x));
}

function applyVjpRule<Op extends Operation>(node: Node<Op>, dy: Tensor): (Tensor | undefined)[] {
  return VJP_RULES[node.op]?.(dy, node, ...node.inputs) ?? [];
}

/** `value`, with `gradient` as its vector–Jacobian product for `inputs`. No gradient flows to any other tensor. */
export function withGradient(value: Tensor, inputs: Tensor[], gradient: (upstream: Tensor) => Tensor[]): Tensor {
  return addNode('customGradient', [value, ...inputs], { serial: takeSerial(), gradient }, value.shape);
}

/** The identity, with a zero gradient. */
export function stopGradient(x: Tensor): Tensor {
  return withGradient(x, [], () => []);
}
