import { mapValues } from '../../internal/index.js';
import { addNode, type Rewrites } from '../ir/builder.js';
import { getRoots, type Graph } from '../ir/graph.js';
import { sortTopologically, type Node } from '../ir/node.js';
import { trace } from '../tracing/trace.js';

/** Rebuilds a graph with a backend's rewrites. It runs after differentiation, which needs the original primitives. */
export function lowerGraph(graph: Graph, rewrites: Rewrites): Graph {
  return trace(() => {
    const lowered = new Map<Node, Node>();
    const getLowered = (node: Node): Node => lowered.get(node)!;
    for (const node of sortTopologically(getRoots(graph))) {
      lowered.set(node, addNode(node.op, node.inputs.map(getLowered), node.attributes, node.shape, node.dtype));
    }
    return { outputs: mapValues(graph.outputs, getLowered), updates: mapValues(graph.updates, getLowered) };
  }, rewrites);
}
