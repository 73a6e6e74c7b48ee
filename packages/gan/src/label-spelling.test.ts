import { loadLetterClassifier } from '@kalamos/vision';
import { expect, test } from 'vitest';
import { createCrops, createSampler, engine } from './datasets/fixtures/letters.js';
import { balanceDataset, createQuiz, measureGenerator, palaeographicTable } from './index.js';

const classifier = await loadLetterClassifier({ bundled: 'compact', engine });
const generator = createSampler(['Eta', 'Nu', 'Tau']);
const samples = createCrops({ Eta: 12, Nu: 4, Tau: 20 });
const lowercaseLabels = (letters) => letters.map((letter) => ({ ...letter, label: letter.label.toLowerCase() }));

test('balanceDataset ignores the case of labels, and keeps their spelling', async () => {
  const balanced = await balanceDataset(lowercaseLabels(samples), generator, { labels: ['NU'], classifier, engine });
  expect(balanced).toHaveLength(samples.length + 8);
  expect(balanced).toEqual(lowercaseLabels(await balanceDataset(samples, generator, { classifier, engine })));
});

test('createQuiz, palaeographicTable and measureGenerator ignore the case of labels', async () => {
  expect(await createQuiz(lowercaseLabels(samples), generator, { labels: ['nu'], seed: 1 })).toEqual(
    await createQuiz(samples, generator, { labels: ['Nu'], seed: 1 }),
  );
  expect((await palaeographicTable(samples, { labels: ['nu'], groups: ['p1'] })).svg).toBe(
    (await palaeographicTable(samples, { labels: ['Nu'], groups: ['P1'] })).svg,
  );
  const heldOut = createCrops({ Eta: 4, Nu: 4, Tau: 4 }, { seed: 2 });
  const options = { classifier, engine, count: 4 };
  expect(
    await measureGenerator(generator, {
      ...options,
      training: lowercaseLabels(samples),
      heldOut: lowercaseLabels(heldOut),
    }),
  ).toEqual(await measureGenerator(generator, { ...options, training: samples, heldOut }));
});
