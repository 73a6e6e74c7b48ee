// The fraction of each image set to which a bundled letter classifier gives no label.
// Usage: npm run script -- bench/quality/letters-out-of-domain.ts [ensemble|compact]
import { formatPercent } from '@kalamos/core/report';
import { mean } from '@kalamos/core/statistics';
import {
  loadLetterClassifier,
  readImage,
  readImageSet,
  type ImageSample,
  type LoadLetterOptions,
} from '@kalamos/vision';
import { scaleImage } from '@kalamos/vision/images';
import { getDataPath } from '../harness.js';
import { createNoiseImages, readDataset, readIliadLetters } from './vision/foreign-images.js';
import { createBenchmarkEngine } from './vision/runs.js';

const bundled = process.argv[2] as LoadLetterOptions['bundled'];
using classifier = await loadLetterClassifier({ bundled, engine: await createBenchmarkEngine() });

const splitNames = await readImageSet(getDataPath('hell-char', 'labels.csv'), { label: 'paper_split' });
const testCrops = (await readDataset('hell-char')).filter((_, index) => splitNames[index].label === 'test');
const photographs = [...(await readDataset('iliad-fragments')), ...(await readDataset('hpgtr-pages'))];
const thumbnails: ImageSample[] = [];
for (const { image } of photographs) thumbnails.push({ image: scaleImage(await readImage(image), 400) });

const imageSets: Record<string, ImageSample[]> = {
  // The threshold was calibrated on the test crops of the even-numbered papyri.
  'hell-char, test crops of odd-numbered papyri': testCrops.filter(({ group }) => Number(group) % 2 === 1),
  'palit-char': await readDataset('palit-char'),
  'med-char': await readDataset('med-char'),
  'Iliad letters': await readIliadLetters(),
  'Linear B glyphs': await readDataset('linear-b-knossos'),
  'Linear A glyphs': await readDataset('linear-a'),
  'white noise': createNoiseImages(300, 1).map((image) => ({ image })),
  'noise with a grain of 3 pixels': createNoiseImages(300, 3).map((image) => ({ image })),
  'whole photographs': photographs,
  'whole photographs, 400 pixels': thumbnails,
};

const rows = [];
for (const [name, samples] of Object.entries(imageSets)) {
  const predictions = await classifier.predict(samples.map(({ image }) => image));
  const letters = predictions.flatMap(({ label, probabilities }, index) => {
    const actual = samples[index].label ?? '';
    const isCorrect = probabilities[actual] === Math.max(...Object.values(probabilities));
    return classifier.labels.includes(actual) ? { isRejected: label === null, isCorrect } : [];
  });
  const formatAccuracy = (isRejected: boolean): string =>
    formatPercent(
      mean(letters.flatMap((letter) => (letter.isRejected === isRejected ? Number(letter.isCorrect) : []))),
    );
  rows.push({
    images: name,
    count: samples.length,
    rejected: formatPercent(mean(predictions.map(({ label }) => Number(label === null))), 1),
    'accuracy if accepted': formatAccuracy(false),
    'accuracy if rejected': formatAccuracy(true),
  });
}
console.table(rows);
