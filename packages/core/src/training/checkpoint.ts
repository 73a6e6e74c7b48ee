import { z } from 'zod';
import { checkArrays, isSameShape, type Arrays } from '../engine/arrays.js';
import { KalamosError } from '../error.js';
import { pathExists } from '../io/files/index.js';
import { readModelFile, writeModelFile, type ModelFormat } from '../io/model-file/index.js';

export interface EpochRecord {
  /** The mean training loss. */
  loss: number;
  validationLoss?: number;
  /** Further validation metrics. */
  metrics?: Record<string, number>;
  /** Whether validation disqualified this epoch from being the best. */
  isRejected?: boolean;
}

/** Everything that a run needs to resume. Randomness is a function of the seed and the step, so none is stored. */
export interface RunState {
  /** Steps taken. */
  step: number;
  /** Σ loss · examples, over the unfinished epoch. */
  lossSum: number;
  history: EpochRecord[];
  /** Weights, statistics and optimizer slots. */
  state: Arrays;
  /** The weights of the epoch with the lowest validation loss. */
  best: Arrays;
}

type Details = Pick<RunState, 'step' | 'lossSum' | 'history'> & { run: Record<string, string> };

function createCheckpointFormat(): ModelFormat<Details> {
  const history = z.array(
    z.object({
      loss: z.number(),
      validationLoss: z.number().optional(),
      metrics: z.record(z.string(), z.number()).optional(),
      isRejected: z.boolean().optional(),
    }),
  );
  const run = z.record(z.string(), z.string());
  return {
    kind: 'checkpoint',
    version: 1,
    schema: z.object({ run, step: z.int().nonnegative(), lossSum: z.number(), history }),
  };
}

/** `run` is the fingerprint: digests of the run's data and settings. Only a run with an equal one may resume. */
export async function writeCheckpoint(path: string, run: Details['run'], runState: RunState): Promise<void> {
  const { state, best, ...position } = runState;
  const tensors = { ...addPrefix('state/', state), ...addPrefix('best/', best) };
  await writeModelFile(path, createCheckpointFormat(), { details: { run, ...position }, tensors });
}

/** The stored run, or `initial` if there is no file. Any other file is an error, and so is never overwritten. */
export async function readCheckpoint(path: string, run: Details['run'], initial: RunState): Promise<RunState> {
  if (!(await pathExists(path))) return initial;
  const { details, tensors } = await readModelFile(path, createCheckpointFormat());
  const { run: stored, ...position } = details;
  const changed = Object.keys({ ...stored, ...run }).filter((key) => run[key] !== stored[key]);
  if (changed.length > 0) {
    throw new KalamosError(
      'CHECKPOINT_MISMATCH',
      `${path} is the checkpoint of another run, which differs in: ${changed.join(', ')}. ` +
        'Restore those, or choose another path to start a new run.',
    );
  }
  const arrays = checkArrays(tensors);
  const state = selectByPrefix('state/', arrays);
  for (const [name, { shape }] of Object.entries(initial.state)) {
    if (state[name] && isSameShape(state[name].shape, shape)) continue;
    throw new KalamosError(
      'INVALID_MODEL_FILE',
      `${path} is damaged: it has no ${name} of shape [${shape.join(', ')}].`,
    );
  }
  return { ...position, state, best: selectByPrefix('best/', arrays) };
}

function addPrefix(prefix: string, arrays: Arrays): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [prefix + name, array]));
}

function selectByPrefix(prefix: string, arrays: Arrays): Arrays {
  const entries = Object.entries(arrays).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(entries.map(([name, array]) => [name.slice(prefix.length), array]));
}
