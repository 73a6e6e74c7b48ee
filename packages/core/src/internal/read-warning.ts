/** A file, row, line or value that a reader skipped. */
export interface ReadWarning {
  /** The file, with the row, line or element where there is one: `'corpus.csv, row 7'`. */
  location: string;
  /** What was skipped, and why. */
  message: string;
}

/** A reader's result, with a non-enumerable list of everything that it skipped. */
export type WithWarnings<Value> = Value & { readonly warnings: readonly ReadWarning[] };

export type ReadResult<Item> = WithWarnings<Item[]>;

export function attachWarnings<Value extends object>(
  value: Value,
  warnings: readonly ReadWarning[],
): WithWarnings<Value> {
  return Object.defineProperty(value, 'warnings', { value: warnings, configurable: true }) as WithWarnings<Value>;
}
