import type { JobOptions } from '@kalamos/core';
import { range, sampleEvenly, yieldToEventLoop } from '@kalamos/core/internal';
import { groupByAuthor, SAMPLE_WORDS, type WorksByAuthor } from '../attribution/candidates.js';
import type { FitScorer } from '../attribution/methods/index.js';
import type { Work } from '../corpus/work.js';
import { createSamples } from '../features/samples.js';

/** A held-out sample's score against its own author. */
export interface GenuineTrial {
  /** The work in which the sample starts. */
  work: Work;
  score: number;
}

/** Cross-validated scores of samples of known authorship. */
export interface TrialSet {
  genuineTrials: GenuineTrial[];
  /** Against the other authors, with all works of the sample's own author held out (open set). */
  impostorScores: number[];
}

interface Fold {
  kind: 'genuine' | 'impostor';
  heldOutWorks: Work[];
}

const FOLD_COUNT = 4;
const MAX_SAMPLES_PER_FOLD = 80;

/** Genuine folds hold out a quarter of each author's works; impostor folds hold out a quarter of the authors. */
function createFolds(worksByAuthor: WorksByAuthor): Fold[] {
  const groups = [...worksByAuthor.values()];
  return range(FOLD_COUNT).flatMap((fold): Fold[] => [
    {
      kind: 'genuine',
      // The author offset keeps authors with two works from all losing one in the same folds.
      heldOutWorks: groups.flatMap((works, authorIndex) =>
        works.filter((_, index) => works.length > 1 && (index + authorIndex) % FOLD_COUNT === fold),
      ),
    },
    {
      kind: 'impostor',
      heldOutWorks: groups.filter((_, authorIndex) => groups.length > 2 && authorIndex % FOLD_COUNT === fold).flat(),
    },
  ]);
}

/** Returns one trial set for each sample length, since scores vary more in short texts. */
export async function runTrials(
  fit: FitScorer,
  worksByAuthor: WorksByAuthor,
  lengths: readonly number[],
  job: JobOptions,
): Promise<Map<number, TrialSet>> {
  const trialSets = new Map(
    lengths.map((length): [number, TrialSet] => [length, { genuineTrials: [], impostorScores: [] }]),
  );
  const folds = lengths.length > 0 ? createFolds(worksByAuthor) : [];
  const allWorks = [...worksByAuthor.values()].flat();
  for (const [foldIndex, { kind, heldOutWorks }] of folds.entries()) {
    if (heldOutWorks.length > 0) {
      const trainingSet = groupByAuthor([...new Set(allWorks).difference(new Set(heldOutWorks))]);
      const authors = [...trainingSet.keys()];
      const scoreSample = fit(trainingSet);
      for (const [length, { genuineTrials, impostorScores }] of trialSets) {
        const samples = [...groupByAuthor(heldOutWorks).values()].flatMap((works) =>
          createSamples(works, { length, minWords: Math.min(length, SAMPLE_WORDS) / 2, split: true }),
        );
        for (const sample of sampleEvenly(samples, MAX_SAMPLES_PER_FOLD)) {
          const [{ work }] = sample;
          const { scores } = scoreSample(sample);
          if (kind === 'impostor') impostorScores.push(...scores);
          else genuineTrials.push({ work, score: scores[authors.indexOf(work.author!)] });
        }
      }
    }
    await yieldToEventLoop(job, { stage: 'calibrating', done: foldIndex + 1, total: folds.length });
  }
  return trialSets;
}
