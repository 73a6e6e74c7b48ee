/**
 * Attribution of what the model does not know: unknown hands, foreign images and repeated glyphs.
 * npm run script -- bench/quality/hands-open-set.ts linear-b-knossos|linear-a [unknown|no-tablets|foreign ...] [--seed N]
 */
import { parseArgs } from 'node:util';
import { range } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import {
  evaluateUnknownHands,
  readGlyphs,
  readImage,
  readImageSet,
  trainHandModel,
  type HandAttribution,
  type HandGlyph,
  type ImageInput,
} from '@kalamos/vision';
import { mapPlane, toImage, toPlane } from '@kalamos/vision/images';
import { getDataPath } from '../harness.js';

const REPEATS = 3;
const MIN_GLYPHS = 5;
const NOISE_SIDE = 60;

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '0' } },
  allowPositionals: true,
});
const [dataset = 'linear-b-knossos', ...experiments] = positionals;
const seed = Number(values.seed);
const records = await readGlyphs(getDataPath(dataset, 'labels.csv'));
const glyphs = await Promise.all(records.map(async (glyph) => ({ ...glyph, image: await readImage(glyph.image) })));
const tablets = [...Map.groupBy(glyphs, ({ tablet }) => tablet).values()];
const random = createRandom(seed);

const computeRate = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  mean(items.map((item) => Number(test(item))));
const getTopProbability = ({ candidates }: HandAttribution): number =>
  candidates.find(({ hand }) => hand !== null)?.probability ?? 0;

/** Splits the tablets in five, and returns the other glyphs and the testable queries of one part. */
function splitTablets(fold: number): { training: HandGlyph[]; queries: typeof tablets } {
  const heldOut = tablets.filter((_, index) => index % 5 === fold);
  const queries = heldOut.flatMap((tablet) => [...Map.groupBy(tablet, ({ hand }) => hand).values()]);
  return {
    training: tablets.filter((tablet) => !heldOut.includes(tablet)).flat(),
    queries: queries.filter(({ length }) => length >= MIN_GLYPHS),
  };
}

/** A third of the hands at a time is left out of training. */
async function measureUnknownHands(): Promise<object> {
  const { cases, ...scores } = await evaluateUnknownHands(glyphs, { repeats: REPEATS, seed });
  const unknownHandAnswers = cases.filter(({ status }) => status === 'unknown-hand');
  return {
    cases: cases.length,
    unknownFraction: computeRate(cases, ({ isKnown }) => !isKnown),
    ...scores,
    unknownHand: {
      count: unknownHandAnswers.length,
      confidence: mean(unknownHandAnswers.map(({ otherHand }) => otherHand)),
      accuracy: computeRate(unknownHandAnswers, ({ isKnown }) => !isKnown),
    },
  };
}

/** The same, with the training glyphs shuffled and stripped of their tablets. */
async function measureWithoutTablets(): Promise<object> {
  const hands = [...new Set(glyphs.map(({ hand }) => hand))].sort();
  const results: (HandAttribution & { writer: string })[] = [];
  for (const fold of range(15)) {
    const { training, queries } = splitTablets(fold % 5);
    const model = await trainHandModel(
      Array.from(random.permutation(training.length), (index) => ({ ...training[index], tablet: undefined })).filter(
        ({ hand }) => hands.indexOf(hand) % 3 !== fold % 3,
      ),
    );
    for (const query of queries) results.push({ ...(await model.explain(query)), writer: query[0].hand });
  }
  const attributed = results.filter(({ status }) => status === 'attributed');
  return {
    cases: results.length,
    attributed: attributed.length,
    confidence: mean(attributed.map(getTopProbability)),
    accuracy: computeRate(attributed, ({ hand, writer }) => hand === writer),
    unfamiliarRate: computeRate(results, ({ status }) => status === 'unfamiliar'),
  };
}

/** Replaces the images of held-out tablets by foreign ones, with the signs unchanged; and repeats each tablet. */
async function measureForeignInput(): Promise<object> {
  const readImages = async (name: string): Promise<ImageInput[]> =>
    (await readImageSet(getDataPath(name, 'labels.csv'))).map(({ image }) => image);
  const otherScript = dataset === 'linear-a' ? 'linear-b-knossos' : 'linear-a';
  const foreignSets: Record<string, ImageInput[]> = {
    'hell-char': await readImages('hell-char'),
    'omniglot-greek': await readImages('omniglot-greek'),
    [otherScript]: await readImages(otherScript),
    noise: range(200).map(() => ({
      shape: [NOISE_SIDE, NOISE_SIDE],
      data: Uint8Array.from({ length: NOISE_SIDE ** 2 }, () => random.integer(256)),
    })),
  };
  const statuses = new Map<string, string[]>();
  const repeatChanges = { exact: [] as number[], noisy: [] as number[] };
  for (const fold of range(5)) {
    const { training, queries } = splitTablets(fold);
    const model = await trainHandModel(training);
    for (const query of queries) {
      const result = await model.explain(query);
      statuses.getOrInsert('held-out', []).push(result.status);
      for (const [name, images] of Object.entries(foreignSets)) {
        const foreign = query.map(({ sign }) => ({ sign, image: images[random.integer(images.length)] }));
        statuses.getOrInsert(name, []).push((await model.explain(foreign)).status);
      }
      if (fold > 0) continue;
      const exact = range(10).flatMap(() => query);
      const noisy = exact.map(({ sign, image }) => ({
        sign,
        image: toImage(mapPlane(toPlane(image), (level) => Math.max(0, level - 0.01 * random.uniform()))),
      }));
      repeatChanges.exact.push(getTopProbability(await model.explain(exact)) - getTopProbability(result));
      repeatChanges.noisy.push(getTopProbability(await model.explain(noisy)) - getTopProbability(result));
    }
  }
  const rates = [...statuses].map(([name, values]): [string, object] => [
    name,
    {
      count: values.length,
      unfamiliar: computeRate(values, (status) => status === 'unfamiliar'),
      attributed: computeRate(values, (status) => status === 'attributed'),
    },
  ]);
  const maxIncrease = { exact: Math.max(...repeatChanges.exact), noisy: Math.max(...repeatChanges.noisy) };
  return { ...Object.fromEntries(rates), tenRepeats: { count: repeatChanges.exact.length, maxIncrease } };
}

const EXPERIMENTS: Record<string, () => Promise<object>> = {
  unknown: measureUnknownHands,
  foreign: measureForeignInput,
  'no-tablets': measureWithoutTablets,
};

const roundNumbers = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;
for (const name of experiments.length > 0 ? experiments : Object.keys(EXPERIMENTS)) {
  if (!EXPERIMENTS[name]) throw new Error(`The experiment must be one of ${Object.keys(EXPERIMENTS).join(', ')}.`);
  console.log(dataset, name, JSON.stringify(await EXPERIMENTS[name](), roundNumbers));
}
