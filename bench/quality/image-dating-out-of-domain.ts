// The fraction of each set of papyri to which a dater trained on Hell-Char gives no date. Each of the five folds' daters
// is tried on its held-out papyri and on every foreign set.
// Usage: npm run script -- bench/quality/image-dating-out-of-domain.ts
import { countValues, range, sampleEvenly } from '@kalamos/core/internal';
import { formatPercent } from '@kalamos/core/report';
import { readImage, trainImageDater, type ImageInput, type ImageSample } from '@kalamos/vision';
import { createNoiseImages, readDataset, readIliadLetters } from './vision/foreign-images.js';
import { createBenchmarkEngine, FOLDS, getFold } from './vision/runs.js';

/** A dater of letters takes no crop that is wider than this many heights. */
const MAX_ASPECT_RATIO = 5;

async function groupImages(samples: readonly ImageSample[]): Promise<ImageInput[][]> {
  const documents = new Map<string | undefined, ImageInput[]>();
  for (const { image, group } of samples) {
    const { shape } = await readImage(image);
    if (shape[1] <= MAX_ASPECT_RATIO * shape[0]) documents.getOrInsert(group, []).push(image);
  }
  return [...documents.values()];
}

function groupNoise(grainSize: number): Promise<ImageInput[][]> {
  return groupImages(createNoiseImages(600, grainSize).map((image, index) => ({ image, group: `${index % 9}` })));
}

const engine = await createBenchmarkEngine();
const samples = await readDataset('hell-char');
const foreignSets = {
  'palit-char': await groupImages(await readDataset('palit-char')),
  'Iliad papyri, CE': await groupImages((await readIliadLetters()).filter(({ date }) => date!.from! > 0)),
  'med-char': await groupImages(await readDataset('med-char')),
  'Linear B tablets': await groupImages(await readDataset('linear-b-knossos')),
  'white noise': await groupNoise(1),
  'noise with a grain of 3 pixels': await groupNoise(3),
};

const statuses = new Map<string, string[]>();
for (const fold of FOLDS) {
  const { train, test } = getFold(samples, fold);
  using dater = await trainImageDater(train, { engine });
  const heldOut = await groupImages(test);
  const documentSets = {
    'hell-char, held out': heldOut,
    'hell-char, held out, 45 letters': heldOut.map((images) => sampleEvenly(images, 45)),
    'hell-char, held out, 20 letters': heldOut.map((images) => sampleEvenly(images, 20)),
    'hell-char, one letter 200 times': heldOut.slice(0, 4).map(([image]) => range(200).map(() => image)),
    ...foreignSets,
  };
  for (const [name, documents] of Object.entries(documentSets)) {
    for (const images of documents) statuses.getOrInsert(name, []).push((await dater.predictDocument(images)).status);
  }
}

console.table(
  [...statuses].map(([name, values]) => {
    const counts = countValues(values);
    const formatFraction = (status: string): string => formatPercent((counts.get(status) ?? 0) / values.length, 1);
    return {
      documents: name,
      trials: values.length,
      ...Object.fromEntries(['dated', 'unfamiliar', 'no-evidence'].map((status) => [status, formatFraction(status)])),
    };
  }),
);
