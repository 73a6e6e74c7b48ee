import { join } from 'node:path';
import { cycle } from '@kalamos/core/internal';
import type { DateRange } from '@kalamos/core';
import { getScoredYear, computeMidpointError } from '@kalamos/core/estimates';
import { mean } from '@kalamos/core/statistics';
import { pick } from '@kalamos/core/evaluation';
import { readText, writeAtomically } from '@kalamos/core/internal/files';
import { createRandom } from '@kalamos/core/random';
import {
  createNameFinder,
  evaluateTextDater,
  findParallels,
  learnNameLexicon,
  loadTextDater,
  reportTextDates,
  trainTextDater,
  type TextDateEstimate,
  type TextDocument,
} from '@kalamos/ner-dating';
import type { Job, Trial } from '../job.js';
import { omitText, readPapyri, omitNames } from '../../quality/text-dater/papyri.js';

/** Writes a file for each size, so that no measurement loads more papyri than it needs. */
async function writeSamples(papyri: TextDocument[], directory: string, sizes: number[]): Promise<void> {
  const shuffled = pick(papyri, createRandom(0).permutation(papyri.length));
  for (const size of sizes)
    await writeAtomically(join(directory, `${size}.json`), JSON.stringify(cycle(shuffled, size)));
}

const writeTrainingSamples: Job['inputs'] = async (directory, sizes) =>
  writeSamples(await readPapyri('train'), directory, sizes);

/** The peer has no bundled model, so it also gets the training papyri. */
const writeTestSamples: Job['inputs'] = async (directory, sizes) => {
  await writeSamples(await readPapyri('test'), directory, sizes);
  await writeAtomically(join(directory, 'training.json'), JSON.stringify(await readPapyri('train')));
};

function computeMae(estimates: TextDateEstimate[], documents: TextDocument[]): number {
  return mean(
    estimates.map((estimate, index) =>
      computeMidpointError(getScoredYear(estimate), documents[index].date as DateRange),
    ),
  );
}

const readInput = async ({ directory, size }: Trial): Promise<TextDocument[]> =>
  JSON.parse(await readText(join(directory, `${size}.json`))) as TextDocument[];

// A dater caches the features of words, so each step runs once.
const once = { once: true };

export const jobs: Job[] = [
  {
    name: 'text-dating',
    sizes: [60, 600, 6000],
    unit: 'documents',
    inputs: writeTestSamples,
    peer: { name: 'scikit-learn', script: 'text_dating.py' },
    async run(trial) {
      const documents = await readInput(trial);
      using dater = await loadTextDater();
      await dater.predict([{ text: 'Ὧρος Θέωνι χαίρειν' }, { persons: ['Ὧρος', 'Θέων'] }]);
      // The peer gives no evidence.
      for (const [basis, inputs] of Object.entries({ text: omitNames(documents), names: omitText(documents) })) {
        const results = await trial.time(`from ${basis}`, () => dater.predict(inputs, { evidence: 0 }), once);
        trial.score(`MAE from ${basis}`, computeMae(results, documents));
      }
      using secondDater = await loadTextDater();
      await secondDater.predict([{ text: 'Ὧρος Θέωνι χαίρειν' }]);
      const estimates = await trial.time('with evidence', () => secondDater.predict(omitNames(documents)), once);
      await trial.time('evaluation', () => evaluateTextDater(dater, omitText(documents)), once);
      await trial.time('report', () => reportTextDates(documents, estimates));
    },
  },
  {
    name: 'text-training',
    sizes: [100, 600, 6000],
    unit: 'documents',
    inputs: writeTrainingSamples,
    async run(trial) {
      const documents = await readInput(trial);
      // By volume, the smallest size would train further networks for its calibration.
      const options = { splitBy: 'document' } as const;
      await trial.time('on text', () => trainTextDater(omitNames(documents), options));
      await trial.time('on names', () => trainTextDater(omitText(documents), options));
    },
  },
  {
    name: 'text-search',
    sizes: [100, 1000, 10_000],
    unit: 'documents',
    inputs: writeTrainingSamples,
    async run(trial) {
      const documents = await readInput(trial);
      await trial.time('parallels of 20', () => findParallels(documents.slice(0, 20), documents));
      const finder = createNameFinder(await trial.time('name lexicon', () => learnNameLexicon(documents)));
      await trial.time('finding names', () => documents.map(({ text = '' }) => finder.find(text)), once);
    },
  },
];
