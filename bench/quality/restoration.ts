// Restoration on the test rows of Stoicheia's gaps, and the refusal rate on other kinds of text.
// KALAMOS_DATA=… npm run script -- bench/quality/restoration.ts [bundled] [trained]
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { formatPercent } from '@kalamos/core/report';
import type { ConfidenceInterval } from '@kalamos/core/statistics';
import { readDdbdpEditions } from '../../packages/ner-dating/scripts/ddbdp-editions.js';
import {
  evaluateRestorer,
  loadRestorer,
  sampleGaps,
  trainRestorer,
  type Restorer,
  type RestorerInput,
  type TestGap,
} from '../../packages/ner-dating/src/index.js';
import { getDataPath, measureTime } from '../harness.js';

const FOREIGN_GAP_COUNT = 60;

async function readJsonLines<Row>(...path: string[]): Promise<Row[]> {
  const text = gunzipSync(await readFile(getDataPath(...path))).toString();
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

async function readTestGaps(): Promise<TestGap[]> {
  type Row = { id: string; part: string; start: number; length: number; gold: string; text: string };
  // The data set marks each lost or doubtful character with a hyphen.
  const toLeiden = (text: string): string => text.replace(/-+/g, ({ length }) => `[${'.'.repeat(length)}]`);
  return (await readJsonLines<Row>('ddbdp', 'stoicheia-gaps.jsonl.gz'))
    .filter(({ part }) => part === 'test')
    .map(({ id, start, length, gold, text }) => ({
      id,
      before: toLeiden(text.slice(0, start)),
      expected: gold,
      after: toLeiden(text.slice(start + length)),
    }));
}

async function readForeignTexts(): Promise<Record<string, RestorerInput[]>> {
  const inscriptions = await readJsonLines<{ text: string; language: string }>('inscriptions', 'test.jsonl.gz');
  const selectInscriptions = (tag: string): RestorerInput[] =>
    inscriptions.filter(({ language }) => language === tag).map(({ text }) => ({ text }));
  const acts = await readFile(getDataPath('morphgnt', '65-Ac-morphgnt.txt'), 'utf8');
  return {
    'Latin inscriptions': selectInscriptions('la'),
    'Greek inscriptions': selectInscriptions('grc'),
    Acts: [
      {
        text: acts
          .split('\n')
          .map((line) => line.split(' ')[3])
          .join(' '),
      },
    ],
  };
}

const formatScore = ({ value, from, to }: ConfidenceInterval): string =>
  `${formatPercent(value)} (${formatPercent(from)}–${formatPercent(to)})`;

const createRestorer: Record<string, () => Promise<Restorer>> = {
  bundled: () => loadRestorer(),
  trained: async () => trainRestorer(await readDdbdpEditions(getDataPath(), 'train')),
};

const gaps = await readTestGaps();
const foreignTexts = await readForeignTexts();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(createRestorer)) {
  const { result: restorer, cpuSeconds: setupCpuSeconds } = await measureTime(createRestorer[name]);
  const { result, cpuSeconds } = await measureTime(() => evaluateRestorer(restorer, gaps));
  console.log(name, {
    gapCount: result.cases.length,
    inTrainingSet: result.inTrainingSet,
    top1: formatScore(result.top1),
    top20: formatScore(result.top20),
    characterErrorRate: formatScore(result.characterErrorRate),
    baselineTop1: formatPercent(result.baselineTop1),
    meanProbability: formatPercent(result.meanProbability),
    statuses: result.statuses,
    cpuMillisecondsPerGap: Math.round((1000 * cpuSeconds) / result.cases.length),
    setupCpuSeconds,
  });
  for (const [kind, documents] of Object.entries(foreignTexts)) {
    const { statuses, top1, meanProbability } = await evaluateRestorer(
      restorer,
      sampleGaps(documents, { count: FOREIGN_GAP_COUNT }),
    );
    console.log(kind, statuses, { top1: formatPercent(top1.value), meanProbability: formatPercent(meanProbability) });
  }
}
