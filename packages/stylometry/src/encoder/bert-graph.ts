import { KalamosError } from '@kalamos/core';
import { stackRows } from '@kalamos/core/array';
import type { StoredTensor } from '@kalamos/core/model-file';
import { OnnxGraph, ONNX_TYPE_CODES } from '@kalamos/core/internal/onnx';
import { getFirstPositionId, type EncoderConfig } from './config.js';

export interface GraphOptions {
  /**
   * Whether attention is one `MultiHeadAttention` operator. In ONNX Runtime 1.31, its WebGPU kernel has no padding mask,
   * and gave wrong values for sequences of over 32 tokens.
   */
  fusesAttention: boolean;
}

/** The attention logit of a padding key, as in `MultiHeadAttention`. */
const MASKED_LOGIT = -10_000;

/**
 * A BERT or RoBERTa encoder from Hugging Face weights, in ONNX Runtime's fused operators. It maps `input_ids` and
 * `attention_mask` [batch, length], padded on the right, to `last_hidden_state` [batch, length, hidden_size].
 */
export function buildBertGraph(
  config: EncoderConfig,
  tensors: Record<string, StoredTensor>,
  { fusesAttention }: GraphOptions,
  source: string,
): OnnxGraph {
  const { hidden_size: hiddenSize, intermediate_size: intermediateSize } = config;
  const getWeight = createWeightLookup(tensors, source);
  const graph = new OnnxGraph();
  const addVector = (name: string, size: number = hiddenSize): string =>
    graph.constant(getWeight(name, [size]), [size]);

  /** x Wᵀ; the operator that follows adds the bias. */
  const applyLinear = (x: string, name: string, inputSize: number, outputSize: number): string => {
    const matrix = getWeight(`${name}.weight`, [outputSize, inputSize]);
    return graph.node('MatMul', [x, graph.constant(transposeMatrix(matrix, outputSize), [inputSize, outputSize])]);
  };
  const epsilon = { float: config.layer_norm_eps };
  const addNormParameters = (name: string): string[] => [
    addVector(`${name}.LayerNorm.weight`),
    addVector(`${name}.LayerNorm.bias`),
  ];
  /** LayerNorm(x Wᵀ + b + residual) */
  const applyResidualNorm = (x: string, residual: string, name: string, inputSize: number): string =>
    graph.node(
      'com.microsoft:SkipLayerNormalization',
      [
        applyLinear(x, `${name}.dense`, inputSize, hiddenSize),
        residual,
        ...addNormParameters(name),
        addVector(`${name}.dense.bias`),
      ],
      { epsilon },
    );
  const addEmbeddingTable = (name: string, rowCount: number): string =>
    graph.constant(getWeight(`embeddings.${name}_embeddings.weight`, [rowCount, hiddenSize]), [rowCount, hiddenSize]);

  const ids = graph.input('input_ids', 'int64', ['batch', 'length']);
  const mask = graph.node('Cast', [graph.input('attention_mask', 'int64', ['batch', 'length'])], {
    to: ONNX_TYPE_CODES.int32,
  });
  const start = graph.integers([getFirstPositionId(config)]);
  const end = graph.node('Add', [start, graph.node('Shape', [ids], { start: 1 })]);
  const positions = graph.node('Slice', [addEmbeddingTable('position', config.max_position_embeddings), start, end]);
  const segment = graph.node('Gather', [addEmbeddingTable('token_type', config.type_vocab_size), graph.integers([0])]);
  const words = graph.node('Gather', [addEmbeddingTable('word', config.vocab_size), ids]);
  const embedded = graph.node('Add', [graph.node('Add', [words, segment]), positions]);
  let state = graph.node('LayerNormalization', [embedded, ...addNormParameters('embeddings')], { epsilon });

  for (let layerIndex = 0; layerIndex < config.num_hidden_layers; layerIndex++) {
    const layer = `encoder.layer.${layerIndex}`;
    const projections = ['query', 'key', 'value'].map((projection) => `${layer}.attention.self.${projection}`);
    const biases = projections.map((projection) => getWeight(`${projection}.bias`, [hiddenSize]));
    const projected = projections.map((projection) => applyLinear(state, projection, hiddenSize, hiddenSize));
    const attended = fusesAttention
      ? graph.node(
          'com.microsoft:MultiHeadAttention',
          [...projected, graph.constant(stackRows(biases).data, [3 * hiddenSize]), mask],
          { num_heads: config.num_attention_heads },
        )
      : buildAttention(
          graph,
          projected.map((x, index) => graph.node('Add', [x, graph.constant(biases[index], [hiddenSize])])),
          mask,
          config,
        );
    state = applyResidualNorm(attended, state, `${layer}.attention.output`, hiddenSize);
    const expanded = graph.node(config.hidden_act === 'gelu' ? 'com.microsoft:BiasGelu' : 'com.microsoft:FastGelu', [
      applyLinear(state, `${layer}.intermediate.dense`, hiddenSize, intermediateSize),
      addVector(`${layer}.intermediate.dense.bias`, intermediateSize),
    ]);
    state = applyResidualNorm(expanded, state, `${layer}.output`, intermediateSize);
  }
  graph.output('last_hidden_state', state, 'float32', ['batch', 'length', hiddenSize]);
  return graph;
}

/** softmax(Q Kᵀ / √headSize) V in standard operators. Q, K, V and the result are [batch, length, hidden_size]. */
function buildAttention(graph: OnnxGraph, [query, key, value]: string[], mask: string, config: EncoderConfig): string {
  const headSize = config.hidden_size / config.num_attention_heads;
  const addScalar = (scalar: number): string => graph.constant(Float32Array.of(scalar), []);
  // A size of 0 copies the input's.
  const splitHeads = (x: string, perm: number[]): string =>
    graph.node('Transpose', [graph.node('Reshape', [x, graph.integers([0, 0, -1, headSize])])], { perm });

  const isPadding = graph.node('Sub', [addScalar(1), graph.node('Cast', [mask], { to: ONNX_TYPE_CODES.float32 })]);
  const keyBias = graph.node('Unsqueeze', [
    graph.node('Mul', [isPadding, addScalar(MASKED_LOGIT)]),
    graph.integers([1, 2]),
  ]);
  const scaledQuery = graph.node('Mul', [query, addScalar(1 / Math.sqrt(headSize))]);
  const logits = graph.node('MatMul', [splitHeads(scaledQuery, [0, 2, 1, 3]), splitHeads(key, [0, 2, 3, 1])]);
  const weights = graph.node('Softmax', [graph.node('Add', [logits, keyBias])]); // [batch, heads, length, length]
  const heads = graph.node('MatMul', [weights, splitHeads(value, [0, 2, 1, 3])]);
  return graph.node('Reshape', [graph.node('Transpose', [heads], { perm: [0, 2, 1, 3] }), graph.integers([0, 0, -1])]);
}

/** Looks weights up by their names in a base model, ignoring the prefix of a model with a head and TensorFlow's names. */
function createWeightLookup(
  tensors: Record<string, StoredTensor>,
  source: string,
): (name: string, shape: number[]) => Float32Array {
  const normalizeName = (name: string): string =>
    name
      .replace(/^(bert|roberta)\./, '')
      .replace(/\.gamma$/, '.weight')
      .replace(/\.beta$/, '.bias');
  const tensorsByName = new Map(Object.entries(tensors).map(([name, tensor]) => [normalizeName(name), tensor]));
  return (name, shape) => {
    const tensor = tensorsByName.get(name);
    if (tensor?.data instanceof Float32Array && tensor.shape.join() === shape.join()) return tensor.data;
    const found = tensor ? `has ${name} with shape [${tensor.shape.join()}]` : `has no ${name}`;
    throw new KalamosError(
      'INVALID_MODEL_FILE',
      `${source} ${found}; its config.json requires floats of shape [${shape.join()}].`,
    );
  };
}

/** [rowCount, columnCount] → [columnCount, rowCount] */
function transposeMatrix(matrix: Float32Array, rowCount: number): Float32Array {
  const columnCount = matrix.length / rowCount;
  const transposed = new Float32Array(matrix.length);
  // Blocks of 16 rows keep both the reads and the writes in the CPU cache.
  for (let start = 0; start < rowCount; start += 16) {
    const end = Math.min(start + 16, rowCount);
    for (let column = 0; column < columnCount; column++) {
      for (let row = start; row < end; row++) transposed[column * rowCount + row] = matrix[row * columnCount + column];
    }
  }
  return transposed;
}
