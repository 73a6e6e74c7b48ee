/** Closed-set attribution of held-out tablets: npm run script -- bench/quality/hands-attribution.ts DATASET [PROTOCOL...] */
import { createEngine } from '@kalamos/core';
import { mean } from '@kalamos/core/statistics';
import { evaluateAttribution, readGlyphs, readImage, type AttributionTestOptions } from '@kalamos/vision';
import { getDataPath, measureTime } from '../harness.js';

const PROTOCOLS: Record<string, AttributionTestOptions> = {
  tablet: {},
  site: { withinSite: true },
  series: { holdOut: 'series' },
  // A network is retrained for each fold, so it gets two folds, and the matcher the same two for comparison.
  halves: { folds: 2 },
  discriminator: { folds: 2, model: 'disentangled', epochs: 7, engine: await createEngine({ threads: 1 }) },
};
const PERMUTATIONS = 10;

const [dataset = 'linear-b-knossos', ...protocols] = process.argv.slice(2);
const records = await readGlyphs(getDataPath(dataset, 'labels.csv'));
const glyphs = await Promise.all(records.map(async (glyph) => ({ ...glyph, image: await readImage(glyph.image) })));

/**
 * The permutation control. The model predicts prolific hands more often, so its chance level is above a uniform guess:
 * `chance` is the accuracy of the same predictions, assigned to the tablets at random.
 */
async function runPermutationControl(): Promise<object> {
  const [accuracies, chanceLevels]: number[][] = [[], []];
  for (let seed = 0; seed < PERMUTATIONS; seed++) {
    const { top1, cases } = await evaluateAttribution(glyphs, { shuffle: true, folds: 10, seed });
    accuracies.push(top1.value);
    chanceLevels.push(mean(cases.flatMap(({ answer }) => cases.map(({ hand }) => Number(answer === hand)))));
  }
  return {
    top1: mean(accuracies),
    min: Math.min(...accuracies),
    max: Math.max(...accuracies),
    chance: mean(chanceLevels),
  };
}

async function runProtocol(name: string): Promise<object> {
  if (name === 'shuffled') return runPermutationControl();
  if (!PROTOCOLS[name]) throw new Error(`PROTOCOL must be one of ${Object.keys(PROTOCOLS).join(', ')}, shuffled.`);
  const { result, cpuSeconds } = await measureTime(() => evaluateAttribution(glyphs, PROTOCOLS[name]));
  return { ...result, cases: undefined, cpuSeconds };
}

const roundNumbers = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;
for (const name of protocols.length > 0 ? protocols : ['tablet', 'shuffled']) {
  console.log(dataset, name, JSON.stringify(await runProtocol(name), roundNumbers));
}
