import type { OpenDateRange } from '@kalamos/core';
import type { Transcription } from '@kalamos/core/internal/tei';

/** One ancient text with its metadata. */
export interface TextDocument {
  id: string;
  /** Absent if the text is undated. One bound is absent in a date such as "after 105". */
  date?: OpenDateRange;
  persons: string[];
  places: string[];
  /** The text in NFC, with Leiden signs. */
  text?: string;
  /** The archive or volume. An evaluation keeps each group on one side of a split. */
  group?: string;
  /** EpiDoc only: the language tag of the edition, such as `'grc'`. */
  language?: string;
  /** EpiDoc only: for each `…` of `text`, its width in characters, or null if that is unknown. */
  gaps?: Transcription['gaps'];
  /** EpiDoc only: the lines on the object, each with its number and its offset in `text`. */
  lines?: Transcription['lines'];
  /** EpiDoc only: the text in the editor's spelling, if that differs, with its own gaps and lines. */
  regularized?: Transcription;
  /** The file's other fields or columns, under their own names. */
  metadata?: Record<string, unknown>;
}
