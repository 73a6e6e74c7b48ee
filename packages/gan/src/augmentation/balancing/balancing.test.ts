import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@kalamos/core/random';
import {
  loadLetterClassifier,
  readImage,
  readImageSet,
  scoreLetterClassifier,
  trainLetterClassifier,
  writeImage,
} from '@kalamos/vision';
import { createPlane, mapPlane, resize, toImage, toPlane } from '@kalamos/vision/images';
import { afterAll, describe, expect, test } from 'vitest';
import { createCrops, createSampler, engine, renderLetter } from '../../datasets/fixtures/letters.js';
import { balanceDataset, curateSamples } from '../../index.js';
import { countLabels } from '../../datasets/labels.js';

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'kalamos-balancing-'));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));
const classifier = await loadLetterClassifier({ bundled: 'compact', engine });
const samples = createCrops({ Eta: 12, Nu: 4, Tau: 20 });
const generator = createSampler(['Eta', 'Nu', 'Tau']);

test('curation rejects a wrong class, a blank, and a copy at another size and exposure', async () => {
  const random = createRandom(5);
  const faded = mapPlane(resize(toPlane(samples.at(-1).image), { width: 50, height: 60 }), (value) => 0.3 + value / 2);
  const [valid, mislabeled, blank, copy] = [
    renderLetter('Tau', random),
    renderLetter('Nu', random),
    toImage(createPlane({ width: 20, height: 20 }, 0.5)),
    toImage(faded),
  ].map((image) => ({ image, label: 'Tau' }));
  expect(await curateSamples([valid, mislabeled, blank, copy], { training: samples, classifier, engine })).toEqual({
    kept: [valid],
    misread: [mislabeled, blank],
    copies: [copy],
  });
});

test.each([
  [{}, [12, 12, 20]],
  [{ target: 'largest' }, [20, 20, 20]],
  [{ target: 'doubling' }, [12, 8, 20]],
  [{ target: 15, labels: ['Eta'] }, [15, 4, 20]],
])('%j gives the class sizes %j, and a second call adds nothing', async (options, counts) => {
  const balanced = await balanceDataset(samples, generator, { ...options, engine });
  expect([...countLabels(balanced).values()]).toEqual(counts);
  expect(balanced.filter(({ synthetic }) => !synthetic)).toEqual(samples);
  expect(await balanceDataset(balanced, generator, { ...options, engine })).toEqual(balanced);
});

test('rejected samples are replaced, and a very low acceptance rate is an error', async () => {
  const mislabeled = new Set();
  const unreliable = createSampler(['Nu'], (label, random, _, index) => {
    const image = renderLetter(index % 2 ? label : 'Tau', random);
    if (index % 2 === 0) mislabeled.add(image);
    return image;
  });
  const balanced = await balanceDataset(samples, unreliable, { labels: ['Nu'], target: 30, classifier, engine });
  expect([balanced.length, balanced.some(({ image }) => mislabeled.has(image))]).toEqual([62, false]);
  const memorizer = createSampler(['Nu'], () => samples[12].image);
  await expect(balanceDataset(samples, memorizer, { engine })).rejects.toThrow('256 copy a training crop');
  await expect(balanceDataset(samples, createSampler(['Tau']))).rejects.toThrow(
    'The generator has no "Nu". It has "Tau".',
  );
});

test('synthetic samples are neither held out nor scored', async () => {
  const balanced = await balanceDataset(samples, generator, { target: 30, engine });
  const trained = await trainLetterClassifier(balanced, { model: 'compact', epochs: 1, validation: 0.5, engine });
  trained.dispose();
  expect(Math.abs(trained.validation.count - 18)).toBeLessThan(4);
  expect(await scoreLetterClassifier(classifier, balanced)).toEqual(await scoreLetterClassifier(classifier, samples));
});

describe('the output directory', () => {
  const readPixels = (set) =>
    Promise.all(set.map(async ({ image, ...rest }) => ({ ...rest, pixels: (await readImage(image)).data.join() })));

  test('round-trips through its table, and keeps the synthetic flags in its subdirectories', async () => {
    const [directory, file] = [join(temporaryDirectory, 'new/set'), join(temporaryDirectory, 'crop.jpg')];
    await writeImage(file, samples[0].image);
    const dated = { image: file, label: 'Nu', group: 'P.Oxy. 1/2', date: { from: -50, to: 10 } };
    const balanced = await balanceDataset([dated, dated, ...samples], generator, { folder: directory, engine });
    expect(await readPixels(await readImageSet(join(directory, 'labels.csv')))).toEqual(await readPixels(balanced));
    expect(readFileSync(join(directory, 'Nu/P.Oxy. 1_2/crop-2.jpg'))).toEqual(readFileSync(file));
    const listFlags = (set) => set.map(({ label, synthetic }) => `${label} ${synthetic}`).sort();
    expect(listFlags(await readImageSet(directory))).toEqual(listFlags(balanced));
  });

  test('keeps unusual labels and groups distinct and inside it', async () => {
    const directory = join(temporaryDirectory, 'awkward/set');
    const names = ['../up', '*56', '?56', 'KA', 'ka', 'con', 'labels.csv', 'ἄλφα', '-ja', '=1+1'];
    const unusual = names.map((label) => ({ image: samples[0].image, label, group: 'Synthetic' }));
    await balanceDataset(unusual, generator, { folder: directory, engine });
    expect(await readPixels(await readImageSet(join(directory, 'labels.csv')))).toEqual(await readPixels(unusual));
    const fromDirectories = await readImageSet(directory);
    expect(new Set(fromDirectories.map(({ label }) => label.toLowerCase())).size).toBe(names.length);
    expect(fromDirectories.some(({ synthetic }) => synthetic)).toBe(false);
    expect(readdirSync(join(temporaryDirectory, 'awkward'))).toEqual(['set']);
  });

  test('must be empty, and is left empty by a failure', async () => {
    const [nonEmpty, empty] = [join(temporaryDirectory, 'nonEmpty'), join(temporaryDirectory, 'empty')];
    mkdirSync(nonEmpty);
    writeFileSync(join(nonEmpty, 'labels.csv'), 'mine');
    for (const directory of [nonEmpty, join(nonEmpty, 'labels.csv')]) {
      await expect(balanceDataset(samples, generator, { folder: directory })).rejects.toMatchObject({
        code: 'FILE_UNWRITABLE',
      });
    }
    expect([readdirSync(nonEmpty), readFileSync(join(nonEmpty, 'labels.csv'), 'utf8')]).toEqual([
      ['labels.csv'],
      'mine',
    ]);
    const withMissingFile = [...samples, { image: join(temporaryDirectory, 'missing.png'), label: 'Tau' }];
    await expect(balanceDataset(withMissingFile, generator, { folder: empty, engine })).rejects.toThrow('missing.png');
    expect(readdirSync(empty)).toEqual([]);
  });

  test('has a synthetic column that is read in any spelling of a boolean', async () => {
    const table = join(temporaryDirectory, 'flags.csv');
    await writeImage(join(temporaryDirectory, 'a.png'), samples[0].image);
    const readFlags = (flags) => {
      writeFileSync(table, ['File;Synthetic', ...flags.map((flag) => `a.png;${flag}`)].join('\n'));
      return readImageSet(table);
    };
    const flags = (await readFlags(['TRUE', '1', 'Yes', 'FALSE', '0', ''])).map(({ synthetic }) => synthetic);
    expect(flags).toEqual([true, true, true, undefined, undefined, undefined]);
    await expect(readFlags(['perhaps'])).rejects.toThrow('row 2: synthetic is "perhaps"; expected yes or no');
  });
});
