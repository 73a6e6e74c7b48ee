import type { NumericArray } from '../../../array/index.js';
import { mapValues } from '../../../internal/index.js';
import { copyArray, type Arrays } from '../../arrays.js';
import type { DeviceState, EngineStatistics, Program } from '../../backend.js';
import { getRoots, getSignature, type Graph } from '../../ir/graph.js';
import { hasOp } from '../../ir/node.js';
import { isHostTensor, type OnnxRuntime, type OnnxValue, type OnnxValues } from './runtime/index.js';
import { encodeSubgraph } from './subgraph.js';
import { runAndCountTransfers, transferTensor } from './transfers.js';
import { isSource } from './translate.js';

interface ResidentStateOptions {
  /** Arrays of up to this size are compiled into each graph as constants. It must be 0 if the state can change. */
  maxConstantElements: number;
  /** Given for a GPU. */
  statistics?: EngineStatistics;
}

/**
 * A state whose updated arrays are outputs of one run and inputs of the next. If the runtime has resident tensors, each
 * array is uploaded when a graph first reads it, and then stays there. It never writes to the `initial` arrays.
 */
export function createResidentState(
  runtime: OnnxRuntime,
  initial: Arrays,
  { maxConstantElements, statistics }: ResidentStateOptions,
): DeviceState {
  const signature = getSignature(initial);
  let state: OnnxValues = { ...initial };
  const disposeValue = (value: OnnxValue): void => (isHostTensor(value) ? undefined : value.dispose());

  async function compile(graph: Graph): Promise<Program> {
    const { model, inputs, outputNames, operatorCount } = await encodeSubgraph({
      roots: getRoots(graph),
      isLeaf: isSource,
      getConstant: (leaf) =>
        hasOp(leaf, 'state') && leaf.size <= maxConstantElements
          ? (state[leaf.attributes.name] as NumericArray)
          : undefined,
    });
    const [resultKeys, updateKeys] = [Object.keys(graph.outputs), Object.keys(graph.updates)];
    const updateNames = outputNames.slice(resultKeys.length);
    for (const leaf of runtime.hasResidentTensors ? Object.values(inputs) : []) {
      if (!hasOp(leaf, 'state') || !isHostTensor(state[leaf.attributes.name])) continue;
      const { name } = leaf.attributes;
      state[name] = await transferTensor(runtime, state[name], leaf, statistics);
    }
    const session = await runtime.load(model, updateNames);
    if (statistics && session.usesCpuFallback) statistics.cpuFallbackCount++;

    return {
      operatorCount,
      async run(getFeed) {
        const feeds = mapValues(inputs, (leaf) => (hasOp(leaf, 'state') ? state[leaf.attributes.name] : getFeed(leaf)));
        const outputs = await runAndCountTransfers(session, feeds, statistics);
        updateKeys.forEach((key, index) => {
          disposeValue(state[key]);
          state[key] = outputs[updateNames[index]];
        });
        return Object.fromEntries(resultKeys.map((key, index) => [key, outputs[outputNames[index]] as NumericArray]));
      },
      release: () => session.release(),
    };
  }

  return {
    compile,
    read: async (name) =>
      isHostTensor(state[name])
        ? copyArray(state[name] as NumericArray)
        : ((await transferTensor(runtime, state[name], signature[name], statistics)) as NumericArray),
    dispose() {
      Object.values(state).forEach(disposeValue);
      state = {};
    },
  };
}
