import { createZeros, type NumericArray } from '../../../array/index.js';
import { mapValues } from '../../../internal/index.js';
import { copyArray, type Arrays } from '../../arrays.js';
import type { DeviceState, GetFeed, Program } from '../../backend.js';
import type { Graph } from '../../ir/graph.js';
import { hasOp, type Node } from '../../ir/node.js';
import { compileBlockUpdate, findBlockUpdates } from './block-update.js';
import { compileInPlace } from './in-place-program.js';
import type { NativeRuntime } from './runtime/index.js';
import { isSource } from './translate.js';

/** A large state on the CPU, which a step updates without allocating or copying it. It writes to the arrays given. */
export function createInPlaceState(runtime: NativeRuntime, initial: Arrays): DeviceState {
  let state = { ...initial };
  return {
    compile: (graph) => compileProgram(runtime, graph, state),
    read: (name) => Promise.resolve(copyArray(state[name])),
    dispose: () => void (state = {}),
  };
}

/**
 * One ONNX graph computes the outputs and the operands of the updates. Each array is then updated in the cheapest way
 * that applies: block by block, row by row, or by swapping it with a back buffer that the graph has filled.
 */
async function compileProgram(runtime: NativeRuntime, graph: Graph, state: Arrays): Promise<Program> {
  const blockUpdates = findBlockUpdates(graph.updates);
  const others = Object.entries(graph.updates).filter(([name]) => !blockUpdates.some(({ updates }) => updates[name]));
  const rowUpdates = others.filter(isRowUpdate);
  const swapUpdates = others.filter((update) => !isRowUpdate(update));

  const operands = [
    ...blockUpdates.flatMap(({ leaves }) => leaves.filter((leaf) => !hasOp(leaf, 'state'))),
    ...rowUpdates.flatMap(([, { inputs }]) => inputs.slice(1)),
  ];
  const operandBuffers = new Map(operands.map((node) => [node, allocate(node)]));
  const backBuffers = swapUpdates.map(([, node]) => allocate(node));

  const main = await compileInPlace(runtime, {
    roots: [...Object.values(graph.outputs), ...swapUpdates.map(([, node]) => node), ...operandBuffers.keys()],
    isLeaf: isSource,
  });
  const blockPrograms = await Promise.all(blockUpdates.map((update) => compileBlockUpdate(runtime, update)));
  const programs = [main, ...blockPrograms];

  const getOperand: GetFeed = (node) => operandBuffers.get(node)!;
  const withState =
    (getFeed: GetFeed): GetFeed =>
    (leaf) =>
      hasOp(leaf, 'state') ? state[leaf.attributes.name] : getFeed(leaf);
  return {
    operatorCount: programs.reduce((total, { operatorCount }) => total + operatorCount, 0),
    async run(getFeed) {
      const outputs = mapValues(graph.outputs, allocate);
      await main.run(withState(getFeed), [...Object.values(outputs), ...backBuffers, ...operandBuffers.values()]);
      for (const [index, { updates }] of blockUpdates.entries()) {
        const targets = Object.keys(updates).map((name) => state[name]);
        await blockPrograms[index].run(withState(getOperand), targets);
      }
      for (const [name, { inputs }] of rowUpdates) writeRows(state[name], getOperand(inputs[1]), getOperand(inputs[2]));
      swapUpdates.forEach(([name], index) => ([state[name], backBuffers[index]] = [backBuffers[index], state[name]]));
      return outputs;
    },
    async release() {
      await Promise.all(programs.map((program) => program.release()));
    },
  };
}

function allocate({ shape, dtype }: Node): NumericArray {
  return createZeros(shape, dtype === 'float32' ? 'float32' : 'int32');
}

function isRowUpdate([name, { op, inputs }]: [string, Node]): boolean {
  return op === 'replaceRows' && hasOp(inputs[0], 'state') && inputs[0].attributes.name === name;
}

function writeRows(table: NumericArray, indices: NumericArray, rows: NumericArray): void {
  const width = table.shape[1];
  indices.data.forEach((index, row) =>
    table.data.set(rows.data.subarray(row * width, (row + 1) * width), index * width),
  );
}
