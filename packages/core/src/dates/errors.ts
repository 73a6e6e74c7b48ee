/** Why a date cannot be parsed. `parseDate` wraps it in a `KalamosError` that quotes the date. */
export class DateSyntaxError extends Error {}

/** The date has a word outside the grammar, as opposed to being ambiguous or contradictory. */
export class UnrecognizedDateError extends DateSyntaxError {}

/** Whether an error was caused, at any depth, by a date with an unrecognized word or calendar. */
export function isUnrecognizedDate(error: unknown): boolean {
  return error instanceof UnrecognizedDateError || (error instanceof Error && isUnrecognizedDate(error.cause));
}
