import { readdir } from 'node:fs/promises';
import type { Device } from '@kalamos/core/engine';

export const SIZE_NAMES: readonly string[] = ['small', 'usual', 'large'];

/** What one measurement of a job is given. Its peer gets `size` and `directory` too. */
export interface Trial {
  size: number;
  /** The device of `--device`, for a job that sets `runsOnGpu`. */
  device?: Device;
  /** Holds what the job's `inputs` wrote. */
  directory: string;
  /**
   * Times one step, and returns its result. A short step is repeated and its fastest run counts, so work that fills a
   * cache needs `once`.
   */
  time: <Result>(step: string, work: () => Result | Promise<Result>, options?: { once: boolean }) => Promise<Result>;
  /** Records the quality of the result, to show beside the peer's. */
  score: (name: string, value: number) => void;
}

/** Each file of bench/speed/jobs exports its subject's `jobs`. */
export interface Job {
  name: string;
  /** Small, usual, and ten times the usual. */
  sizes: readonly [number, number, number];
  /** What the sizes count. */
  unit: string;
  /** Writes files for both sides, in a process that is not measured. Jobs with the same function share one call. */
  inputs?: (directory: string, sizes: number[]) => Promise<void>;
  /** Whether `run` and its peer use `device`. With `--device`, the other jobs are left out. */
  runsOnGpu?: boolean;
  run: (trial: Trial) => Promise<unknown>;
  /** A script of bench/peers that times the same steps with `measure.py`. Left out where no peer is fair. */
  peer?: { name: string; script: string; request?: object };
}

export interface StepCost {
  cpuSeconds: number;
  wallSeconds: number;
  /** The peak resident memory at the end of the step. */
  peakMegabytes: number;
}

/** What the process of either side prints last. */
export interface Measurement {
  steps: Record<string, StepCost>;
  scores: Record<string, number>;
}

/**
 * On both sides, a step that first takes under `firstSeconds` of CPU time runs again, until the repeats have
 * taken `seconds` or there have been `runs`.
 */
export const REPEATS = { firstSeconds: 1.5, seconds: 0.2, runs: 6 };

const JOBS_DIRECTORY = new URL('jobs/', import.meta.url);

export async function listSubjects(): Promise<string[]> {
  return (await readdir(JOBS_DIRECTORY)).map((file) => file.replace(/\.ts$/, '')).sort();
}

export async function loadJobs(subject: string): Promise<Job[]> {
  return ((await import(new URL(`${subject}.ts`, JOBS_DIRECTORY).href)) as { jobs: Job[] }).jobs;
}
