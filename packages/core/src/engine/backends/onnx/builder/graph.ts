export type ElementType = 'float32' | 'int32' | 'int64' | 'int8' | 'uint8' | 'bool';
export type OnnxData = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;

/** A fixed size, or the name of a symbolic one. */
export type Dimension = number | string;

/** Plain numbers are integers; a float attribute is written `{ float: 0.2 }`. */
export type Attributes = Record<string, number | readonly number[] | string | { float: number }>;

export interface ValueInfo {
  name: string;
  type: ElementType;
  shape: readonly Dimension[];
  isSequence?: boolean;
}

export interface OnnxInitializer {
  name: string;
  data: OnnxData;
  shape: readonly number[];
}

export interface OnnxNode {
  /** An operator of ONNX opset 18, or `com.microsoft:NAME` for one of ONNX Runtime's own. */
  operator: string;
  inputs: readonly string[];
  outputs: readonly string[];
  attributes: Attributes;
}

/** A builder of ONNX graphs. Values are identified by name, and each method returns the name of the value that it adds. */
export class OnnxGraph {
  readonly inputs: ValueInfo[] = [];
  readonly outputs: ValueInfo[] = [];
  readonly initializers: OnnxInitializer[] = [];
  readonly operations: OnnxNode[] = [];
  #valueCount: number = 0;

  input(name: string, type: ElementType, shape: readonly Dimension[]): string {
    this.inputs.push({ name, type, shape });
    return name;
  }

  /** Under a name other than its own, a value may cost a copy. */
  output(name: string, value: string, type: ElementType, shape: readonly Dimension[]): void {
    if (name !== value)
      this.operations.push({ operator: 'Identity', inputs: [value], outputs: [name], attributes: {} });
    this.outputs.push({ name, type, shape });
  }

  /** An output that is a sequence of no tensors. */
  emptySequenceOutput(name: string): void {
    this.operations.push({ operator: 'SequenceEmpty', inputs: [], outputs: [name], attributes: {} });
    this.outputs.push({ name, type: 'float32', shape: [], isSequence: true });
  }

  constant(data: OnnxData, shape: readonly number[]): string {
    const name = this.#createName();
    this.initializers.push({ name, data, shape });
    return name;
  }

  /** A constant int64 vector, the form in which operators take shapes and axes. */
  integers(values: readonly number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length]);
  }

  node(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.nodeWithOutputs(1, operator, inputs, attributes)[0];
  }

  nodeWithOutputs(count: number, operator: string, inputs: readonly string[], attributes: Attributes = {}): string[] {
    const outputs = Array.from({ length: count }, () => this.#createName());
    this.operations.push({ operator, inputs, outputs, attributes });
    return outputs;
  }

  #createName(): string {
    return `%${this.#valueCount++}`;
  }
}
