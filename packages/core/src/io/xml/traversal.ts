/** DOM queries by local name, so that namespaces and prefixes do not matter. */
import type { Document, Element, Node, Text } from '@xmldom/xmldom';

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** True for CDATA sections too. */
export function isText(node: Node): node is Text {
  return node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;
}

/** The child elements named `name`, or all of them. A missing `parent` has none. */
export function findChildren(parent: Element | undefined, name?: string): Element[] {
  const children: Element[] = [];
  for (let child = parent?.firstChild; child; child = child.nextSibling) {
    if (isElement(child) && (name === undefined || child.localName === name)) children.push(child);
  }
  return children;
}

/** The descendant elements named `name`, in document order. A missing `parent` has none. */
export function findDescendants(parent: Document | Element | undefined, name: string): Element[] {
  const matches: Element[] = [];
  const visit = (node: Node): void => {
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (!isElement(child)) continue;
      if (child.localName === name) matches.push(child);
      visit(child);
    }
  };
  if (parent) visit(parent);
  return matches;
}

export function hasAncestor({ parentNode }: Node, name: string): boolean {
  return parentNode !== null && (parentNode.localName === name || hasAncestor(parentNode, name));
}
