import { KalamosError } from '../error.js';

export function assertOneOf(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new KalamosError('INVALID_OPTION', `${name} is '${value}'; expected one of ${choices.join(', ')}.`);
}

export function assertInteger(name: string, value: number, min: number = 1, max: number = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new KalamosError('INVALID_OPTION', `${name} is ${value}; expected an integer ${range}.`);
}

export function assertUnitInterval(name: string, value: number): void {
  if (value >= 0 && value <= 1) return;
  throw new KalamosError('INVALID_OPTION', `${name} is ${value}; expected a number in [0, 1].`);
}

export function assertOpenUnitInterval(name: string, value: number): void {
  if (value > 0 && value < 1) return;
  throw new KalamosError('INVALID_OPTION', `${name} is ${value}; expected a number in (0, 1).`);
}

/** `unit` is a plural noun, such as `'works'`. */
export function assertWithinLimit(unit: string, count: number, limit: number, advice: string): void {
  if (count <= limit) return;
  throw new KalamosError('LIMIT_EXCEEDED', `${count} ${unit} are over the limit of ${limit}. ${advice}`);
}

/** Takes the arrays by parameter name: `assertSameLength({ documents, estimates })`. */
export function assertSameLength(arrays: Record<string, ArrayLike<unknown>>): void {
  const [[firstName, first], ...others] = Object.entries(arrays);
  for (const [name, { length }] of others) {
    if (length === first.length) continue;
    throw new KalamosError(
      'INVALID_INPUT',
      `${firstName}.length (${first.length}) must equal ${name}.length (${length}).`,
    );
  }
}

/** The kind of a value, for error messages: `'null'`, `'string'`, `'Array'`, `'Promise'`. */
export function describeType(value: unknown): string {
  if (value === null) return 'null';
  return typeof value === 'object' ? (value.constructor?.name ?? 'Object') : typeof value;
}

export function assertArray(name: string, value: unknown): void {
  if (Array.isArray(value)) return;
  throw new KalamosError('INVALID_INPUT', `${name} must be an array; got ${describeType(value)}.`);
}
