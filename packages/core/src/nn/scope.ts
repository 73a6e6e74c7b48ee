import { KalamosError } from '../error.js';
import { isSameShape } from '../engine/arrays.js';
import { stopGradient, tf, type Tensor, type Tensors } from '../engine/index.js';
import type { Initializer } from './initializers.js';

/** A model: a pure function of named input tensors, which takes its weights from the scope. */
export type Network = (scope: Scope, inputs: Tensors) => Tensors;

export interface Parameter {
  /** Its path, such as `'conv1/filter'`. */
  name: string;
  shape: readonly number[];
  initializer: Initializer;
  /** Statistics, such as a running mean, are set by `update` and not by the optimizer. */
  trainable: boolean;
}

/** The parameters that one forward pass read or updated. */
export class ParameterUsage {
  readonly parameters: Map<string, Parameter> = new Map();
  /** The tables of which only some rows were read, with those rows. */
  readonly rows: Map<string, { indices: Tensor; rows: Tensor }> = new Map();
  /** The parameters that were read in full. */
  readonly dense: Set<string> = new Set();
  readonly updates: Tensors = {};
}

/** A namespace of weights. Two layers with the same scope share their weights. */
export class Scope {
  constructor(
    /** Training mode: dropout is active, and batch normalization uses batch statistics. */
    readonly training: boolean,
    private readonly getTensor: (parameter: Parameter) => Tensor | undefined,
    private readonly usage: ParameterUsage = new ParameterUsage(),
    private readonly prefix: string = '',
    private readonly isFrozen: boolean = false,
  ) {}

  child(name: string): Scope {
    return new Scope(this.training, this.getTensor, this.usage, `${this.prefix}${name}/`, this.isFrozen);
  }

  /** The same weights as constants. A training step does not update a weight that it reads only in this way. */
  frozen(): Scope {
    return new Scope(this.training, this.getTensor, this.usage, this.prefix, true);
  }

  weight(name: string, shape: readonly number[], initializer: Initializer): Tensor {
    const weight = this.readParameter({ name: this.prefix + name, shape, initializer, trainable: true });
    if (this.isFrozen) return stopGradient(weight);
    this.usage.dense.add(this.prefix + name);
    return weight;
  }

  /**
   * Some rows of a table [n, width]. Training updates those rows alone. An index may repeat only if it is padding that
   * does not reach the loss.
   */
  rows(name: string, shape: readonly [number, number], initializer: Initializer, indices: Tensor): Tensor {
    const path = this.prefix + name;
    const rows = tf.gather(this.readParameter({ name: path, shape, initializer, trainable: true }), indices);
    if (this.isFrozen) return stopGradient(rows);
    if ((this.usage.rows.get(path)?.rows ?? rows) !== rows) this.usage.dense.add(path);
    this.usage.rows.set(path, { indices, rows });
    return rows;
  }

  statistic(name: string, shape: readonly number[], initializer: Initializer): Tensor {
    const path = this.prefix + name;
    return this.usage.updates[path] ?? this.readParameter({ name: path, shape, initializer, trainable: false });
  }

  /** Sets a statistic for the next training step. */
  update(name: string, value: Tensor): void {
    this.usage.updates[this.prefix + name] = value;
  }

  private readParameter(parameter: Parameter): Tensor {
    const { name, shape } = parameter;
    this.usage.parameters.set(name, parameter);
    const tensor = this.getTensor(parameter);
    if (tensor && isSameShape(tensor.shape, shape)) return tensor;
    const found = tensor ? `it has shape [${tensor.shape.join(', ')}]` : 'there is none';
    throw new KalamosError(
      'INVALID_INPUT',
      `The network needs a weight ${name} of shape [${shape.join(', ')}]; ${found}.`,
    );
  }
}

/** The scope that reads from the given weights. */
export function createScope(
  weights: Tensors,
  { training = false, usage }: { training?: boolean; usage?: ParameterUsage } = {},
): Scope {
  return new Scope(training, ({ name }) => weights[name], usage);
}
