import type { Progress } from '@kalamos/core';
import { Presets, SingleBar } from 'cli-progress';

/** An `onProgress` that draws a bar for each stage, with the time left. It draws only on a terminal. */
export function createProgressBar(): (progress: Progress) => void {
  const bar = new SingleBar(
    { format: '{stage} {bar} {percentage}% | {eta_formatted} left {figures}', stopOnComplete: true, etaBuffer: 100 },
    Presets.shades_classic,
  );
  let current: string | undefined;
  return ({ stage, done, total, metrics = {} }) => {
    const figures = Object.entries(metrics)
      .map(([name, value]) => `| ${name} ${value.toPrecision(3)}`)
      .join(' ');
    if (stage !== current || !bar.isActive) {
      bar.stop();
      bar.start(total, done, { stage, figures });
      current = stage;
    }
    bar.update(done, { figures });
  };
}
