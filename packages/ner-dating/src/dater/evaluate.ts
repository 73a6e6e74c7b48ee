import { KalamosError, type DateRange } from '@kalamos/core';
import { scoreDates, type DateScores } from '@kalamos/core/estimates';
import { describeType, JOB_OPTIONS, parseOptions } from '@kalamos/core/internal';
import { assertDocuments, hasNames, hasText, selectDatedDocuments, type DatedInput } from '../inputs/documents.js';
import { PREDICT_OPTIONS, TextDater, type PredictOptions } from './text-dater.js';
import type { TextDateEstimate } from './types.js';

export interface EvaluationOptions extends PredictOptions {
  /** Seeds the bootstrap. Default 0. */
  seed?: number;
}

/** A document that gets no date is scored with the prior over the training dates. */
export interface TextDaterEvaluation extends DateScores {
  /** The number of scored documents with each status. */
  statuses: Record<TextDateEstimate['status'], number>;
  /** The number of documents that lack a bound of their date, or have neither text nor names. */
  skipped: number;
  /** The number of documents that were not scored because the dater was trained on them. */
  inTrainingSet: number;
  cases: { id: string; date: DateRange; estimate: TextDateEstimate }[];
}

const EVALUATION_OPTIONS = PREDICT_OPTIONS.extend({ seed: JOB_OPTIONS.seed });
/** With fewer groups, the bootstrap resamples single documents. */
const MIN_BOOTSTRAP_GROUP_COUNT = 20;

/**
 * Scores a dater on the documents that it was not trained on, beside the median training date. The bootstrap resamples
 * whole groups, because the errors within an archive are correlated.
 */
export async function evaluateTextDater(
  dater: TextDater,
  documents: readonly DatedInput[],
  options?: EvaluationOptions,
): Promise<TextDaterEvaluation> {
  const { seed, ...predictOptions } = parseOptions('evaluateTextDater', EVALUATION_OPTIONS, options);
  if (!(dater instanceof TextDater)) {
    throw new KalamosError('INVALID_INPUT', `dater must be a TextDater; got ${describeType(dater)}.`);
  }
  assertDocuments('documents', documents);
  const usable = selectDatedDocuments('documents', documents).filter(
    (document): document is DatedInput & { date: DateRange } =>
      document.date?.from !== undefined && document.date.to !== undefined && (hasText(document) || hasNames(document)),
  );
  const estimates = await dater.predict(usable, predictOptions);
  const scored = usable
    .map(({ id, date, group }, index) => ({ id: id ?? String(index + 1), date, group, estimate: estimates[index] }))
    .filter(({ estimate }) => !estimate.inTrainingSet);
  if (scored.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `None of the ${documents.length} documents can be scored: ${usable.length} are in the dater's training set, and ` +
        `${documents.length - usable.length} lack a closed date, or both text and names.`,
    );
  }
  const groups = scored.map(({ group }, index) => group ?? index);
  const scores = scoreDates(
    scored.map(({ estimate }) => estimate),
    scored.map(({ date }) => date),
    {
      baselineYear: dater.baselineYear,
      groups: new Set(groups).size >= MIN_BOOTSTRAP_GROUP_COUNT ? groups : undefined,
      seed,
    },
  );
  const statuses = { dated: 0, 'no-evidence': 0, unfamiliar: 0 };
  for (const { estimate } of scored) statuses[estimate.status]++;
  return {
    ...scores,
    statuses,
    skipped: documents.length - usable.length,
    inTrainingSet: usable.length - scored.length,
    cases: scored.map(({ id, date, estimate }) => ({ id, date, estimate })),
  };
}
