import { KalamosError, type OpenDateRange, type ReadWarning } from '@kalamos/core';
import { isUnrecognizedDate } from '@kalamos/core/dates';
import { withErrorContext } from '@kalamos/core/internal';
import type { DateColumns } from '@kalamos/core/tables';
import type { ReadDocumentsOptions } from './options.js';

/** The state of one `readDocuments` call. */
export interface ReadContext {
  options: ReadDocumentsOptions;
  warnings: ReadWarning[];
}

/** Passes a `KalamosError` to `onInvalid` and records what is skipped. Without `onInvalid`, rethrows. */
export function handleInvalid(error: unknown, location: string, { options, warnings }: ReadContext): void {
  if (!options.onInvalid || !(error instanceof KalamosError) || error.code === 'LIMIT_EXCEEDED') throw error;
  options.onInvalid(error);
  warnings.push({ location, message: `Skipped: ${error.message.replace(`${location}: `, '')}` });
}

/** Calls `read` for one row or JSON record, and applies the error policy to any error, prefixed with `location`. */
export function readRecord(location: string, context: ReadContext, read: () => void): void {
  try {
    withErrorContext(location, read);
  } catch (error) {
    handleInvalid(error, location, context);
  }
}

/**
 * Reads the dates of one file. An unrecognized date, such as "Hellenistic", leaves its document undated with a warning.
 * An ambiguous or contradictory one is an error, because it suggests that other rows are misread too.
 */
export class DateReader {
  readonly #context: ReadContext;
  #hasDate = false;
  #firstFailure: { location: string; error: KalamosError } | undefined;

  constructor(context: ReadContext) {
    this.#context = context;
  }

  read(columns: DateColumns, cells: readonly string[], location: string): OpenDateRange | undefined {
    try {
      const date = columns.read(cells);
      this.#hasDate ||= date !== undefined;
      return date;
    } catch (error) {
      // A caller with `onInvalid` handles every invalid row itself.
      if (!(error instanceof KalamosError) || !isUnrecognizedDate(error) || this.#context.options.onInvalid)
        throw error;
      this.#firstFailure ??= { location, error };
      this.#context.warnings.push({ location, message: `Left undated. ${error.message}` });
      return undefined;
    }
  }

  /** Throws the first failure if no date was recognized: then the whole column is in another notation. */
  assertAnyRecognized(): void {
    if (this.#hasDate || !this.#firstFailure) return;
    const { location, error } = this.#firstFailure;
    throw new KalamosError(error.code, `${location}: ${error.message}`, { cause: error });
  }
}
