import { KalamosError } from '../../error.js';
import { mapValues } from '../../internal/index.js';
import { isSameShape } from '../arrays.js';
import { toNode } from '../ir/builder.js';
import { createPlaceholders, type Computation, type Graph, type Signature } from '../ir/graph.js';
import { tf } from '../tf.js';
import { trace } from './trace.js';

/** Traces a computation for inputs and a state of the given shapes and types. Boolean outputs become int32. */
export function traceComputation(computation: Computation, inputs: Signature, state: Signature): Graph {
  return trace(() => {
    const { outputs, updates = {} } = computation(
      createPlaceholders('input', inputs),
      createPlaceholders('state', state),
    );
    for (const [name, { shape, dtype }] of Object.entries(updates)) {
      if (!state[name] || !isSameShape(state[name].shape, shape) || state[name].dtype !== dtype) {
        throw new KalamosError('INVALID_INPUT', `The state has no ${dtype} ${name} of shape [${shape.join(', ')}].`);
      }
    }
    return {
      outputs: mapValues(outputs, (output) => toNode(output.dtype === 'bool' ? tf.cast(output, 'int32') : output)),
      updates: mapValues(updates, toNode),
    };
  });
}
