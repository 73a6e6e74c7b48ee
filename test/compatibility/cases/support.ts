import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { range } from '@kalamos/core/internal';
import { mean } from '@kalamos/core/statistics';
import * as vision from '@kalamos/vision';

const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));
export const getSamplePath = (name) => resolvePath(`../../../examples/samples/${name}`);
export const listInputs = (prefix) =>
  readdirSync(resolvePath('../fixtures/inputs'))
    .filter((name) => name.startsWith(prefix))
    .sort()
    .map((name) => resolvePath(`../fixtures/inputs/${name}`));

/** Runs a training until its checkpoint holds `steps` steps. */
async function stopAfter(steps, train) {
  const stop = new AbortController();
  const onProgress = ({ stage, done }) => stage === 'training' && done === steps && stop.abort();
  await train({ signal: stop.signal, onProgress }).catch((error) => {
    if (error !== stop.signal.reason) throw error;
  });
}

/** A run that is stopped half way, and gives its first step after resuming beside what `results` makes of its end. */
export const createCheckpointCase = (steps, train, results) => ({
  make: (path, engine) => stopAfter(steps, (job) => train({ ...job, engine, checkpoint: { path } })),
  async use(path, engine) {
    let firstStep;
    const onProgress = ({ stage, done }) => stage === 'training' && (firstStep ??= done);
    const trained = await train({ engine, checkpoint: { path }, onProgress });
    return { firstStep, results: await results(trained) };
  },
});

export async function useAndDispose(model, use) {
  try {
    return await use(model);
  } finally {
    model.dispose();
  }
}

export const readCrops = () => vision.cutLetters(getSamplePath('papyrus.jpg'), getSamplePath('papyrus-letters.csv'));
/** The mean of each row, since a single pixel may round either way. */
export const computeRowMeans = ({ shape: [height], data }) =>
  range(height).map((row) => mean(data.subarray((row * data.length) / height, ((row + 1) * data.length) / height)));
export const rows = Array.from({ length: 60 }, (_, row) => [row % 7, ((row * 5) % 11) / 4, (row * row) % 13, 1]);
export const targets = rows.map(([a, b, c]) => 3 * a - b * c);
export const newRows = [
  [0.5, 2, 3, 1],
  [6, 0.1, 12, 1],
  [3.2, 1.3, 7, 1],
];
