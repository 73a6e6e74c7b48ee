import { KalamosError, type ReadWarning } from '@kalamos/core';
import type { TextPassage } from '@kalamos/core/internal/tei';
import type { TableOptions } from '@kalamos/core/tables';

/** A work as the reader of a format returns it, before tokenization. */
export interface SourceText {
  author?: string;
  title?: string;
  passages: TextPassage[];
  /** Whether the reader has already converted any Beta Code. */
  isUnicode?: boolean;
}

export const COLUMNS = ['text', 'word', 'normalized', 'lemma'] as const;

/** MorphGNT has all four. Treebanks and CoNLL-U have `'text'` and `'lemma'`, and other formats only `'text'`. */
export type Column = (typeof COLUMNS)[number];

/** The state of reading one file. */
export interface SourceContext extends TableOptions {
  path: string;
  column: Column;
  betaCode?: boolean;
  /** Whether the file was found in a directory, where a table without texts is a catalog. */
  isListed: boolean;
  warnings: ReadWarning[];
}

export function createLineError(path: string, lineIndex: number, expected: string, line: string): KalamosError {
  return new KalamosError(
    'INVALID_INPUT',
    `${path}, line ${lineIndex + 1}: expected ${expected}; got "${line.slice(0, 80)}".`,
  );
}

export function assertColumnAvailable({ path, column }: SourceContext, available: readonly Column[]): void {
  if (available.includes(column)) return;
  throw new KalamosError('INVALID_OPTION', `${path} has no column "${column}", only ${available.join(' and ')}.`);
}

/** A passage whose reference is only unique together with its book, as in "MATT 1.1". */
export interface BookPassage extends TextPassage {
  book?: string;
}

/** Appends `text` to the last passage if that has the same reference and book, or else starts a passage. */
export function appendText(passages: BookPassage[], reference: string, text: string, book?: string): void {
  const last = passages.at(-1);
  if (last?.reference === reference && last.book === book) last.text += text;
  else passages.push({ reference, text, book });
}

/** Prefixes each reference with its book, if the passages come from more than one. */
export function qualifyReferences(passages: BookPassage[]): TextPassage[] {
  const firstBook = passages.find(({ book }) => book)?.book;
  if (passages.every(({ book }) => !book || book === firstBook)) return passages;
  return passages.map(({ book, reference, text }) => ({ reference: book ? `${book} ${reference}` : reference, text }));
}
