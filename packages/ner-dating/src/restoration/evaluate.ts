import { KalamosError } from '@kalamos/core';
import { GAP } from '@kalamos/core/greek';
import {
  assertArray,
  countValues,
  createScheduler,
  describeType,
  JOB_OPTIONS,
  parseOptions,
  type JobOptions,
  type OptionsShape,
} from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { bootstrapInterval, mean, type ConfidenceInterval } from '@kalamos/core/statistics';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { normalizeEdition, normalizeLetters } from './alphabet.js';
import { assertRestorerInputs, MAX_GAP_LENGTH, splitTrainingText } from './inputs.js';
import { Restorer } from './restorer.js';
import type { Restoration, RestorerInput } from './types.js';

/** A gap whose text is known. */
export interface TestGap {
  /** Identifies its document. The bootstrap resamples whole documents. */
  id?: string;
  before: string;
  /** It is normalized before it is compared. */
  expected: string;
  after: string;
}

export interface SampleGapsOptions {
  /** Default 500. */
  count?: number;
  /** Lengths cycle from 1 to this many letters and spaces. Default 10. */
  maxLength?: number;
  /** Default 0. */
  seed?: number;
}

/** A gap without candidates counts as wrong. */
export interface RestorerEvaluation {
  /** The fraction of gaps whose first candidate is the expected text. */
  top1: ConfidenceInterval;
  top20: ConfidenceInterval;
  /** The mean of the first candidate's Levenshtein distance divided by the length. */
  characterErrorRate: ConfidenceInterval;
  /** The top-1 accuracy of always answering the most frequent expected text of each length. */
  baselineTop1: number;
  /** The mean probability of the first candidate. It equals `top1` if the probabilities are calibrated. */
  meanProbability: number;
  statuses: Record<Restoration['status'], number>;
  /** The number of gaps that were not scored because the restorer was trained on their document. */
  inTrainingSet: number;
  /** `rank` counts from 1, and is null if the expected text is not among the first 20 candidates. */
  cases: { id: string; expected: string; predicted: string; probability: number; rank: number | null }[];
}

const SAMPLE_OPTIONS = z.strictObject({
  count: z.int().positive().default(500),
  maxLength: z.int().min(1).max(MAX_GAP_LENGTH).default(10),
  seed: z.number().default(0),
} satisfies OptionsShape<SampleGapsOptions>);

const EVALUATION_OPTIONS = z.strictObject(JOB_OPTIONS);
const MAX_ATTEMPTS_PER_GAP = 100;

/** Cuts random gaps out of the normalized texts of documents, for `evaluateRestorer`. */
export function sampleGaps(documents: readonly RestorerInput[], options?: SampleGapsOptions): TestGap[] {
  const { count, maxLength, seed } = parseOptions('sampleGaps', SAMPLE_OPTIONS, options);
  assertRestorerInputs('documents', documents);
  const random = createRandom(seed, 'gaps');
  const texts = new Map<number, string>();
  const gaps: TestGap[] = [];
  for (let attempt = 0; documents.length > 0 && attempt < count * MAX_ATTEMPTS_PER_GAP; attempt++) {
    const index = random.integer(documents.length);
    const text = texts.getOrInsertComputed(index, () =>
      normalizeEdition(splitTrainingText(documents[index])).replace(/\.+/g, GAP).trim(),
    );
    const length = 1 + (gaps.length % maxLength);
    if (text.length <= length) continue;
    const start = random.integer(text.length - length + 1);
    const expected = text.slice(start, start + length);
    if (expected.includes(GAP)) continue;
    const id = String(documents[index].id ?? index + 1);
    gaps.push({ id, before: text.slice(0, start), expected, after: text.slice(start + length) });
    if (gaps.length === count) return gaps;
  }
  throw new KalamosError('INVALID_INPUT', `sampleGaps: documents has too little text for gaps of length ${maxLength}.`);
}

/** Scores a restorer on gaps of known length in documents that it was not trained on. */
export async function evaluateRestorer(
  restorer: Restorer,
  gaps: readonly TestGap[],
  options?: JobOptions,
): Promise<RestorerEvaluation> {
  const job = parseOptions('evaluateRestorer', EVALUATION_OPTIONS, options);
  if (!(restorer instanceof Restorer)) {
    throw new KalamosError('INVALID_INPUT', `restorer must be a Restorer; got ${describeType(restorer)}.`);
  }
  assertTestGaps(gaps);
  const scheduler = createScheduler(job);
  const statuses = { restored: 0, 'no-evidence': 0, unfamiliar: 0 };
  const cases: RestorerEvaluation['cases'] = [];
  for (const [index, { id = String(index + 1), before, after, ...gap }] of gaps.entries()) {
    if (restorer.isTrainedOn(before + gap.expected + after)) continue;
    const expected = normalizeLetters(gap.expected);
    const { status, candidates } = await restorer.restore({ before, after, length: expected.length });
    const { text: predicted = '', probability = 0 } = candidates.at(0) ?? {};
    statuses[status]++;
    cases.push({
      id,
      expected,
      predicted,
      probability,
      rank: candidates.findIndex(({ text }) => text === expected) + 1 || null,
    });
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'evaluating', done: index + 1, total: gaps.length });
  }
  if (cases.length === 0) {
    throw new KalamosError('INVALID_INPUT', `None of the ${gaps.length} gaps is outside the restorer's training set.`);
  }

  const groups = cases.map(({ id }) => id);
  const estimateMean = (getScore: (item: (typeof cases)[number]) => number): ConfidenceInterval =>
    bootstrapInterval(cases.map(getScore), mean, { groups, seed: job.seed });
  return {
    top1: estimateMean(({ rank }) => Number(rank === 1)),
    top20: estimateMean(({ rank }) => Number(rank !== null)),
    characterErrorRate: estimateMean(({ expected, predicted }) => distance(expected, predicted) / expected.length),
    baselineTop1: computeBaselineAccuracy(cases.map(({ expected }) => expected)),
    meanProbability: mean(cases.map(({ probability }) => probability)),
    statuses,
    inTrainingSet: gaps.length - cases.length,
    cases,
  };
}

function assertTestGaps(gaps: readonly TestGap[]): void {
  assertArray('gaps', gaps);
  for (const [index, gap] of gaps.entries()) {
    const hasStrings = [gap?.before, gap?.expected, gap?.after].every((field) => typeof field === 'string');
    const length = hasStrings ? normalizeLetters(gap.expected).length : 0;
    if (length < 1 || length > MAX_GAP_LENGTH) {
      throw new KalamosError(
        'INVALID_INPUT',
        `gaps[${index}] must have the strings before, expected and after, with 1 to ${MAX_GAP_LENGTH} characters in ` +
          'expected. sampleGaps creates such gaps from documents.',
      );
    }
  }
}

function computeBaselineAccuracy(expectedTexts: readonly string[]): number {
  const maxCountsByLength = new Map<number, number>();
  for (const [{ length }, count] of countValues(expectedTexts)) {
    maxCountsByLength.set(length, Math.max(count, maxCountsByLength.get(length) ?? 0));
  }
  return maxCountsByLength.values().reduce((sum, count) => sum + count, 0) / expectedTexts.length;
}
