import { KalamosError } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';

/** Checks that the first argument of `caller` is an object with no keys other than `keys`. */
export function assertInputKeys(caller: string, input: unknown, keys: readonly string[]): void {
  const expected = `{ ${keys.join(', ')} }`;
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new KalamosError('INVALID_INPUT', `${caller}: input must be ${expected}; got ${describeType(input)}.`);
  }
  const unknownKey = Object.keys(input).find((key) => !keys.includes(key));
  if (unknownKey !== undefined) {
    throw new KalamosError('INVALID_INPUT', `${caller}: unknown input '${unknownKey}'; expected ${expected}.`);
  }
}
