import type { MessageInitShape } from '@bufbuild/protobuf';
import type { AttributeProtoSchema, NodeProtoSchema, TensorProtoSchema, ValueInfoProtoSchema } from 'onnx-buf';
import type { Attributes, ElementType, OnnxInitializer, OnnxData, OnnxGraph, OnnxNode, ValueInfo } from './graph.js';

/** ONNX's codes for element types, as `Cast` takes them. */
export const ONNX_TYPE_CODES: Record<ElementType, number> = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
};

const ATTRIBUTE_TYPE_CODES = { float: 1, int: 2, string: 3, ints: 7 } as const;
const IR_VERSION = 8n;
const OPSET = 18n;

/** The bytes of an `.onnx` file. */
export async function encodeOnnx(graph: OnnxGraph): Promise<Uint8Array> {
  const [{ create, toBinary }, { ModelProtoSchema }] = await Promise.all([
    import('@bufbuild/protobuf'),
    import('onnx-buf'),
  ]);
  const node = graph.operations.map(toNodeProto);
  const domains = new Set(['', ...node.map(({ domain }) => domain ?? '')]);
  const model = create(ModelProtoSchema, {
    irVersion: IR_VERSION,
    producerName: 'kalamos',
    opsetImport: [...domains].map((domain) => ({ domain, version: domain === '' ? OPSET : 1n })),
    graph: {
      name: 'model',
      node,
      input: graph.inputs.map(toValueInfoProto),
      output: graph.outputs.map(toValueInfoProto),
      initializer: graph.initializers.map(toTensorProto),
    },
  });
  return toBinary(ModelProtoSchema, model);
}

type NodeMessage = MessageInitShape<typeof NodeProtoSchema>;

function toNodeProto({ operator, inputs, outputs, attributes }: OnnxNode): NodeMessage {
  const [opType, domain = ''] = operator.split(':').reverse();
  const attribute = Object.entries(attributes).map(([name, value]) => toAttributeProto(name, value));
  return { opType, domain, input: [...inputs], output: [...outputs], attribute };
}

function toAttributeProto(name: string, value: Attributes[string]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: ATTRIBUTE_TYPE_CODES.int, i: BigInt(value) };
  if (typeof value === 'string') return { name, type: ATTRIBUTE_TYPE_CODES.string, s: new TextEncoder().encode(value) };
  if ('float' in value) return { name, type: ATTRIBUTE_TYPE_CODES.float, f: value.float };
  return { name, type: ATTRIBUTE_TYPE_CODES.ints, ints: value.map(BigInt) };
}

function toValueInfoProto({ name, type, shape, isSequence }: ValueInfo): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => ({
    value:
      typeof size === 'string'
        ? ({ case: 'dimParam', value: size } as const)
        : ({ case: 'dimValue', value: BigInt(size) } as const),
  }));
  const tensor = { value: { case: 'tensorType', value: { elemType: ONNX_TYPE_CODES[type], shape: { dim } } } } as const;
  return { name, type: isSequence ? { value: { case: 'sequenceType', value: { elemType: tensor } } } : tensor };
}

function toTensorProto({ name, data, shape }: OnnxInitializer): MessageInitShape<typeof TensorProtoSchema> {
  const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
  return { name, dims: shape.map(BigInt), dataType: ONNX_TYPE_CODES[getElementType(data)], rawData };
}

export function getElementType(data: OnnxData): ElementType {
  if (data instanceof Float32Array) return 'float32';
  if (data instanceof Int32Array) return 'int32';
  if (data instanceof BigInt64Array) return 'int64';
  return data instanceof Int8Array ? 'int8' : 'uint8';
}
