import type { TextPassage } from '@kalamos/core/internal/tei';
import { appendText, COLUMNS, createLineError, type SourceContext, type SourceText } from './source.js';

const FIELD_COUNT = 7;

// prettier-ignore
const BOOKS = [
  'Matthew', 'Mark', 'Luke', 'John', 'Acts', 'Romans', '1 Corinthians', '2 Corinthians', 'Galatians', 'Ephesians',
  'Philippians', 'Colossians', '1 Thessalonians', '2 Thessalonians', '1 Timothy', '2 Timothy', 'Titus', 'Philemon',
  'Hebrews', 'James', '1 Peter', '2 Peter', '1 John', '2 John', '3 John', 'Jude', 'Revelation',
];

export const isMorphGnt = (text: string): boolean => /^\d{6}\s+[A-Z][A-Z-]\s+[\dA-Z-]{8}\s/m.test(text.slice(0, 2000));

/** Reads one work for each book. A line is `BBCCVV part-of-speech parse text word normalized lemma`. */
export function readMorphGnt(text: string, { path, column }: SourceContext): SourceText[] {
  const fieldIndex = FIELD_COUNT - COLUMNS.length + COLUMNS.indexOf(column);
  const passagesByBook = new Map<string, TextPassage[]>();
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const fields = line.trim().split(/\s+/);
    const [book, chapter, verse] = /^(\d\d)(\d\d)(\d\d)$/.exec(fields[0])?.slice(1).map(Number) ?? [];
    const title = BOOKS[book - 1] as string | undefined;
    if (fields.length !== FIELD_COUNT || title === undefined) {
      throw createLineError(path, index, 'a MorphGNT reference and six more fields', line);
    }
    appendText(passagesByBook.getOrInsert(title, []), `${chapter}:${verse}`, `${fields[fieldIndex]} `);
  });
  return Array.from(passagesByBook, ([title, passages]) => ({ title, passages }));
}
