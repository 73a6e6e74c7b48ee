// Training time, including reading the image files, beside PyTorch on the same cores.
// Usage: npm run script -- bench/speed/image-training.ts letters|lines
import type { DateRange } from '@kalamos/core';
import { getAxisMidpoint } from '@kalamos/core/dates';
import { writeAtomically } from '@kalamos/core/internal/files';
import {
  readImageSet,
  scoreLetterClassifier,
  trainImageDater,
  trainLetterClassifier,
  type ImageSample,
} from '@kalamos/vision';
import { getDataPath, runPeer, measureTime } from '../harness.js';
import { getCachePath, getFold } from '../quality/vision/runs.js';

interface PeerRequest {
  network: 'resnet' | 'fcnn';
  seconds: number;
  /** [path, target] pairs */
  train: unknown[];
  test: unknown[];
}

interface PeerResult {
  epochs: number;
  secondsPerEpoch: number;
  accuracy?: number;
}

/** Early stopping with the paper's patience of 20 runs at least this many epochs. */
const MIN_FCNN_EPOCHS = 21;

async function trainPeer(request: PeerRequest): Promise<PeerResult> {
  // The lists of files are too long for a command line.
  const path = getCachePath('peer-request.json');
  await writeAtomically(path, JSON.stringify(request));
  return runPeer('image_training.py', { path });
}

/** Trains the compact classifier for three epochs, and then the paper's ResNet for twice as long. */
async function compareLetterTraining(): Promise<void> {
  const table = getDataPath('hell-char', 'labels.csv');
  const [samples, splitNames] = [await readImageSet(table), await readImageSet(table, { label: 'paper_split' })];
  const [train, test] = ['train', 'test'].map((name) => samples.filter((_, index) => splitNames[index].label === name));
  const { result: classifier, seconds } = await measureTime(() =>
    trainLetterClassifier(train, { model: 'compact', epochs: 3, validation: 0, oversample: false }),
  );
  const { accuracy } = await scoreLetterClassifier(classifier, test);
  console.log(`Kalamos, 3 epochs: accuracy ${accuracy.toFixed(3)} in ${seconds.toFixed(1)} s`);
  const toPair = ({ image, label }: ImageSample): unknown => [image, classifier.labels.indexOf(label!)];
  const peer = await trainPeer({
    network: 'resnet',
    seconds: 2 * seconds,
    train: train.map(toPair),
    test: test.filter((_, index) => index % 5 === 0).map(toPair),
  });
  console.log(`PyTorch's ResNet after twice that time, on every fifth test crop:`, peer);
}

/** Trains the default dater on the first fold, and times an epoch of the released fCNN without augmentation. */
async function compareLineTraining(): Promise<void> {
  const { train } = getFold(await readImageSet(getDataPath('iliad-lines', 'labels.csv')), 0);
  const { seconds } = await measureTime(() => trainImageDater(train));
  const pairs = train.map(({ image, date }) => [image, getAxisMidpoint(date as DateRange) / 100]);
  const { secondsPerEpoch } = await trainPeer({ network: 'fcnn', seconds: 7, train: pairs, test: [] });
  console.log(`Kalamos: ${seconds.toFixed(1)} s. PyTorch's fCNN: ${secondsPerEpoch.toFixed(1)} s per epoch.`);
  console.log(`Its minimum of ${MIN_FCNN_EPOCHS} epochs takes ${(MIN_FCNN_EPOCHS * secondsPerEpoch).toFixed(0)} s.`);
}

await (process.argv[2] === 'lines' ? compareLineTraining() : compareLetterTraining());
