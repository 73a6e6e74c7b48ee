import { KalamosError, type OpenDateRange } from '@kalamos/core';
import { validateDateRange } from '@kalamos/core/dates';
import { resolveLeiden } from '@kalamos/core/greek';
import { assertArray, assertWithinLimit, describeType, withErrorContext } from '@kalamos/core/internal';

/** The fields that a model reads. A `TextDocument` has them. */
export interface DaterInput {
  /** In Unicode or Beta Code, with or without Leiden signs, accents and capitals. */
  text?: string;
  /** Preferably in the order of the text. */
  persons?: readonly string[];
  places?: readonly string[];
}

/** A document for training or evaluation. One without a date is skipped. */
export interface DatedInput extends DaterInput {
  id?: string;
  date?: OpenDateRange;
  /** Its archive, volume or author. */
  group?: string;
}

/** The fields that a model's features come from. */
export type Basis = 'names' | 'text' | 'both';

/** Whether the letters that an editor restored in square brackets are read. */
export type Restorations = 'drop' | 'keep';

/** The longest papyri, tax rolls, have about 200,000 characters and 2,000 names. */
const MAX_TEXT_LENGTH = 5_000_000;
const MAX_NAME_COUNT = 100_000;
/** Its product with a 32-bit key is a safe integer. */
export const MAX_DOCUMENT_COUNT = 2 ** 21;

const isNonBlank = (text: string): boolean => /\S/.test(text);

export const hasText = ({ text }: DaterInput): boolean => isNonBlank(text ?? '');

export const hasNames = ({ persons, places }: DaterInput): boolean =>
  Boolean(persons?.some(isNonBlank) || places?.some(isNonBlank));

/** Stricter than `hasText`: false for a placeholder such as `…` or `[no transcription]`. */
export function hasWords({ text }: DaterInput, restorations: Restorations): boolean {
  return /\p{L}/u.test(resolveLeiden(text ?? '', { restorations }));
}

/** `documents[2]`, with the document's id if it has one. */
function formatLocation(name: string, index: number, document?: DatedInput): string {
  return `${name}[${index}]${typeof document?.id === 'string' ? ` (${document.id})` : ''}`;
}

/** Validates the types and sizes of documents that may come from untyped code. `name` is the parameter's name. */
export function assertDocuments(name: string, documents: readonly DaterInput[]): void {
  assertArray(name, documents);
  for (const [index, document] of documents.entries()) {
    const fail = (message: string, code: 'INVALID_INPUT' | 'LIMIT_EXCEEDED' = 'INVALID_INPUT'): never => {
      throw new KalamosError(code, `${formatLocation(name, index, document)}${message}.`);
    };
    if (typeof document !== 'object' || !document || Array.isArray(document)) {
      fail(` must be an object with text, persons or places; got ${describeType(document)}`);
    }
    const text = document.text ?? '';
    if (typeof text !== 'string') fail(`: text must be a string; got ${describeType(text)}`);
    if (text.length > MAX_TEXT_LENGTH) {
      fail(`: text has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}`, 'LIMIT_EXCEEDED');
    }
    for (const field of ['persons', 'places'] as const) {
      const names = document[field] ?? [];
      if (!Array.isArray(names) || names.some((entry) => typeof entry !== 'string')) {
        fail(`: ${field} must be an array of strings; got ${describeType(names)}`);
      }
      if (names.length > MAX_NAME_COUNT) {
        fail(`: ${field} has ${names.length} entries; the limit is ${MAX_NAME_COUNT}`, 'LIMIT_EXCEEDED');
      }
    }
  }
}

/** The documents whose date has at least one bound. An invalid date is an error that names its document. */
export function selectDatedDocuments<Document extends DatedInput>(
  name: string,
  documents: readonly Document[],
): Document[] {
  assertWithinLimit('documents', documents.length, MAX_DOCUMENT_COUNT, 'Use a sample of them.');
  return documents.filter((document, index) =>
    withErrorContext(formatLocation(name, index, document), () => {
      const date = document.date ?? {};
      const bounds = [date.from, date.to].filter((year) => year !== undefined);
      const isValidYear = (year: number): boolean => Number.isInteger(year) && year !== 0 && Math.abs(year) <= 9999;
      if (typeof date !== 'object' || !bounds.every(isValidYear)) {
        throw new KalamosError(
          'INVALID_DATE',
          `date is ${JSON.stringify(date)}; expected { from, to } in integer years, with BCE negative and no year 0. ` +
            'Omit an unknown bound.',
        );
      }
      validateDateRange(date);
      return bounds.length > 0;
    }),
  );
}
