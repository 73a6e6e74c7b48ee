import { KalamosError } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { decodeText } from './beta-code.js';
import type { TextDocument } from './document.js';
import type { ReadContext } from './read-context.js';
import { TEXT_EXTENSION, type SourceFile } from './source-files.js';

const MAX_BYTES = 2 ** 24;
const MARKUP_SIGNATURE = /^(?:<\?xml|<TEI|\{\s*"|\{\\rtf|%PDF)/;

/** Reads one document whose id is the file's name. */
export async function readPlainTextDocuments(
  { path, name }: SourceFile,
  context: ReadContext,
): Promise<TextDocument[]> {
  const text = (await readText(path, { maxBytes: MAX_BYTES })).trim().normalize('NFC');
  if (MARKUP_SIGNATURE.test(text)) {
    throw new KalamosError('INVALID_INPUT', `${path} is not plain text. Give XML the extension .xml, and JSON .jsonl.`);
  }
  const id = name.replace(TEXT_EXTENSION, '').normalize('NFC');
  return [{ id, persons: [], places: [], text: decodeText(text, context.options) }];
}
