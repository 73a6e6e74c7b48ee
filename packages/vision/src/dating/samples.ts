import { KalamosError, type DateRange } from '@kalamos/core';
import { getAxisMidpoint, axisToYear, validateDateRange, yearToAxis } from '@kalamos/core/dates';
import { groupIndices, withErrorContext } from '@kalamos/core/internal';
import { createAggregateError, describeImage, type ImageSample } from '../datasets/sample.js';
import { assertSamples } from '../letters/validation.js';

export interface DatedSample extends ImageSample {
  date: DateRange;
  group: string;
}

/** The samples of one group and one date. */
export interface Papyrus extends Pick<DatedSample, 'date' | 'group'> {
  indices: number[];
}

/**
 * Checks that every sample has a date with both bounds. Samples without a group are grouped by date, because lines of
 * one papyrus on both sides of a split would leak.
 */
export function toDatedSamples(samples: readonly ImageSample[], name: string = 'samples'): DatedSample[] {
  assertSamples(name, samples);
  if (samples.length === 0) throw new KalamosError('INVALID_INPUT', `${name} must not be empty.`);
  const undated = samples.flatMap(({ image, date }, index) =>
    date?.from === undefined || date.to === undefined ? describeImage(image, index) : [],
  );
  if (undated.length > 0) {
    const summary = `${undated.length} of ${samples.length} images lack a date with both bounds. Add one, or remove them`;
    throw createAggregateError('INVALID_DATE', summary, undated);
  }
  return samples.map((sample, index) => {
    const date = withErrorContext(describeImage(sample.image, index), () =>
      validateDateRange(sample.date!),
    ) as DateRange;
    return { ...sample, date, group: sample.group ?? `${date.from} to ${date.to}` };
  });
}

/** A group whose images differ in date has several hands, and becomes several papyri. */
export function groupByPapyrus(samples: readonly DatedSample[]): Papyrus[] {
  const members = groupIndices(samples.map(({ group, date }) => `${group}\0${date.from}\0${date.to}`));
  return [...members.values()].map((indices) => {
    const { date, group } = samples[indices[0]];
    return { date, group, indices };
  });
}

/** The smallest range that contains all of `dates`. */
export function getEnclosingRange(dates: readonly DateRange[]): DateRange {
  return dates.reduce((span, { from, to }) => ({ from: Math.min(span.from, from), to: Math.max(span.to, to) }));
}

/** The century of a year or of a range's midpoint: 2 is 101–200 CE and −1 is 100–1 BCE. */
export function getCentury(date: number | DateRange): number {
  const year = typeof date === 'number' ? date : axisToYear(getAxisMidpoint(date));
  return Math.sign(year) * Math.ceil(Math.abs(year) / 100);
}

export function getCenturyRange(century: number): DateRange {
  const end = 100 * yearToAxis(century);
  return { from: axisToYear(end - 99), to: axisToYear(end) };
}
