import { KalamosError } from '@kalamos/core';
import { GAP } from '@kalamos/core/greek';
import { describeType } from '@kalamos/core/internal';
import { z } from 'zod';
import { assertDocuments } from '../inputs/documents.js';
import { splitAtLacunae, type SplitEdition } from './lacunae.js';
import type { RestorerInput } from './types.js';

/** Beyond this, only a fixed formula can be restored, and the search slows down. */
export const MAX_GAP_LENGTH = 30;

const EXACT_LENGTH = z.int().min(1).max(MAX_GAP_LENGTH);

/** Parses a length or a range of lengths to a range. */
export const LENGTH_SCHEMA: z.ZodType<{ min: number; max: number }> = z.preprocess(
  (length) => (typeof length === 'number' ? { min: length, max: length } : length),
  z
    .strictObject({ min: EXACT_LENGTH, max: EXACT_LENGTH })
    .refine(({ min, max }) => min <= max, 'expected min to be at most max'),
);

/** Validates documents that may come from untyped code. `name` is the parameter's name. */
export function assertRestorerInputs(name: string, documents: readonly RestorerInput[]): void {
  assertDocuments(name, documents);
  for (const [index, { text = '', gaps, regularized }] of documents.entries()) {
    const isWidth = (width: unknown): boolean => width === null || (Number.isInteger(width) && Number(width) >= 0);
    if (gaps && !(Array.isArray(gaps) && gaps.every(isWidth) && gaps.length === text.split(GAP).length - 1)) {
      const message = `${name}[${index}]: gaps must have one width, or null, for each "${GAP}" of text.`;
      throw new KalamosError('INVALID_INPUT', message);
    }
    if (regularized && typeof regularized.text !== 'string') {
      const message = `${name}[${index}]: regularized.text must be a string; got ${describeType(regularized.text)}.`;
      throw new KalamosError('INVALID_INPUT', message);
    }
  }
}

/** The text that a model learns from: the editor's spelling, between word boundaries. */
export function splitTrainingText({ text, regularized }: RestorerInput): SplitEdition {
  return splitAtLacunae(` ${regularized?.text ?? text ?? ''} `);
}
