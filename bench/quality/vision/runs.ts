import { readFile } from 'node:fs/promises';
import type { DateRange } from '@kalamos/core';
import { getAxisMidpoint } from '@kalamos/core/dates';
import { createEngine, type Engine } from '@kalamos/core/engine';

import { pathExists, writeAtomically } from '@kalamos/core/internal/files';
import type { ImageSample } from '@kalamos/vision';

export const FOLDS: readonly number[] = [0, 1, 2, 3, 4];

/** The environment variable THREADS limits the engine, for a machine that has other work. */
export function createBenchmarkEngine(): Promise<Engine> {
  return createEngine({ threads: process.env.THREADS ? Number(process.env.THREADS) : undefined });
}

export function getCachePath(name: string): string {
  return `.cache/bench/vision/${name}`;
}

/** Caches the result of `compute` as JSON. Delete .cache/bench to measure again. */
export async function loadOrCompute<Result>(name: string, compute: () => Promise<Result>): Promise<Result> {
  const path = getCachePath(`${name}.json`);
  if (!(await pathExists(path))) await writeAtomically(path, JSON.stringify(await compute()));
  return JSON.parse(await readFile(path, 'utf8')) as Result;
}

/** Folds stratified by date, fixed before any tuning: the papyrus of rank i by date and number is in fold i mod 5. */
export function getFold(samples: readonly ImageSample[], fold: number): Record<'train' | 'test', ImageSample[]> {
  const years = new Map(samples.map(({ group, date }) => [group, getAxisMidpoint(date as DateRange)]));
  const ranked = [...years.keys()].sort((a, b) => years.get(a)! - years.get(b)! || Number(a) - Number(b));
  const testGroups = new Set(ranked.filter((_, rank) => rank % FOLDS.length === fold));
  return {
    train: samples.filter(({ group }) => !testGroups.has(group)),
    test: samples.filter(({ group }) => testGroups.has(group)),
  };
}

export function formatInterval(
  { value, from, to }: { value: number; from: number; to: number },
  digits: number = 1,
): string {
  return `${value.toFixed(digits)} (${from.toFixed(digits)} to ${to.toFixed(digits)})`;
}
