import { KalamosError } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { isConllu, readConllu } from './conllu.js';
import { isMorphGnt, readMorphGnt } from './morphgnt.js';
import { splitLines } from './plain-text.js';
import { assertColumnAvailable, type SourceContext, type SourceText } from './source.js';

export const CORPUS_EXTENSION = /\.(txt|text|beta|xml|tei|conllu|csv|tsv|xlsx)(\.gz)?$/i;
export const TABLE_EXTENSION = /\.(csv|tsv|xlsx)(\.gz)?$/i;
const UNSUPPORTED_EXTENSION = /\.(docx?|odt|rtf|pdf|epub|html?|json|zip)$/i;

/** Reads one file in the format that its extension or first lines show. Returns `undefined` for a directory's catalog. */
export async function readSources(context: SourceContext): Promise<SourceText[] | undefined> {
  const { path } = context;
  if (UNSUPPORTED_EXTENSION.test(path)) {
    throw new KalamosError('INVALID_INPUT', `${path} is in an unsupported format. Save it as plain text in UTF-8.`);
  }
  if (TABLE_EXTENSION.test(path)) return (await import('./table.js')).readTableSources(context);
  const text = await readText(path);
  if (/\.(xml|tei)(\.gz)?$/i.test(path) || /^\s*<(\?xml|TEI|treebank|proiel)/.test(text)) {
    return (await import('./xml.js')).readXmlSources(text, context);
  }
  if (/\.conllu(\.gz)?$/i.test(path) || isConllu(text)) return readConllu(text, context);
  if (isMorphGnt(text)) return readMorphGnt(text, context);
  assertColumnAvailable(context, ['text']);
  return [{ passages: splitLines(text) }];
}
