import { formatFixed } from '@kalamos/core/report';
import { countWords, type Sample } from '../../features/samples.js';

/** Why a result names no author. */
export interface Abstention {
  status: 'no-evidence' | 'unfamiliar' | 'distant-impostors';
  /** The measured value and its limit. */
  reason: string;
  /** What it means, or what to do. */
  note: string;
}

const CHECKS = {
  'out-of-vocabulary-rate': {
    status: 'unfamiliar',
    subject: 'The fraction of the text’s words that no candidate uses',
    note: 'Is the text in another language, script or period?',
  },
  'author-distance': {
    status: 'unfamiliar',
    subject: 'The χ² distance from the text to the author’s works',
    note: 'The text is farther from this author than held-out works are from their own authors.',
  },
  'impostor-distance-ratio': {
    status: 'unfamiliar',
    subject: 'The text’s distance to the other authors, relative to that of the author’s own works,',
    note: 'No other author is close enough to the text to be an alternative. Add authors of its genre and period.',
  },
  'author-isolation': {
    status: 'distant-impostors',
    subject: 'The χ² distance from the author’s works to the nearest other author',
    note: 'With such distant alternatives, any text of the same kind looks like this author’s. Add authors of its genre and period.',
  },
  'score-deficit': {
    status: 'unfamiliar',
    subject: 'The text’s score deficit against the author’s own held-out works',
    note: 'The text is closer to this author than to the impostors, but not as close as the known works are.',
  },
} as const;

/** A measurement that must not exceed its limit, which comes from held-out works. */
export interface DomainCheck {
  name: keyof typeof CHECKS;
  value: number;
  limit: number;
}

export function describeCheck({ name }: DomainCheck): string {
  return CHECKS[name].subject.replace(/,$/, '');
}

/** The abstention for the first check that fails. */
export function findFailedCheck(checks: readonly DomainCheck[]): Abstention | undefined {
  const failedCheck = checks.find(({ value, limit }) => value > limit);
  if (!failedCheck) return undefined;
  const { status, subject, note } = CHECKS[failedCheck.name];
  const [value, limit] = [failedCheck.value, failedCheck.limit].map((number) => formatFixed(number, 3));
  return { status, reason: `${subject} is ${value}; the limit is ${limit}.`, note };
}

/** `uniqueText` is a text of `wordCount` words after `removeRepeats`. */
export function checkLength(uniqueText: Sample, wordCount: number, minWords: number): Abstention | undefined {
  const uniqueWordCount = countWords(uniqueText);
  if (uniqueWordCount >= minWords) return undefined;
  const qualifier = uniqueWordCount < wordCount ? ` (${wordCount} with its repeats)` : '';
  return {
    status: 'no-evidence',
    reason: `The text has ${uniqueWordCount} words${qualifier}; minWords is ${minWords}.`,
    note: 'Too short to compare. Join short texts, or lower minWords.',
  };
}
