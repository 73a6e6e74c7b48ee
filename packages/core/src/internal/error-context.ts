import { KalamosError } from '../error.js';

/** Calls `read`, and prefixes the message of any `KalamosError` that it throws with `location`, such as a file and row. */
export function withErrorContext<Result>(location: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof KalamosError)) throw cause;
    throw new KalamosError(cause.code, `${location}: ${cause.message}`, { cause });
  }
}
