import { KalamosError } from '@kalamos/core';
import { parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { ATTRIBUTION_OPTIONS, type AttributionOptions } from '../attribution/attribute.js';
import {
  labelCandidates,
  parseCandidates,
  roundSampleLength,
  SAMPLE_WORDS,
  type WorksByAuthor,
} from '../attribution/candidates.js';
import { createMethod } from '../attribution/methods/index.js';
import {
  checkLength,
  findFailedCheck,
  type Abstention,
  type DomainCheck,
} from '../attribution/out-of-domain/checks.js';
import { OutOfDomainDetector, type TextChecks } from '../attribution/out-of-domain/detector.js';
import { createWorkLabel, toWorkArray, formatWorkName, toSingleWork, toFullSpan, type Work } from '../corpus/work.js';
import { removeRepeats } from '../features/repeats.js';
import { countWords, type Sample } from '../features/samples.js';
import { assertInputKeys } from '../input.js';
import { fitCalibration } from './calibration.js';
import type { Verification } from './result.js';
import { runTrials } from './trials.js';

export interface VerificationOptions extends AttributionOptions {
  /** A probability within these bounds gets the verdict `'undecided'`. Default [0.1, 0.9]. */
  undecided?: readonly [number, number];
}

const VERIFICATION_OPTIONS = z.strictObject({
  ...ATTRIBUTION_OPTIONS.shape,
  undecided: z.tuple([z.number().min(0).max(0.5), z.number().min(0.5).max(1)]).default([0.1, 0.9]),
} satisfies OptionsShape<VerificationOptions>);

type Settings = z.output<typeof VERIFICATION_OPTIONS>;

/** Whether the author of `known` wrote `questioned`. Impostors are works by other authors, of a similar genre and period. */
export async function verifyAuthorship(
  input: { known: Work | readonly Work[]; questioned: Work; impostors: readonly Work[] },
  options?: VerificationOptions,
): Promise<Verification> {
  assertInputKeys('verifyAuthorship', input, ['known', 'questioned', 'impostors']);
  const settings = parseOptions('verifyAuthorship', VERIFICATION_OPTIONS, options);
  const known = toWorkArray(input.known, 'known');
  const impostors = toWorkArray(input.impostors, 'impostors');
  const questioned = toSingleWork(input.questioned, 'questioned');
  if (known.every(({ words }) => words.length === 0)) {
    throw new KalamosError('INVALID_INPUT', 'known must contain a work with at least one word.');
  }
  const knownAuthors = new Set(known.flatMap(({ author }) => author ?? []));
  const invalidImpostor = impostors.find((work) => known.includes(work) || knownAuthors.has(work.author!));
  if (invalidImpostor) {
    throw new KalamosError(
      'INVALID_INPUT',
      `The impostor ${formatWorkName(invalidImpostor)} is by the known author. Remove it from impostors.`,
    );
  }
  const candidate = [...knownAuthors].join(' / ') || 'the known author';
  const candidates = [
    ...known.map((work) => ({ ...work, author: candidate })),
    ...impostors.map((work, index) => ({ ...work, author: work.author ?? `impostor ${index + 1}` })),
  ];
  const worksByAuthor = parseCandidates(candidates, 'known and impostors');
  const [[verification]] = await verifyWorks([questioned], [candidate], worksByAuthor, settings);
  return verification;
}

/**
 * Verifies each questioned work against each candidate author, with the other candidates as impostors. Returns
 * [work][author], most probable first. It can reject every candidate.
 */
export async function verifyCandidates(
  input: { candidates: readonly Work[]; questioned: Work | readonly Work[] },
  options?: VerificationOptions,
): Promise<Verification[][]> {
  assertInputKeys('verifyCandidates', input, ['candidates', 'questioned']);
  const settings = parseOptions('verifyCandidates', VERIFICATION_OPTIONS, options);
  const worksByAuthor = parseCandidates(input.candidates, 'candidates');
  return verifyWorks(toWorkArray(input.questioned, 'questioned'), [...worksByAuthor.keys()], worksByAuthor, settings);
}

/** A text that can be scored, or the reason why it cannot. */
type ScreenedText =
  { sample: Sample; trialLength: number; textChecks: TextChecks } | { abstention: Abstention; checks: DomainCheck[] };

function screenText(work: Work, detector: OutOfDomainDetector, minWords: number): ScreenedText {
  const sample = removeRepeats(toFullSpan(work));
  const tooShort = checkLength(sample, work.words.length, minWords);
  if (tooShort) return { abstention: tooShort, checks: [] };
  // Short samples vary so much that limits fitted to them would pass almost any text.
  const textChecks = detector.checkText(sample, SAMPLE_WORDS);
  const otherLanguage = findFailedCheck([textChecks.vocabulary]);
  if (otherLanguage) return { abstention: otherLanguage, checks: [textChecks.vocabulary] };
  return { sample, trialLength: roundSampleLength(countWords(sample)), textChecks };
}

async function verifyWorks(
  works: readonly Work[],
  testedAuthors: readonly string[],
  worksByAuthor: WorksByAuthor,
  settings: Settings,
): Promise<Verification[][]> {
  const { fit, wordCounter } = createMethod(settings);
  const scoreSample = fit(worksByAuthor);
  const detector = new OutOfDomainDetector(worksByAuthor, wordCounter);
  const texts = works.map((work) => screenText(work, detector, settings.minWords));
  const trialLengths = new Set(texts.flatMap((text) => ('trialLength' in text ? [text.trialLength] : [])));
  const trialSets = await runTrials(fit, worksByAuthor, [...trialLengths], settings);
  const calibrations = new Map(trialSets.entries().map(([length, trialSet]) => [length, fitCalibration(trialSet)]));

  const [authors, labels] = [[...worksByAuthor.keys()], labelCandidates(worksByAuthor)];
  const candidates = testedAuthors.map((candidate) => ({
    authorIndex: authors.indexOf(candidate),
    fields: {
      kind: 'verification' as const,
      method: settings.method,
      candidate,
      known: labels.filter(({ author }) => author === candidate),
      impostors: labels.filter(({ author }) => author !== candidate),
    },
  }));

  const verifyText = (work: Work, text: ScreenedText): Verification[] => {
    const questioned = createWorkLabel(work);
    if ('abstention' in text) {
      const evidence = { features: [], checks: text.checks, trials: { genuine: [], foreign: [] } };
      return candidates.map(({ fields }) => ({ ...fields, questioned, ...abstain(text.abstention), ...evidence }));
    }
    const { abstention, computeProbability, checkScore, trials } = calibrations.get(text.trialLength)!;
    const { scores, explain } = scoreSample(text.sample);
    return candidates.map(({ authorIndex, fields }) => {
      const score = scores[authorIndex];
      const probability = computeProbability(score);
      const { vocabulary, checkAuthor } = text.textChecks;
      const checks = [vocabulary, ...checkAuthor(authorIndex), ...checkScore(fields.candidate, score)];
      // A failed check invalidates evidence for the candidate, but not evidence against.
      const failure = abstention ?? (probability > 0.5 ? findFailedCheck(checks) : undefined);
      const decision = failure ? abstain(failure) : decide(probability, settings.undecided);
      return { ...fields, questioned, ...decision, score, features: explain(authorIndex), checks, trials };
    });
  };
  const results: Verification[][] = [];
  for (const [index, work] of works.entries()) {
    results.push(verifyText(work, texts[index]).sort((a, b) => b.probability - a.probability));
    await yieldToEventLoop(settings, { stage: 'verifying', done: results.length, total: works.length });
  }
  return results;
}

type Decision = Pick<Verification, 'status' | 'reason' | 'note' | 'probability' | 'verdict'>;

function abstain(abstention: Abstention): Decision {
  return { ...abstention, probability: 0.5, verdict: 'undecided' };
}

function decide(probability: number, [low, high]: Settings['undecided']): Decision {
  const verdict = probability > high ? 'same-author' : probability < low ? 'different-author' : 'undecided';
  return { status: 'calibrated', probability, verdict };
}
