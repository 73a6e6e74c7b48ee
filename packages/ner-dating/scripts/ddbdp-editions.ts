import { join } from 'node:path';
import { readDocuments, type RestorerInput } from '../src/index.js';

/** A part of the DDbDP data set, whose field `regularised` is the text in the editor's spelling. */
export async function readDdbdpEditions(dataDirectory: string, part: 'train' | 'test'): Promise<RestorerInput[]> {
  const documents = await readDocuments(join(dataDirectory, 'ddbdp', `${part}.jsonl.gz`));
  return documents.map(({ id, text, metadata: { regularised } = {} }) => ({
    id,
    text: typeof regularised === 'string' ? regularised : text,
  }));
}
