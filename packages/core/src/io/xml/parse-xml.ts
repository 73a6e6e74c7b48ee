import { DOMParser, type Document, type Node } from '@xmldom/xmldom';
import { getErrorMessage, KalamosError } from '../../error.js';
import { readText } from '../files/index.js';

export const MAX_XML_BYTES = 2 ** 26;
/** Readers traverse the tree recursively. Real editions nest about 20 deep. */
const MAX_DEPTH = 200;

/** Reads an XML file of at most 64 MiB. No DTD or external entity is fetched. */
export async function readXml(path: string): Promise<Document> {
  return parseXml(await readText(path, { maxBytes: MAX_XML_BYTES }), path);
}

/** Parses XML. If it is not well-formed, the error names `source` and the line. */
export function parseXml(text: string, source: string): Document {
  const markup = text.trimStart();
  const lineOffset = text.slice(0, text.length - markup.length).split('\n').length - 1;
  let firstError: string | undefined;
  const parser = new DOMParser({
    onError: (_level, message, context: { locator?: { lineNumber?: number } }) => {
      if (message.startsWith('Unicode replacement character')) return;
      const lineNumber = (context.locator?.lineNumber || 1) + lineOffset;
      firstError ??= `line ${lineNumber}: not well-formed XML (${message.slice(0, 200)})`;
      throw new Error(message);
    },
  });
  let document: Document;
  try {
    document = parser.parseFromString(markup, 'text/xml');
  } catch (cause) {
    throw new KalamosError('INVALID_INPUT', `${source}, ${firstError ?? getErrorMessage(cause)}.`, { cause });
  }
  assertMaxDepth(document, source, 0);
  return document;
}

function assertMaxDepth(node: Node, source: string, depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new KalamosError(
      'LIMIT_EXCEEDED',
      `${source}, line ${node.lineNumber}: elements nest over ${MAX_DEPTH} deep.`,
    );
  }
  for (let child = node.firstChild; child; child = child.nextSibling) assertMaxDepth(child, source, depth + 1);
}
