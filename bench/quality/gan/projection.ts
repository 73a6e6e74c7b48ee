/**
 * `generator.project` on held-out crops with 40% masked, beside the compact classifier on the same crops with that part
 * filled by their mean gray; and how often it reports real letters and other images as unfamiliar.
 *
 *   npm run script -- bench/quality/gan/projection.ts [--crops-per-class 3] [--tuning]
 *
 * With --tuning, the real letters are training crops, on which the detector's margin was chosen.
 */
import { globSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { range, sampleEvenly } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { loadGenerator } from '@kalamos/gan';
import { loadLetterClassifier, readImage, type ImageInput } from '@kalamos/vision';
import { createPlane, mapPlane, toImage, toPlane, type Plane } from '@kalamos/vision/images';
import { getDataPath } from '../../harness.js';
import { readHellChar } from './hell-char.js';

const MASKED_FRACTION = 0.4;

const { values } = parseArgs({
  options: { 'crops-per-class': { type: 'string', default: '3' }, tuning: { type: 'boolean' } },
});
const cropsPerClass = Number(values['crops-per-class']);
const realCrops = (await readHellChar())[values.tuning ? 'training' : 'heldOut'];
using generator = await loadGenerator();
using classifier = await loadLetterClassifier({ bundled: 'compact' });

/** Masks the left, right, top and bottom of successive images. */
function createMask(plane: Plane, imageIndex: number, fraction: number): Plane {
  const [height, width] = plane.shape;
  return mapPlane(plane, (_, index) => {
    const [x, y] = [(index % width) / width, Math.floor(index / width) / height];
    return Number([x, 1 - x, y, 1 - y][imageIndex % 4] < fraction);
  });
}

async function measureRejectionRate(images: readonly ImageInput[], maskedFraction: number): Promise<string> {
  const rejections: number[] = [];
  for (const [index, image] of images.entries()) {
    const mask = toImage(createMask(toPlane(await readImage(image)), index, maskedFraction));
    // The status does not depend on the search.
    const { status } = await generator.project(image, { mask, labels: ['Alpha'], steps: 0 });
    rejections.push(Number(status !== 'projected'));
  }
  return mean(rejections).toFixed(3);
}

const random = createRandom(0, 'noise');
const listImages = (pattern: string): string[] => sampleEvenly(globSync(getDataPath(pattern)).sort(), 50);
const imageSets: Record<string, ImageInput[]> = {
  'Hell-Char letters': sampleEvenly(realCrops, 300).map(({ image }) => image),
  'Linear B glyphs': listImages('linear-b-knossos/glyphs/**/*.{png,jpg}'),
  'whole papyri': listImages('iliad-fragments/**/*.jpg'),
  'lines of text': listImages('iliad-lines/**/*.{png,jpg}'),
  noise: range(20).map(() => toImage(mapPlane(createPlane({ width: 40, height: 40 }), () => random.uniform()))),
};
for (const [name, images] of Object.entries(imageSets)) {
  const [whole, masked] = [await measureRejectionRate(images, 0), await measureRejectionRate(images, MASKED_FRACTION)];
  console.log(`Rejected of ${images.length} ${name}: ${whole} whole, ${masked} masked`);
}

const crops = [...Map.groupBy(realCrops, ({ label }) => label).values()].flatMap((members) =>
  range(cropsPerClass).map((index) => members[Math.floor((index * members.length) / cropsPerClass)]),
);
const ranks: Record<string, number[]> = { projection: [], classifier: [] };
for (const [index, { image, label }] of crops.entries()) {
  const plane = toPlane(await readImage(image));
  const mask = createMask(plane, index, MASKED_FRACTION);
  const meanGray = mean(plane.data.filter((_, pixel) => !mask.data[pixel]));
  const filled = toImage(mapPlane(plane, (value, pixel) => (mask.data[pixel] ? meanGray : value)));
  const { letters } = await generator.project(image, { mask: toImage(mask) });
  const [{ probabilities }] = await classifier.predict([filled]);
  ranks.projection.push(letters.length > 0 ? letters.findIndex((fit) => fit.label === label) : Infinity);
  ranks.classifier.push(
    Object.values(probabilities).filter((probability) => probability > probabilities[label!]).length,
  );
}
for (const [method, methodRanks] of Object.entries(ranks)) {
  const [top1, top5] = [1, 5].map((k) => mean(methodRanks.map((rank) => Number(rank < k))).toFixed(2));
  console.log(`${method} on ${methodRanks.length} masked crops: top-1 ${top1}, top-5 ${top5}`);
}
