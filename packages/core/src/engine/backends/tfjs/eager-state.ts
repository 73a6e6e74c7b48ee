import type { NumericArray } from '../../../array/index.js';
import { getErrorMessage, KalamosError } from '../../../error.js';
import { mapValues, yieldToEventLoop } from '../../../internal/index.js';
import { getDType, type Arrays } from '../../arrays.js';
import type { DeviceState, EngineStatistics, GetFeed, Program } from '../../backend.js';
import type { Rewrites } from '../../ir/builder.js';
import { getRoots, type Graph } from '../../ir/graph.js';
import { hasOp, sortTopologically, type Node } from '../../ir/node.js';
import { lowerGraph } from '../../passes/lower.js';
import { tf, type Tensor } from '../../tf.js';
import { evaluate, type Evaluated } from './evaluate.js';
import { runOnBackend } from './shared-engine.js';

interface EagerOptions {
  backendName: string;
  rewrites: Rewrites;
  /** Given for a GPU. */
  statistics?: EngineStatistics;
}

/** A state on one of tfjs's own backends, which run a graph one operation at a time. */
export function createEagerState(initial: Arrays, { backendName, rewrites, statistics }: EagerOptions): DeviceState {
  const upload = (array: NumericArray): Tensor => {
    if (statistics) statistics.uploadedBytes += array.data.byteLength;
    return createTensor(array);
  };
  const download = (tensor: Tensor): NumericArray => {
    const data = (tensor.dataSync() as NumericArray['data']).slice();
    if (statistics) statistics.downloadedBytes += data.byteLength;
    return { shape: tensor.shape, data };
  };
  // TensorFlow copies a host tensor to the GPU for each operation that reads it, but leaves a kernel's result there.
  const keepOnDevice = (tensor: Tensor): Tensor =>
    tf.keep(statistics ? tf.add(tensor, tf.scalar(0, tensor.dtype)) : tensor);
  const state = runOnBackend(backendName, () => mapValues(initial, (array) => keepOnDevice(upload(array))));

  function compile(graph: Graph): Program {
    const nodes = sortTopologically(getRoots(graph));
    const constants = new Map<Node, Tensor>();
    runOnBackend(backendName, () => {
      for (const node of nodes.filter((node) => hasOp(node, 'constant'))) {
        constants.set(node, keepOnDevice(createTensor({ shape: node.shape, data: node.attributes.data })));
      }
    });
    // Each value is freed after the last node that reads it.
    const lastReaders = new Map(nodes.flatMap((node) => node.inputs.map((input) => [input, node] as const)));
    for (const root of getRoots(graph)) lastReaders.delete(root);

    function runGraph(getFeed: GetFeed): Arrays {
      const values = new Map<Node, Tensor>();
      const getValue = (node: Node): Tensor => values.get(node)!;
      const computeValue = (node: Node): Tensor => {
        if (hasOp(node, 'state')) return state[node.attributes.name];
        if (node.inputs.length === 0) return constants.get(node) ?? upload(getFeed(node));
        return evaluate(node as Node<Evaluated>, node.inputs.map(getValue));
      };
      for (const node of nodes) {
        // A clone shares its memory, and can be disposed even if an operation returned its own input.
        const value = tf.tidy(() => tf.clone(computeValue(node)));
        values.set(node, value);
        for (const input of node.inputs) if (lastReaders.get(input) === node) getValue(input).dispose();
      }
      const outputs = mapValues(graph.outputs, (node) => download(getValue(node)));
      for (const [name, node] of Object.entries(graph.updates)) {
        state[name].dispose();
        state[name] = tf.keep(tf.clone(getValue(node)));
      }
      return outputs;
    }

    return {
      operatorCount: nodes.filter(({ inputs }) => inputs.length > 0).length,
      async run(getFeed) {
        // The run itself is synchronous.
        await yieldToEventLoop();
        try {
          return runOnBackend(backendName, () => runGraph(getFeed));
        } catch (cause) {
          const message = `${backendName} could not run the model: ${getErrorMessage(cause)}`;
          throw new KalamosError('INVALID_INPUT', message, { cause });
        }
      },
      release: () => Promise.resolve(tf.dispose([...constants.values()])),
    };
  }

  return {
    compile: (graph) => Promise.resolve(compile(lowerGraph(graph, rewrites))),
    read: (name) => Promise.resolve(download(state[name])),
    dispose: () => tf.dispose(state),
  };
}

function createTensor(array: NumericArray): Tensor {
  return tf.tensor(array.data.slice(), [...array.shape], getDType(array));
}
