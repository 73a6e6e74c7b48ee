import { parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { createWorkLabel, toWorkArray, toFullSpan, type Work, type WorkLabel } from '../corpus/work.js';
import { assertInputKeys } from '../input.js';
import { labelCandidates, MIN_WORDS, parseCandidates } from './candidates.js';
import { createMethod, METHOD_OPTIONS, type MethodName, type MethodOptions } from './methods/index.js';
import { OutOfDomainDetector } from './out-of-domain/detector.js';
import { createRanker, type Ranking } from './ranking.js';

export interface AttributionOptions extends MethodOptions {
  /** A text with fewer words, repeats excluded, gets no author. Default 100. */
  minWords?: number;
}

export const ATTRIBUTION_OPTIONS = z.strictObject({
  ...METHOD_OPTIONS,
  minWords: z.int().positive().default(MIN_WORDS),
} satisfies OptionsShape<AttributionOptions>);

export interface Attribution {
  kind: 'attribution';
  method: MethodName;
  candidates: WorkLabel[];
  works: (WorkLabel & Ranking)[];
}

/** Ranks the candidate authors for each questioned work, and names the nearest unless the work is out of domain. */
export async function attributeAuthorship(
  input: { candidates: readonly Work[]; questioned: Work | readonly Work[] },
  options?: AttributionOptions,
): Promise<Attribution> {
  assertInputKeys('attributeAuthorship', input, ['candidates', 'questioned']);
  const settings = parseOptions('attributeAuthorship', ATTRIBUTION_OPTIONS, options);
  const worksByAuthor = parseCandidates(input.candidates, 'candidates');
  const questionedWorks = toWorkArray(input.questioned, 'questioned');
  const { fit, wordCounter } = createMethod(settings);
  const rankAuthors = createRanker(worksByAuthor, fit(worksByAuthor), {
    minWords: settings.minWords,
    detector: new OutOfDomainDetector(worksByAuthor, wordCounter),
  });
  const works: Attribution['works'] = [];
  for (const work of questionedWorks) {
    works.push({ ...createWorkLabel(work), ...rankAuthors(toFullSpan(work)) });
    await yieldToEventLoop(settings, { stage: 'attributing', done: works.length, total: questionedWorks.length });
  }
  return { kind: 'attribution', method: settings.method, candidates: labelCandidates(worksByAuthor), works };
}
