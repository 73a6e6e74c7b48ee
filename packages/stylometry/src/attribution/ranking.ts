import { argmax } from '@kalamos/core/array';
import type { Span } from '../corpus/work.js';
import type { FeatureContribution } from '../features/contributions.js';
import { removeRepeats } from '../features/repeats.js';
import type { WorksByAuthor } from './candidates.js';
import type { Scorer } from './methods/index.js';
import { checkLength, findFailedCheck, type Abstention } from './out-of-domain/checks.js';
import type { OutOfDomainDetector } from './out-of-domain/detector.js';

export interface Ranking {
  /**
   * `'no-evidence'`: the text is too short, or two candidates tie. `'unfamiliar'`: it is unlike the works of even the
   * nearest candidate. `'distant-impostors'`: no other candidate resembles the nearest one.
   */
  status: 'attributed' | Abstention['status'];
  /** Unless attributed: the measured value and its limit. */
  reason?: string;
  /** The closest candidate. Absent unless attributed. */
  nearest?: string;
  /** Closest first; empty for a text that is too short or in another language. A measure's score is minus the distance. */
  ranking: { author: string; score: number }[];
  /** The features that count most for (positive) or against (negative) `nearest`. */
  features: FeatureContribution[];
  /** Advice if there is no `nearest`, or a remark that the text's stated author is not a candidate. */
  note?: string;
}

export interface RankerOptions {
  minWords: number;
  /** Without it, the candidates are a closed set. */
  detector?: OutOfDomainDetector;
}

const TIE_TOLERANCE = 1e-9;

export function createRanker(
  worksByAuthor: WorksByAuthor,
  scoreSample: Scorer,
  { minWords, detector }: RankerOptions,
): (span: Span) => Ranking {
  const authors = [...worksByAuthor.keys()];
  return (span) => {
    const sample = removeRepeats(span);
    const tooShort = checkLength(sample, span.end - span.start, minWords);
    if (tooShort) return { ...tooShort, ranking: [], features: [] };
    const checks = detector?.checkText(sample);
    const otherLanguage = checks && findFailedCheck([checks.vocabulary]);
    if (otherLanguage) return { ...otherLanguage, ranking: [], features: [] };

    const { scores, explain } = scoreSample(sample);
    const ranking = scores.map((score, index) => ({ author: authors[index], score })).sort((a, b) => b.score - a.score);
    const nearestIndex = argmax(scores);
    const abstention = checkTie(ranking) ?? (checks && findFailedCheck(checks.checkAuthor(nearestIndex)));
    if (abstention) return { ...abstention, ranking, features: [] };

    const { author } = span.work;
    const isAuthorMissing = author !== undefined && !worksByAuthor.has(author);
    return {
      status: 'attributed',
      nearest: authors[nearestIndex],
      ranking,
      features: authors.length > 1 ? explain(nearestIndex) : [],
      ...(isAuthorMissing && { note: `Its author, ${author}, is not among the candidates.` }),
    };
  };
}

function checkTie([first, second]: Ranking['ranking']): Abstention | undefined {
  if (!second || first.score - second.score >= TIE_TOLERANCE) return undefined;
  return {
    status: 'no-evidence',
    reason: `The two best scores are both ${first.score.toPrecision(3)}.`,
    note: `${first.author} and ${second.author} are equally close.`,
  };
}
