import { fromBetaCode, isBetaCode } from '@kalamos/core/greek';
import type { ReadDocumentsOptions } from './options.js';

/** Converts a text to Unicode if the option `betaCode`, or else its accents, show that it is in Beta Code. */
export function decodeText(text: string, { betaCode = isBetaCode(text) }: ReadDocumentsOptions): string {
  return betaCode ? fromBetaCode(text) : text;
}
