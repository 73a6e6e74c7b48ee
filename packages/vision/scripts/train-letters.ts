// Trains a bundled letter classifier on Hell-Char without the test crops of its authors' split, and fits its
// out-of-domain detector. With --keep-network, only the detector is fitted, to the network that is already bundled.
// Usage: npm run script -- packages/vision/scripts/train-letters.ts PATH/hell-char/labels.csv ensemble|compact
//   [--keep-network] [--threads N]
import { parseArgs } from 'node:util';
import { createEngine } from '@kalamos/core/engine';
import type { ImageSample } from '../src/datasets/sample.js';
import { loadLetterClassifier, readImageSet, trainLetterClassifier } from '../src/index.js';
import { getBundledModelPath, type BundledModelName } from '../src/letters/load.js';
import { finalizeClassifier } from '../src/letters/train.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'keep-network': { type: 'boolean' }, threads: { type: 'string' } },
});
const [table, model] = positionals as [string, BundledModelName];
const engine = await createEngine({ threads: values.threads ? Number(values.threads) : undefined });
const samples = await readImageSet(table);
const splitNames = await readImageSet(table, { label: 'paper_split' });
const training = samples.filter((_, index) => splitNames[index].label !== 'test');
const heldOut = samples.filter((_, index) => splitNames[index].label === 'test');

using trained = await (values['keep-network']
  ? loadLetterClassifier({ bundled: model, engine })
  : trainLetterClassifier(training, {
      model,
      oversample: false,
      outOfDomain: false,
      epochs: model === 'ensemble' ? 36 : undefined,
      validation: 0,
      checkpoint: { path: `.cache/letters-${model}.checkpoint` },
      engine,
    }));

// The threshold needs crops that the network has not seen. Papyri with an even number provide them, and
// bench/quality/letters-out-of-domain.ts measures the rejection rate on the others.
const isCalibrationCrop = ({ group }: ImageSample): boolean => Number(group) % 2 === 0;
using classifier = await finalizeClassifier(
  trained,
  { training, heldOut, calibration: heldOut.filter(isCalibrationCrop) },
  { engine, maxCropCount: 3000 },
);
await classifier.save(getBundledModelPath(model));
console.log(classifier.validation, classifier.outOfDomain);
