import { KalamosError } from '@kalamos/core';
import { parseXmlWithEntities, readTeiWorks } from '@kalamos/core/internal/tei';
import { assertColumnAvailable, type SourceContext, type SourceText } from './source.js';
import { readAgdt, readProiel } from './treebank.js';

/** Reads TEI (P4, P5 or a `teiCorpus` of either), an AGDT or GLAUx treebank, or PROIEL XML. */
export function readXmlSources(text: string, context: SourceContext): SourceText[] {
  const { path, column } = context;
  const root = parseXmlWithEntities(text, path).documentElement!;
  if (root.localName === 'treebank' || root.localName === 'proiel') {
    assertColumnAvailable(context, ['text', 'lemma']);
    return root.localName === 'proiel' ? readProiel(root, column) : [readAgdt(root, column)];
  }
  const works = readTeiWorks(root, context);
  if (works.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${path} holds <${root.tagName}>; expected <TEI>, <TEI.2>, <treebank> or <proiel>.`,
    );
  }
  assertColumnAvailable(context, ['text']);
  return works.map((work) => ({ ...work, isUnicode: true }));
}
