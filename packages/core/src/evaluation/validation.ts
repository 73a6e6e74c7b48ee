import { assertArrayLike } from '../array/index.js';
import { KalamosError } from '../error.js';
import { assertSameLength } from '../internal/index.js';

/** Asserts that there is at least one prediction, and one for each true value. */
export function assertPaired(actual: ArrayLike<unknown>, predicted: ArrayLike<unknown>): void {
  assertArrayLike('actual', actual);
  assertArrayLike('predicted', predicted);
  assertSameLength({ actual, predicted });
  if (actual.length === 0) throw new KalamosError('INVALID_INPUT', 'actual and predicted must not be empty.');
}
