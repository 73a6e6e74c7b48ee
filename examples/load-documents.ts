import { readDocuments, type ReadDocumentsOptions, type TextDocument } from '@kalamos/ner-dating';

/** Reads a file or directory of documents, and prints the reader's warnings. */
export async function loadDocuments(path: string, options?: ReadDocumentsOptions): Promise<TextDocument[]> {
  const documents = await readDocuments(path, options);
  for (const { location, message } of documents.warnings) console.warn(`${location}: ${message}`);
  return documents;
}
