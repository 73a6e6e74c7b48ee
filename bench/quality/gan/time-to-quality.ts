/**
 * Time to quality on psi and xi: the paper's preset, with one model for each letter, against the default, with one model
 * for all letters. Each arm runs on one thread, is timed in CPU seconds, and keeps its best weights by training KID. The
 * arms can run concurrently; `compare` then measures their snapshots against held-out crops.
 *
 *   npm run script -- bench/quality/gan/time-to-quality.ts Psi|Xi|default|compare [--minutes 20] [--directory output/time-to-quality]
 */
import { copyFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createEngine } from '@kalamos/core';
import { kernelDistance, loadGenerator, trainGenerator, type GeneratorTrainingOptions } from '@kalamos/gan';
import { loadLetterClassifier } from '@kalamos/vision';
import { readHellChar } from './hell-char.js';

const LETTERS = ['Psi', 'Xi'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: 'string', default: '20' },
    directory: { type: 'string', default: 'output/time-to-quality' },
  },
});
const [arm] = positionals;
const engine = await createEngine({ threads: 1 });
const { training, heldOut } = await readHellChar();

function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Copies the best generator after each validation, named by the CPU seconds so far, image reading included. */
async function trainArm(): Promise<void> {
  const isPaper = LETTERS.includes(arm);
  const options: GeneratorTrainingOptions = isPaper ? { model: 'stylegan2', reviewEvery: 1500 } : {};
  const controller = new AbortController();
  const copies: Promise<void>[] = [];
  let latestKid: number | undefined;
  await trainGenerator(isPaper ? training.filter(({ label }) => label === arm) : training, {
    ...options,
    engine,
    imagesShown: 3_000_000,
    signal: controller.signal,
    checkpoint: { path: join(values.directory, `${arm}.safetensors`), everySeconds: Infinity },
    onProgress({ done, metrics }) {
      if (metrics?.kid === latestKid) return;
      latestKid = metrics?.kid;
      const seconds = Math.round(getCpuSeconds());
      console.log(arm, { seconds, images: done, ...metrics });
      const snapshotPath = join(values.directory, `${arm}-${String(seconds).padStart(5, '0')}.safetensors`);
      // There is no best generator while every validation has found mode collapse.
      copies.push(copyFile(join(values.directory, `${arm}.best.safetensors`), snapshotPath).catch(() => undefined));
      if (seconds >= 60 * Number(values.minutes)) controller.abort();
    },
  }).catch((error: unknown) => {
    if (error !== controller.signal.reason) throw error;
  });
  await Promise.all(copies);
}

async function compareArms(): Promise<void> {
  const classifier = await loadLetterClassifier({ bundled: 'compact', engine });
  const real = new Map<string, Float32Array[]>();
  for (const letter of LETTERS) {
    real.set(letter, await classifier.embed(heldOut.filter(({ label }) => label === letter).map(({ image }) => image)));
  }
  const rows = [];
  for (const file of (await readdir(values.directory)).sort()) {
    const [, name, seconds] = /^(\w+)-(\d+)\.safetensors$/.exec(file) ?? [];
    if (!name) continue;
    const generator = await loadGenerator(join(values.directory, file), { engine });
    const row: Record<string, string | number> = { arm: name, seconds: Number(seconds) };
    for (const label of LETTERS.filter((letter) => generator.labels.includes(letter))) {
      const features = await classifier.embed(await generator.sample({ label, count: 128, seed: 1 }));
      row[`KID of ${label}`] = Number((await kernelDistance(real.get(label)!, features, { engine })).toPrecision(3));
    }
    generator.dispose();
    rows.push(row);
  }
  console.table(rows);
}

await (arm === 'compare' ? compareArms() : trainArm());
