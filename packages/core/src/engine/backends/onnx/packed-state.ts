import { countElements } from '../../../array/index.js';
import { mapValues } from '../../../internal/index.js';
import type { Arrays } from '../../arrays.js';
import type { DeviceState } from '../../backend.js';
import { addNode, toNode } from '../../ir/builder.js';
import type { Graph } from '../../ir/graph.js';
import type { Node } from '../../ir/node.js';
import { reshape, slice } from '../../ir/shape-ops.js';
import { tf, type Tensor } from '../../tf.js';
import { trace } from '../../tracing/trace.js';
import { lowerGraph } from '../../passes/lower.js';

const PACKED_NAME = '%packed';

/**
 * Stores all float32 arrays of a state in one vector, which each graph slices and concatenates again. A backend that
 * must copy its state to a GPU for each run then makes one transfer each way, not one for each weight and slot.
 */
export function createPackedState(initial: Arrays, createState: (packed: Arrays) => DeviceState): DeviceState {
  const layout = new Map<string, { offset: number; shape: readonly number[] }>();
  const unpacked: Arrays = {};
  let size = 0;
  for (const [name, array] of Object.entries(initial)) {
    if (array.data instanceof Int32Array) unpacked[name] = array;
    else layout.set(name, { offset: (size += array.data.length) - array.data.length, shape: array.shape });
  }
  if (layout.size < 2) return createState(initial);
  const data = new Float32Array(size);
  for (const [name, { offset }] of layout) data.set(initial[name].data, offset);
  const state = createState({ ...unpacked, [PACKED_NAME]: { shape: [size], data } });

  const getPacked = (): Node => addNode('state', [], { name: PACKED_NAME }, [size], 'float32');
  const unpack = (name: string): Tensor | undefined => {
    const entry = layout.get(name);
    return entry && reshape(slice(getPacked(), [entry.offset], [countElements(entry.shape)]), entry.shape);
  };
  const packUpdates = (updates: Graph['updates']): Graph['updates'] => {
    const others = Object.entries(updates).filter(([name]) => !layout.has(name));
    if (others.length === Object.keys(updates).length) return updates;
    const parts = [...layout.keys()].map((name) => tf.reshape(updates[name] ?? unpack(name)!, [-1]));
    return mapValues({ ...Object.fromEntries(others), [PACKED_NAME]: tf.concat(parts) }, toNode);
  };

  // Reading a whole state calls `read` for each name, so the vector is kept until the next run.
  let snapshot: Promise<Arrays[string]> | undefined;
  return {
    async compile({ outputs, updates }) {
      const graph = { outputs, updates: trace(() => packUpdates(updates)) };
      const program = await state.compile(lowerGraph(graph, { state: ({ attributes }) => unpack(attributes.name) }));
      return { ...program, run: (getFeed) => ((snapshot = undefined), program.run(getFeed)) };
    },
    async read(name) {
      const entry = layout.get(name);
      if (!entry) return state.read(name);
      const { data } = await (snapshot ??= state.read(PACKED_NAME));
      return { shape: entry.shape, data: data.slice(entry.offset, entry.offset + countElements(entry.shape)) };
    },
    dispose: () => state.dispose(),
  };
}
