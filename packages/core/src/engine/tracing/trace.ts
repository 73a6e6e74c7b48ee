import { KalamosError } from '../../error.js';
import { tf, type Tensor } from '../tf.js';
import { gradients, withGradient } from '../autodiff/gradients.js';
import { imageKernels } from './image-kernels.js';
import { mathKernels } from './math-kernels.js';
import type { DataType } from '../ir/node.js';
import { withBuilder, type Rewrites } from '../ir/builder.js';
import { shapeKernels } from './shape-kernels.js';
import { constant } from '../ir/shape-ops.js';

type Kernel = (inputs: never, attrs: never) => Tensor | Tensor[];
type CustomGradient = (...inputsThenSave: unknown[]) => {
  value: Tensor;
  gradFunc: (upstream: Tensor, saved: Tensor[]) => Tensor | Tensor[];
};

const kernels: Record<string, Kernel | undefined> = { ...mathKernels, ...shapeKernels, ...imageKernels };

/**
 * Overrides of the methods of tfjs's engine through which all of its operations go. Tracing this way registers no
 * backend, kernel or gradient, all of which are global and belong to the host program.
 */
const engineOverrides = {
  runKernel(name: string, inputs: never, attrs: never): Tensor | Tensor[] {
    const kernel = kernels[name];
    if (kernel) return kernel(inputs, attrs);
    throw new KalamosError(
      'UNSUPPORTED_OPERATION',
      `The tfjs operation ${name} cannot be traced. Write it with these: ${Object.keys(kernels).sort().join(', ')}.`,
    );
  },

  makeTensor: (values: ArrayLike<number>, shape: number[], dtype: DataType = 'float32'): Tensor =>
    constant(values, shape, dtype),

  gradients(body: () => Tensor, xs: Tensor[], upstream?: Tensor | null): { value: Tensor; grads: Tensor[] } {
    const value = body();
    return { value, grads: gradients(value, xs, upstream ?? undefined) };
  },

  customGrad:
    (body: CustomGradient) =>
    (...inputs: Tensor[]): Tensor => {
      let saved: Tensor[] = [];
      const { value, gradFunc } = body(...inputs, (tensors: Tensor[]) => (saved = tensors));
      return withGradient(value, inputs, (upstream) => [gradFunc(upstream, saved)].flat());
    },

  read: createUnsupportedStub('data or array', 'a traced tensor has no values yet. Return it as an output'),
  readSync: createUnsupportedStub('dataSync or arraySync', 'a traced tensor has no values yet. Return it as an output'),
  makeVariable: createUnsupportedStub('variable', 'what changes between runs belongs in the state'),
};

function createUnsupportedStub(operation: string, reason: string): () => never {
  return () => {
    throw new KalamosError('UNSUPPORTED_OPERATION', `The tfjs operation ${operation} cannot be traced: ${reason}.`);
  };
}

/** Runs tfjs code so that each operation records a graph node instead of computing. */
export function trace<Result>(body: () => Result, rewrites: Rewrites = {}): Result {
  const engine = tf.engine();
  const ownDescriptors = Object.getOwnPropertyDescriptors(engine);
  Object.assign(engine, engineOverrides);
  try {
    return withBuilder(rewrites, body);
  } finally {
    for (const name of Object.keys(engineOverrides)) {
      if (Object.hasOwn(ownDescriptors, name)) Object.defineProperty(engine, name, ownDescriptors[name]);
      else Reflect.deleteProperty(engine, name);
    }
  }
}
