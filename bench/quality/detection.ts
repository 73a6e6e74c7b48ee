// F1 of letter detection at IoU 0.5, with no scale or threshold given.
// Usage: npm run script -- bench/quality/detection.ts iliad|knossos [validation|test]
import { pathExists } from '@kalamos/core/internal/files';
import { mean } from '@kalamos/core/statistics';
import { evaluateLetterDetector, loadLetterDetector, trainLetterDetector, type LetterDetector } from '@kalamos/vision';
import { readIliadPages, readKnossosDrawings, type Drawing } from './vision/detection-data.js';
import { createBenchmarkEngine, formatInterval, getCachePath } from './vision/runs.js';

const [dataset = 'iliad', splitName = 'test'] = process.argv.slice(2) as [string?, ('validation' | 'test')?];
const engine = await createBenchmarkEngine();

async function loadOrTrainSignDetector(drawings: Drawing[]): Promise<LetterDetector> {
  const path = getCachePath('knossos-detector.safetensors');
  if (await pathExists(path)) return loadLetterDetector(path, { engine });
  const samples = [...drawings, ...drawings.flatMap(({ glyphs }) => glyphs)];
  const trained = await trainLetterDetector(samples, { material: 'drawing', steps: 1500, engine });
  await trained.save(path);
  return trained;
}

const knossos = dataset === 'knossos' ? await readKnossosDrawings() : undefined;
const pages = (knossos ?? (await readIliadPages()))[splitName];
using detector = await (knossos ? loadOrTrainSignDetector(knossos.training) : loadLetterDetector({ engine }));

const cpuSeconds: number[] = [];
const detect: LetterDetector['detect'] = async (image) => {
  const start = process.cpuUsage();
  const letters = await detector.detect(image);
  const { user, system } = process.cpuUsage(start);
  cpuSeconds.push((user + system) / 1e6);
  return letters;
};
const scores = await evaluateLetterDetector({ ...detector, detect }, pages);
console.table(scores.pages.map((counts, index) => ({ ...counts, cpuSeconds: cpuSeconds[index] })));
for (const name of ['boxes', 'letters'] as const) {
  const { precision, recall, f1 } = scores[name];
  console.log(`${name}: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}, F1 ${formatInterval(f1, 3)}`);
}
console.log(
  `CPU time per image: mean ${mean(cpuSeconds).toFixed(2)} s, maximum ${Math.max(...cpuSeconds).toFixed(2)} s`,
);
