import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the directory of data sets, which KALAMOS_DATA names. */
export function getDataPath(...parts: string[]): string {
  const root = process.env.KALAMOS_DATA;
  if (!root) throw new Error('Set KALAMOS_DATA to the directory of data sets.');
  return join(root, ...parts);
}

/**
 * Runs a program that takes `request` as JSON in its last argument, and prints its result as JSON on its last line.
 * `threads` confines it to that many cores, which is what Node, sharp and the peers' libraries size their pools by.
 */
export function runForJson<Result>(command: string[], request: object, threads?: number): Result {
  const [program, ...rest] = threads ? ['taskset', '--cpu-list', `0-${threads - 1}`, ...command] : command;
  const stdout = execFileSync(program, [...rest, JSON.stringify(request)], {
    encoding: 'utf8',
    env: { ...process.env, ...(threads && { OMP_NUM_THREADS: String(threads) }) },
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '') as Result;
}

/** Runs a script of bench/peers in that way, with the Python that PYTHON names. */
export function runPeer<Result>(script: string, request: object = {}, threads?: number): Result {
  const path = fileURLToPath(new URL(`peers/${script}`, import.meta.url));
  return runForJson([process.env.PYTHON ?? 'python3', '-B', path], request, threads);
}

/** Runs a job once, and returns its result, its wall time, and the CPU time of all this process's threads. */
export async function measureTime<Result>(
  job: () => Result | Promise<Result>,
): Promise<{ result: Result; seconds: number; cpuSeconds: number }> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await job();
  const { user, system } = process.cpuUsage(usage);
  return { result, seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6 };
}

/** The shortest wall time of several runs, in seconds, after one run to warm up. */
export async function measureBestTime(runs: number, job: () => unknown): Promise<number> {
  await job();
  let best = Infinity;
  for (let run = 0; run < runs; run++) best = Math.min(best, (await measureTime(job)).seconds);
  return best;
}

/** The peak resident memory of this process. */
export function getPeakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}
