// Dates the lines of Iliad papyri, in five folds by papyrus or on one of the fCNN paper's splits. Finished folds are cached.
// Usage: npm run script -- bench/quality/iliad-lines.ts [--models style,fcnn-released] [--fold N] [--protocol random]
//   [--epochs N]
import { parseArgs } from 'node:util';
import { computeMidpointError } from '@kalamos/core/estimates';
import { formatFixed, formatPercent, formatWithInterval } from '@kalamos/core/report';
import { pairedBootstrapInterval } from '@kalamos/core/statistics';
import {
  dateHeldOut,
  filterBySize,
  scoreHeldOutDates,
  splitForDating,
  type DatingSplit,
  type HeldOutDates,
  type HeldOutOptions,
  type SplitOptions,
} from '@kalamos/vision';
import { readDataset } from './vision/foreign-images.js';
import { createBenchmarkEngine, FOLDS, getFold, loadOrCompute } from './vision/runs.js';

const { values } = parseArgs({
  options: {
    models: { type: 'string', default: 'style,fcnn-released,majority,extra-trees,xgboost' },
    protocol: { type: 'string', default: 'papyri' },
    fold: { type: 'string' },
    epochs: { type: 'string', default: '200' },
  },
});
const samples = await readDataset('iliad-lines');
const engine = await createBenchmarkEngine();

async function createNamedSplits(): Promise<[string, DatingSplit][]> {
  const protocol = values.protocol as SplitOptions['protocol'];
  if (protocol !== 'papyri') return [[values.protocol, splitForDating(await filterBySize(samples), { protocol })[0]]];
  return (values.fold ? [Number(values.fold)] : FOLDS).map((fold) => [`fold-${fold}`, getFold(samples, fold)]);
}

function computePapyrusErrors(results: HeldOutDates[]): number[] {
  return results.flatMap(({ papyri }) => papyri.map(({ year, date }) => computeMidpointError(year, date)));
}

const resultsByModel = new Map<string, HeldOutDates[]>();
const splits = await createNamedSplits();
for (const model of values.models.split(',') as NonNullable<HeldOutOptions['model']>[]) {
  const epochs = model.startsWith('fcnn') ? Number(values.epochs) : undefined;
  for (const [name, split] of splits) {
    const key = ['iliad-lines', model, name, epochs].filter(Boolean).join('-');
    const result = await loadOrCompute(key, () => dateHeldOut(split, { model, engine, ...(epochs && { epochs }) }));
    resultsByModel.getOrInsert(model, []).push(result);
  }
}

const [[referenceModel, referenceResults]] = resultsByModel;
console.table(
  [...resultsByModel].map(([model, results]) => {
    const { images, papyri } = scoreHeldOutDates(results);
    const excessError = pairedBootstrapInterval(computePapyrusErrors(results), computePapyrusErrors(referenceResults));
    return {
      model,
      'line MAE': `${formatFixed(images.mae.value, 1)} ± ${formatFixed(images.mae.standardError, 1)}`,
      'line baseline': formatFixed(images.medianGuessMae, 1),
      'macro-F1': formatFixed(images.centuries.macroF1, 2),
      'papyrus MAE': formatWithInterval(papyri.mae, 1),
      'papyrus baseline': formatFixed(papyri.medianGuessMae, 1),
      gain: formatWithInterval(papyri.gain, 1),
      [`minus ${referenceModel}`]: formatWithInterval(excessError, 1),
      coverage: formatPercent(papyri.intervals?.coverage),
      dated: formatPercent(papyri.datedFraction),
    };
  }),
);
