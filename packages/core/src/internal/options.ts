import { z } from 'zod';
import { KalamosError } from '../error.js';
import { describeType } from './validation.js';

/** One progress event of a long job. `done` and `total` count the units of the current stage. */
export interface Progress {
  /** The current stage, such as `'training'`. */
  stage: string;
  done: number;
  total: number;
  /** Running metrics, such as the loss. */
  metrics?: Record<string, number>;
}

/** Options that every long job takes. */
export interface JobOptions {
  /** The same seed gives the same result on one backend. Default 0. */
  seed?: number;
  /** Aborts the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** One schema for each key of `Options`. With `satisfies`, the compiler keeps an interface and its schema in step. */
export type OptionsShape<Options> = { [Key in keyof Required<Options>]: z.ZodType };

/** Accepts any function, without the wrapper that `z.function()` puts around it. */
export function createFunctionSchema<Callback extends (...parameters: never[]) => unknown>(): z.ZodType<Callback> {
  return z.custom<Callback>((value) => typeof value === 'function', 'expected a function');
}

export const JOB_OPTIONS = {
  seed: z.number().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: createFunctionSchema<(progress: Progress) => void>().optional(),
} satisfies OptionsShape<JobOptions>;

/** The job options alone, for passing on to a function that rejects other keys. */
export function pickJobOptions({ seed, signal, onProgress }: JobOptions): JobOptions {
  return { seed, signal, onProgress };
}

/**
 * Validates the options of the function `caller` and applies their defaults. `schema` is a `z.strictObject`, or a union
 * of them, so that a misspelt or inapplicable option is an error.
 */
export function parseOptions<Schema extends z.ZodType>(
  caller: string,
  schema: Schema,
  options: unknown = {},
): z.output<Schema> {
  const result = schema.safeParse(options, { reportInput: true });
  if (result.success) return result.data;
  const messages = result.error.issues.map((issue) => formatIssue(issue, schema));
  throw new KalamosError('INVALID_OPTION', `${caller}: ${messages.join(' ')}`);
}

function formatIssue(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  if (issue.code === 'unrecognized_keys') {
    const names = issue.keys.map((key) => `'${z.core.toDotPath([...issue.path, key])}'`).join(', ');
    const validKeys = issue.path.length === 0 && schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
    return `unknown option ${names}${validKeys.length > 0 ? `; expected one of ${validKeys.join(', ')}` : ''}.`;
  }
  const expectation = issue.message.replace(/^[A-Z][a-z ]+: /, '').replace(/, received .*|\.$/, '');
  return `${z.core.toDotPath(issue.path) || 'options'} is ${formatValue(issue.input)}; ${expectation}.`;
}

function formatValue(value: unknown): string {
  if (typeof value === 'string') return `'${value.slice(0, 80)}'`;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : describeType(value);
}
