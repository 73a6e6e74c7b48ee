import { readDocuments, type TextDocument } from '@kalamos/ner-dating';
import { getDataPath } from '../../harness.js';

export const readPapyri = (part: 'train' | 'test'): Promise<TextDocument[]> =>
  readDocuments(getDataPath('papyri', `${part}.jsonl.gz`));

export const omitText = (documents: TextDocument[]): TextDocument[] =>
  documents.map((document) => ({ ...document, text: undefined }));

export const omitNames = (documents: TextDocument[]): TextDocument[] =>
  documents.map((document) => ({ ...document, persons: [], places: [] }));
