import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '@kalamos/core/internal/files';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import {
  attributeAuthorship,
  bootstrapConsensus,
  crossValidateAttribution,
  readCorpus,
  reportAnalysis,
  rollingAttribution,
  sigmaProbe,
  verifyAuthorship,
  zeta,
  type Work,
} from '@kalamos/stylometry';
import { getDataPath } from '../../harness.js';
import type { Job, Trial } from '../job.js';
import { readProse } from '../../quality/authorship/corpora.js';

const SYLLABLES = 'βα γέ δι θο κλή λυ μα νό ξε πω ρί στα τυ φι χρό ψη'.split(' ');
const [CANDIDATE_COUNT, QUESTIONED_COUNT, AUTHOR_COUNT] = [40, 10, 10];

/** Writes texts sampled from the sentences of one prose author each, with synthetic names so that the vocabulary keeps growing. */
async function writeCorpora(directory: string, sizes: number[]): Promise<void> {
  const random = createRandom(1, 'speed corpus');
  const sampleItem = <Item>(items: readonly Item[]): Item => items[random.integer(items.length)];
  const { works, authors } = await readProse();
  const sentences = new Map<string | undefined, string[]>();
  for (const { author, title } of works) {
    const text = await readFile(getDataPath('prose', 'text', `${author}_${title}.txt`), 'utf8');
    sentences.set(author, (sentences.get(author) ?? []).concat(text.split('\n')));
  }
  for (const size of sizes) {
    for (let index = 0; index < CANDIDATE_COUNT + QUESTIONED_COUNT; index++) {
      const lines: string[] = [];
      for (
        let wordCount = 0;
        wordCount < size / (CANDIDATE_COUNT + QUESTIONED_COUNT);
        wordCount += lines.at(-1)!.split(' ').length
      ) {
        const name = Array.from({ length: 2 + random.integer(4) }, () => sampleItem(SYLLABLES)).join('');
        lines.push(`${name} ${sampleItem(sentences.get(authors[index % AUTHOR_COUNT])!)}`);
      }
      // With one text for each author, the peer's author profiles equal our nearest works.
      const part = index < CANDIDATE_COUNT ? 'candidates' : 'questioned';
      await writeAtomically(join(directory, String(size), part, `A${index}_T.txt`), lines.join('\n'));
    }
  }
}

async function readParts({ directory, size }: Trial): Promise<{ candidates: Work[]; questioned: Work[] }> {
  const readPart = (part: string): Promise<Work[]> => readCorpus(join(directory, String(size), part));
  return { candidates: await readPart('candidates'), questioned: await readPart('questioned') };
}

export const jobs: Job[] = [
  {
    name: 'delta',
    sizes: [50_000, 500_000, 5_000_000],
    unit: 'words',
    inputs: writeCorpora,
    peer: { name: 'faststylometry', script: 'stylometry_delta.py', request: { words: 500 } },
    async run(trial) {
      const corpus = await trial.time('reading', () => readParts(trial));
      const options = { method: 'burrows', features: { size: 500, accents: 'keep' } } as const;
      const { works } = await trial.time('distances', () => attributeAuthorship(corpus, options));
      trial.score('mean Delta', -mean(works.flatMap(({ ranking }) => ranking.map(({ score }) => score))));
    },
  },
  {
    name: 'authorship',
    sizes: [50_000, 100_000, 1_000_000],
    unit: 'words',
    inputs: writeCorpora,
    async run(trial) {
      const { time } = trial;
      const parts = await readParts(trial);
      const getAuthor = ({ author }: Work): string => `Author ${Number(author!.slice(1)) % AUTHOR_COUNT}`;
      const candidates = parts.candidates.map((work) => ({ ...work, author: getAuthor(work), title: work.author! }));
      const known = candidates.filter(({ author }) => author === 'Author 0');
      const impostors = candidates.filter(({ author }) => author !== 'Author 0');
      const [questioned] = parts.questioned;
      const probe = await time('σ probe', () => sigmaProbe({ anchors: known, targets: parts.questioned }));
      await time('verification', () => verifyAuthorship({ known, impostors, questioned }));
      await time('attribution, 4 folds', () => crossValidateAttribution(candidates, { folds: 4 }));
      await time('rolling', () => rollingAttribution({ candidates, questioned }, { size: 500, stride: 250 }));
      await time('consensus tree', () => bootstrapConsensus(candidates));
      await time('Zeta', () => zeta({ primary: known, secondary: impostors }));
      await time('report', () => reportAnalysis(probe));
    },
  },
];
