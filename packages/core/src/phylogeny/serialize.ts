import { assertTree, listLeafLabels, validateLeafLabels, type Tree } from './tree.js';

function quoteLabel(label: string): string {
  return `'${label.replace(/\p{Cc}/gu, ' ').replaceAll("'", "''")}'`;
}

/** Quotes all but the plainest labels: an unquoted underscore would be read back as a space. */
function formatLabel(label: string): string {
  return /^[A-Za-z0-9.-]+$/.test(label) ? label : quoteLabel(label);
}

function formatNumber(value: number): string {
  return String(Number(value.toPrecision(6)));
}

function formatNode(node: Tree): string {
  assertTree(node);
  const { label, length, support, children } = node;
  const descendants = children.length > 0 ? `(${children.map(formatNode).join(',')})` : '';
  const name = label !== undefined ? formatLabel(label) : support !== undefined ? formatNumber(support) : '';
  return `${descendants}${name}${length === undefined ? '' : `:${formatNumber(length)}`}`;
}

/** Serializes a tree in Newick format. Support values become the labels of internal nodes. */
export function toNewick(tree: Tree): string {
  return `${formatNode(tree)};`;
}

/** Serializes a tree as a NEXUS file. It uses TRANSLATE, because a label such as 117 would be read as a taxon number. */
export function toNexus(tree: Tree): string {
  const labels = listLeafLabels(tree);
  validateLeafLabels(labels);
  let leafCount = 0;
  const numberLeaves = (node: Tree): Tree =>
    node.children.length === 0
      ? { ...node, label: String(++leafCount) }
      : { ...node, children: node.children.map(numberLeaves) };
  return [
    '#NEXUS',
    'BEGIN TAXA;',
    `  DIMENSIONS NTAX=${labels.length};`,
    `  TAXLABELS ${labels.map(quoteLabel).join(' ')};`,
    'END;',
    'BEGIN TREES;',
    `  TRANSLATE\n${labels.map((label, index) => `    ${index + 1} ${quoteLabel(label)}`).join(',\n')};`,
    `  TREE tree1 = ${toNewick(numberLeaves(tree))}`,
    'END;\n',
  ].join('\n');
}
