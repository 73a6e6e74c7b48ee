import { KalamosError, type DateRange } from '@kalamos/core';
import { formatRange, formatYear } from '@kalamos/core/dates';
import {
  getScoredYear,
  computeMidpointError,
  plotDateDistributions,
  plotDatingErrors,
  type DistributionPanel,
} from '@kalamos/core/estimates';
import { assertArray, assertSameLength, describeType } from '@kalamos/core/internal';
import {
  formatPercent,
  formatSigned,
  formatWithInterval,
  renderReport,
  type Block,
  type Report,
  type Section,
} from '@kalamos/core/report';
import { assertDocuments, type DatedInput } from '../inputs/documents.js';
import type { TextDaterEvaluation } from './evaluate.js';
import type { TextDateEstimate } from './types.js';

const MAX_DETAIL_COUNT = 50;
const LARGEST_ERROR_COUNT = 15;

interface ReportRow {
  label: string;
  accepted?: DateRange;
  estimate: TextDateEstimate;
}

const toClosedRange = ({ from, to }: Partial<DateRange> = {}): DateRange | undefined =>
  from === undefined || to === undefined ? undefined : { from, to };

/** `142 CE (90%: 131–160 CE)`, or the status and the reason why there is no date. */
export function formatEstimate(estimate: TextDateEstimate): string {
  if (!estimate?.interval) {
    throw new KalamosError('INVALID_INPUT', `estimate must be one result of predict; got ${describeType(estimate)}.`);
  }
  if (estimate.status !== 'dated') return `not dated (${estimate.status}). ${estimate.reason}`;
  const { year, interval, inTrainingSet } = estimate;
  const note = inTrainingSet ? '; the dater was trained on this document' : '';
  return `${formatYear(year)} (${Math.round(100 * interval.level)}%: ${formatRange(interval)})${note}`;
}

/**
 * An SVG of estimates, or of results of `lookUp`, on one axis of years. An estimate without a date is drawn as its
 * status. More than 500 estimates are drawn as their mean distribution.
 */
export function plotDates(estimates: readonly DistributionPanel[], options?: { title?: string }): Promise<string> {
  return plotDateDistributions(estimates, options);
}

async function createDetailSection({ label, accepted, estimate }: ReportRow): Promise<Section> {
  const evidenceTable: Block = {
    columns: ['Evidence', 'Kind', 'Shift (years)', 'Probability moved', 'Training documents'],
    rows: estimate.evidence.map(({ text, kind, shift, strength, documents }) => [
      text,
      kind,
      formatSigned(shift),
      formatPercent(strength, 1),
      documents,
    ]),
  };
  const plot = { svg: await plotDates([{ ...estimate, accepted }]) };
  return { heading: label, blocks: estimate.evidence.length > 0 ? [plot, evidenceTable] : [plot] };
}

/** The status and reason of the first document without a date. */
function createNotice(rows: ReportRow[]): Report['notice'] {
  const [first, ...others] = rows.filter(({ estimate }) => estimate.status !== 'dated');
  if (!first) return undefined;
  const remainder = others.length > 0 ? ` Further documents without a date: ${others.length}.` : '';
  return { status: first.estimate.status, reason: `${first.label}: ${first.estimate.reason}${remainder}` };
}

function summarizeStatuses(rows: ReportRow[]): string {
  const count = (predicate: (estimate: TextDateEstimate) => unknown): number =>
    rows.filter(({ estimate }) => predicate(estimate)).length;
  const [datedCount, unfamiliarCount, noEvidenceCount] = ['dated', 'unfamiliar', 'no-evidence'].map((status) =>
    count((estimate) => estimate.status === status),
  );
  const trainingCount = count(({ inTrainingSet }) => inTrainingSet);
  return [
    `${datedCount} of ${rows.length} documents were dated.`,
    unfamiliarCount > 0 && `Unlike the training documents: ${unfamiliarCount}.`,
    noEvidenceCount > 0 && `Without evidence: ${noEvidenceCount}.`,
    trainingCount > 0 && `In the training set, so that the estimate is not independent: ${trainingCount}.`,
    datedCount > 0 && 'A shift is the number of years by which a word or name makes the estimate later.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A self-contained HTML page: a table of all estimates, and the plots and evidence of the first 50 that are dated. */
export async function reportTextDates(
  documents: readonly DatedInput[],
  estimates: readonly TextDateEstimate[],
): Promise<string> {
  assertDocuments('documents', documents);
  assertArray('estimates', estimates);
  assertSameLength({ documents, estimates });
  const rows = documents.map(({ id, date }, index): ReportRow => ({
    label: id ?? `Document ${index + 1}`,
    accepted: toClosedRange(date ?? undefined),
    estimate: estimates[index],
  }));
  const overview: Block = {
    columns: ['Document', 'Estimate', 'Basis', 'Given date'],
    rows: rows.map(({ label, accepted, estimate }) => [
      label,
      formatEstimate(estimate),
      estimate.basis,
      accepted && formatRange(accepted),
    ]),
  };
  const detailed = rows.filter(({ estimate }) => estimate.status === 'dated').slice(0, MAX_DETAIL_COUNT);
  return renderReport({
    title: 'Estimated dates',
    notice: createNotice(rows),
    summary: summarizeStatuses(rows),
    sections: [{ heading: 'Estimates', blocks: [overview] }, ...(await Promise.all(detailed.map(createDetailSection)))],
  });
}

async function createErrorSection(evaluation: TextDaterEvaluation): Promise<Section> {
  const { mae, distance, baseline, statuses, skipped, inTrainingSet, cases } = evaluation;
  const scores: Block = {
    caption: 'Errors in years, with 95% bootstrap intervals',
    columns: ['', 'To the midpoint (MAE)', 'To the range (distance)'],
    rows: [
      ['This dater', formatWithInterval(mae, 1), formatWithInterval(distance, 1)],
      [`Always ${formatYear(baseline.year)}`, baseline.mae.toFixed(1), baseline.distance.toFixed(1)],
    ],
  };
  const counts = [
    `Not dated, and scored with the prior: ${statuses.unfamiliar} unfamiliar and ${statuses['no-evidence']} without evidence.`,
    `Not scored: ${inTrainingSet} in the training set, and ${skipped} without a closed date, text or names.`,
  ];
  const svg = await plotDatingErrors(
    cases.map(({ estimate }) => estimate),
    cases.map(({ date }) => date),
  );
  return { heading: 'Errors', blocks: [scores, { list: counts }, { svg }] };
}

function createIntervalSection({ coverage, width, exact, byCentury }: TextDaterEvaluation): Section {
  const summary =
    `The 90% intervals are ${Math.round(width)} years wide on average, and contain ${formatPercent(coverage, 1)} of ` +
    'the true midpoints' +
    (exact ? `, and ${formatPercent(exact.coverage, 1)} of the ${exact.count} dates that are known to the year.` : '.');
  const table: Block = {
    columns: ['Century', 'Documents', 'MAE', 'Coverage', 'Mean width'],
    rows: byCentury.map((row) => [
      formatYear(row.century),
      row.count,
      row.mae.toFixed(1),
      formatPercent(row.coverage, 1),
      Math.round(row.width),
    ]),
  };
  return { heading: 'Intervals', blocks: [summary, table] };
}

function createLargestErrorSection({ cases }: TextDaterEvaluation): Section {
  const rows = cases
    .map((item) => ({ ...item, error: computeMidpointError(getScoredYear(item.estimate), item.date) }))
    .sort((a, b) => b.error - a.error)
    .slice(0, LARGEST_ERROR_COUNT)
    .map(({ id, date, estimate }) => {
      const evidence = estimate.evidence.slice(0, 3).map(({ text, shift }) => `${text} ${formatSigned(shift)}`);
      return [id, formatRange(date), formatEstimate(estimate), evidence.join(', ')];
    });
  return { heading: 'Largest errors', blocks: [{ columns: ['Document', 'True date', 'Estimate', 'Evidence'], rows }] };
}

/** A self-contained HTML page of scores, coverage by century and the largest errors. */
export async function reportTextDaterEvaluation(evaluation: TextDaterEvaluation): Promise<string> {
  assertArray('evaluation.cases', evaluation?.cases);
  const { count, statuses, mae, baseline } = evaluation;
  return renderReport({
    title: 'Evaluation of a text dater',
    summary:
      `${statuses.dated} of ${count} documents were dated. The mean absolute error is ${mae.value.toFixed(1)} years, ` +
      `against ${baseline.mae.toFixed(1)} for always predicting the median date.`,
    sections: [
      await createErrorSection(evaluation),
      createIntervalSection(evaluation),
      createLargestErrorSection(evaluation),
    ],
  });
}
