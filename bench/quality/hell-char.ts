// Letter classification and dating on unseen papyri of Hell-Char, in five folds. Each fold trains its own classifier,
// which is also its dater's feature extractor, so no model has seen a test papyrus. Finished folds are cached.
// Usage: npm run script -- bench/quality/hell-char.ts [--model ensemble|compact] [--fold N] [--epochs N]
import { parseArgs } from 'node:util';
import { pathExists } from '@kalamos/core/internal/files';
import { formatFixed, formatPercent, formatWithInterval } from '@kalamos/core/report';
import { computeProportionInterval } from '@kalamos/core/statistics';
import {
  dateHeldOut,
  loadLetterClassifier,
  scoreHeldOutDates,
  trainLetterClassifier,
  type HeldOutDates,
  type LetterModelName,
} from '@kalamos/vision';
import { readDataset } from './vision/foreign-images.js';
import { createBenchmarkEngine, FOLDS, getCachePath, getFold, loadOrCompute } from './vision/runs.js';

const { values } = parseArgs({
  options: {
    model: { type: 'string', default: 'ensemble' },
    fold: { type: 'string' },
    epochs: { type: 'string', default: '16' },
  },
});
const [model, epochs] = [values.model as LetterModelName, Number(values.epochs)];
const samples = await readDataset('hell-char');
const engine = await createBenchmarkEngine();

const outcomes: { group: string; isCorrect: boolean }[] = [];
const heldOutDates: HeldOutDates[] = [];
for (const fold of values.fold ? [Number(values.fold)] : FOLDS) {
  const name = `hell-char-${model}-fold-${fold}-${epochs}`;
  const { train, test } = getFold(samples, fold);
  const path = getCachePath(`${name}.safetensors`);
  if (!(await pathExists(path))) {
    const checkpoint = { path: getCachePath(`${name}.checkpoint`) };
    using trained = await trainLetterClassifier(train, { model, epochs, validation: 0, checkpoint, engine });
    await trained.save(path);
  }
  using letterModel = await loadLetterClassifier(path, { engine });
  const predictions = await letterModel.predict(test.map(({ image }) => image));
  predictions.forEach(({ probabilities }, index) => {
    const { label, group } = test[index];
    outcomes.push({ group: group!, isCorrect: probabilities[label!] === Math.max(...Object.values(probabilities)) });
  });
  const dates = await loadOrCompute(`${name}-dates`, () => dateHeldOut({ train, test }, { letterModel, engine }));
  heldOutDates.push(dates);
  console.log(`Fold ${fold}: MAE ${formatFixed(scoreHeldOutDates([dates]).papyri.mae.value, 1)} years for a papyrus`);
}

const accuracy = computeProportionInterval(
  outcomes.map(({ isCorrect }) => isCorrect),
  { groups: outcomes.map(({ group }) => group) },
);
console.log(`Letter accuracy on unseen papyri: ${formatWithInterval(accuracy, 3)}`);
console.table(
  Object.entries(scoreHeldOutDates(heldOutDates)).map(([level, scores]) => ({
    level,
    count: scores.count,
    dated: formatPercent(scores.datedFraction),
    MAE: formatWithInterval(scores.mae, 1),
    'median guess': formatFixed(scores.medianGuessMae, 1),
    gain: formatWithInterval(scores.gain, 1),
    coverage: formatPercent(scores.intervals?.coverage),
    width: formatFixed(scores.intervals?.width, 0),
  })),
);
