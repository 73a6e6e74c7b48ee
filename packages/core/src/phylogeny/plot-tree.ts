import { z } from 'zod';
import { countValues, createFunctionSchema, parseOptions, type OptionsShape } from '../internal/index.js';
import { createColorChannel, colors, palette, renderPlot, estimateTextWidth } from '../plots/index.js';
import { listLeafLabels, type Tree } from './tree.js';

export interface TreePlotOptions {
  title?: string;
  /** Colors the leaves by group, such as author. Only the ten largest groups get a color, so that none is reused. */
  groupOf?: (label: string) => string | undefined;
}

const TREE_PLOT_OPTIONS = z.strictObject({
  title: z.string().optional(),
  groupOf: createFunctionSchema<(label: string) => string | undefined>().optional(),
} satisfies OptionsShape<TreePlotOptions>);

interface PositionedNode {
  node: Tree;
  x: number;
  /** In rows, one per leaf. */
  y: number;
  parent?: PositionedNode;
}

const ROW_HEIGHT = 17;

/** Lays out a phylogram or, without `hasLengths`, a cladogram whose leaves are aligned. */
function layOutTree(tree: Tree, hasLengths: boolean): PositionedNode[] {
  const nodes: PositionedNode[] = [];
  let leafCount = 0;
  const visitNode = (node: Tree, parent?: PositionedNode): PositionedNode => {
    const positioned: PositionedNode = { node, parent, x: parent ? parent.x + (node.length ?? 0) : 0, y: 0 };
    const children = node.children.map((child) => visitNode(child, positioned));
    positioned.y = children.length > 0 ? (children[0].y + children.at(-1)!.y) / 2 : leafCount++;
    if (!hasLengths) positioned.x = Math.min(1, ...children.map(({ x }) => x)) - 1;
    nodes.push(positioned);
    return positioned;
  };
  visitNode(tree);
  return nodes;
}

/** Plots a tree as SVG, with one row per leaf and support in percent. Branches with lengths are drawn to scale. */
export async function plotTree(tree: Tree, options?: TreePlotOptions): Promise<string> {
  const { title, groupOf } = parseOptions('plotTree', TREE_PLOT_OPTIONS, options);
  const labelWidth = 16 + Math.min(480, Math.max(...listLeafLabels(tree).map(estimateTextWidth)));
  const hasLengths = tree.children.some(({ length }) => length !== undefined);
  const nodes = layOutTree(tree, hasLengths);
  const branches = nodes.flatMap(({ parent, x, y }) => (parent ? [{ x1: parent.x, y1: parent.y, x2: x, y2: y }] : []));
  const leaves = nodes
    .filter(({ node }) => node.children.length === 0)
    .map(({ node: { label = '' }, x, y }) => ({ x, y, label, group: groupOf?.(label) }));
  const coloredGroups = [...countValues(leaves.flatMap(({ group }) => group ?? []).sort())]
    .sort(([, a], [, b]) => b - a)
    .slice(0, palette.length)
    .map(([group]) => group)
    .sort();
  const { colored = [], plain = [] } = Object.groupBy(leaves, ({ group }) =>
    group !== undefined && coloredGroups.includes(group) ? 'colored' : 'plain',
  );
  const labelOptions = { x: 'x', y: 'y', text: 'label', textAnchor: 'start', dx: 5 } as const;

  return renderPlot((Plot) => ({
    title,
    width: 460 + labelWidth,
    height: ROW_HEIGHT * leaves.length + (hasLengths ? 60 : 32),
    marginTop: 16,
    marginBottom: hasLengths ? 44 : 16,
    marginLeft: 16,
    marginRight: labelWidth,
    x: hasLengths ? { label: 'Branch length' } : { axis: null },
    y: { axis: null, domain: [leaves.length - 0.5, -0.5] },
    color: { type: 'categorical', domain: coloredGroups, legend: coloredGroups.length > 0 },
    marks: [
      Plot.link(branches, { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2', curve: 'step-before', stroke: colors.muted }),
      Plot.text(plain, labelOptions),
      Plot.text(colored, { ...labelOptions, fill: createColorChannel('group') }),
      Plot.text(
        nodes.filter(({ node }) => node.support !== undefined),
        {
          x: 'x',
          y: 'y',
          text: ({ node }: PositionedNode) => (100 * node.support!).toFixed(0),
          textAnchor: 'end',
          dx: -3,
          dy: -7,
          fontSize: 10,
        },
      ),
    ],
  }));
}
