import { KalamosError } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';

/** Checks the argument of a report, which may have been stored as JSON, by one field that identifies its kind. */
export function assertResultOf(producer: string, field: string, result: unknown): void {
  if (result instanceof Object && field in result) return;
  throw new KalamosError('INVALID_INPUT', `Expected the awaited result of ${producer}; got ${describeType(result)}.`);
}
