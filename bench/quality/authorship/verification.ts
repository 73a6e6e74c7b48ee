/**
 * Verification and attribution of 1,000-word excerpts, with each work held out. A wrong-author pair is scored twice:
 * with the true author excluded from the impostors (open set), and included (closed set), which is easier.
 * `--all-methods` also runs the methods other than the default.
 */
import { parseArgs } from 'node:util';
import { bootstrapInterval, mean, computeRanks, sum } from '@kalamos/core/statistics';
import {
  chunkWork,
  verifyCandidates,
  type Verification,
  type VerificationOptions,
  type Work,
} from '@kalamos/stylometry';
import { formatCount, isDevelopmentAuthor, readProse } from './corpora.js';

const { values } = parseArgs({ options: { 'all-methods': { type: 'boolean' } } });

const OTHER_METHODS: Record<string, VerificationOptions> = {
  'ridge, words only': { features: { unit: 'words' } },
  'ridge, characters only': { features: { unit: 'characters' } },
  'Cosine Delta': { method: 'cosine' },
  "Burrows's Delta": { method: 'burrows' },
  'min-max': { method: 'minmax' },
  'General Impostors': { method: 'impostors' },
};

interface Pair extends Pick<Verification, 'candidate' | 'probability' | 'verdict'> {
  author: string;
  isFirstExcerpt: boolean;
  kind: 'genuine' | 'open' | 'closed';
  /** Whether the candidate has the excerpt's highest score. */
  isTopRanked: boolean;
}

const { works } = await readProse();

async function scoreFold(heldOutWorks: Work[], options: VerificationOptions): Promise<Pair[]> {
  const excerpts = heldOutWorks.flatMap((work) =>
    chunkWork(work, { size: 1000, stride: 1000, minWords: 1000 }).map(({ words, start }) => ({
      title: work.title,
      words,
      start,
    })),
  );
  const author = heldOutWorks[0].author!;
  const candidates = works.filter((work) => !heldOutWorks.includes(work));
  const wrongAuthorKind = candidates.some((work) => work.author === author) ? 'closed' : 'open';
  const results = await verifyCandidates({ candidates, questioned: excerpts }, options);
  return results.flatMap((row, index) =>
    row.map(({ candidate, probability, verdict, score }) => ({
      author,
      candidate,
      probability,
      verdict,
      isFirstExcerpt: excerpts[index].start === 0,
      kind: candidate === author ? 'genuine' : wrongAuthorKind,
      isTopRanked: row.every((other) => other.candidate === candidate || other.score! < score!),
    })),
  );
}

/** Holds out each work, and then each author. */
async function scorePairs(options: VerificationOptions): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const heldOutWorks of [...works.map((work) => [work]), ...Map.groupBy(works, ({ author }) => author).values()]) {
    pairs.push(...(await scoreFold(heldOutWorks, options)));
  }
  return pairs;
}

/** The AUC of the probability, as the Mann–Whitney U over the number of comparisons. */
function computeAuc(pairs: readonly Pair[], negativeKind: 'open' | 'closed'): number {
  const compared = pairs.filter(({ kind }) => kind === 'genuine' || kind === negativeKind);
  const genuineRanks = computeRanks(compared.map(({ probability }) => probability)).filter(
    (_, index) => compared[index].kind === 'genuine',
  );
  const count = genuineRanks.length;
  return (sum(genuineRanks) - (count * (count + 1)) / 2) / (count * (compared.length - count));
}

function summarizePairs(pairs: readonly Pair[]): Record<string, string> {
  const { value, from, to } = bootstrapInterval(pairs, (resample) => computeAuc(resample, 'open'), {
    groups: pairs.map(({ author }) => author),
    resamples: 200,
  });
  const genuinePairs = pairs.filter(({ kind }) => kind === 'genuine');
  return {
    'AUC, closed': computeAuc(pairs, 'closed').toFixed(4),
    'AUC, open': `${value.toFixed(4)} (${from.toFixed(3)}–${to.toFixed(3)})`,
    'ranked first': formatCount(genuinePairs, ({ isTopRanked }) => isTopRanked),
  };
}

const defaultPairs = await scorePairs({});
const pairsByName = new Map([
  ['ridge (default)', defaultPairs],
  [
    'ridge, test authors',
    defaultPairs.filter(({ author, candidate }) => ![author, candidate].some(isDevelopmentAuthor)),
  ],
]);
if (values['all-methods']) {
  for (const [name, options] of Object.entries(OTHER_METHODS)) pairsByName.set(name, await scorePairs(options));
}
for (const firstOnly of [true, false]) {
  console.log(firstOnly ? 'The first 1,000 words of each work' : 'Every 1,000-word excerpt');
  console.table(
    [...pairsByName].map(([name, pairs]) => ({
      name,
      ...summarizePairs(pairs.filter(({ isFirstExcerpt }) => isFirstExcerpt || !firstOnly)),
    })),
  );
}

console.log('The verdicts of the default method on every excerpt, open set');
const [genuinePairs, openPairs] = (['genuine', 'open'] as const).map((kind) =>
  defaultPairs.filter((pair) => pair.kind === kind),
);
console.table(
  ['same-author', 'undecided', 'different-author'].map((verdict) => {
    const hasVerdict = (pair: Pair): boolean => pair.verdict === verdict;
    // The two classes get equal total weight, as the probability assumes.
    const classes = [genuinePairs, openPairs].map((pairs) => ({
      weight: mean(pairs.map((pair) => Number(hasVerdict(pair)))),
      probabilityMass: mean(pairs.map((pair) => (hasVerdict(pair) ? pair.probability : 0))),
    }));
    const totalWeight = sum(classes.map(({ weight }) => weight));
    return {
      verdict,
      genuine: formatCount(genuinePairs, hasVerdict),
      'wrong author': formatCount(openPairs, hasVerdict),
      'mean probability': (sum(classes.map(({ probabilityMass }) => probabilityMass)) / totalWeight).toFixed(3),
      'fraction genuine': (classes[0].weight / totalWeight).toFixed(3),
    };
  }),
);
