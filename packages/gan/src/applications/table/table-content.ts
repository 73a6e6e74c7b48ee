import { KalamosError, type DateRange, type JobOptions } from '@kalamos/core';
import { getAxisMidpoint, formatRange } from '@kalamos/core/dates';
import { pick } from '@kalamos/core/evaluation';
import { assertWithinLimit, groupIndices } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import type { Image, ImageSample } from '@kalamos/vision';
import { getGreekLetterIndex, requireLabels } from '@kalamos/vision/internal';
import { assertSamples, getImages, readLabeledImages } from '../../datasets/labeled-images.js';
import { resolveLabels } from '../../datasets/labels.js';
import { assertSampler, sampleLabeledImages, type Sampler, type SamplingOptions } from '../../generator/sampler.js';

export interface TableContentOptions extends SamplingOptions, JobOptions {
  /** The rows, in order. Default: every class, with the Greek letters in alphabetical order. */
  labels?: readonly string[];
  /** For crops: the columns, in order. Default: every group, earliest first. */
  groups?: readonly string[];
  /** The maximum number of images in a cell, sampled at random. Default 10 for one column, and up to 3 for several. */
  count?: number;
}

export interface TableContent {
  labels: readonly string[];
  /** `cells` is [row][image]. */
  columns: { heading: string; date: string; cells: Image[][] }[];
  imagesPerCell: number;
}

/** The side of an image in the table, in pixels. */
export const IMAGE_SIZE: number = 56;
/** Along either axis. The table is then 25,000 pixels long, which image viewers can still open. */
const MAX_IMAGES_PER_AXIS = 400;
const MAX_IMAGES = 10_000;
const SYNTHETIC_HEADING = 'Synthetic';

function sortLabels(labels: Iterable<string>): string[] {
  const getRank = (label: string): number => getGreekLetterIndex(label) + 1 || Number.MAX_VALUE;
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...new Set(labels)].sort((a, b) => getRank(a) - getRank(b) || compare(a, b));
}

function resolveImagesPerCell(rowCount: number, columnCount: number, requested: number | undefined): number {
  if (rowCount === 0 || columnCount === 0) throw new KalamosError('INVALID_INPUT', 'There are no letters to tabulate.');
  const maxCount = Math.floor(Math.min(MAX_IMAGES_PER_AXIS, MAX_IMAGES / rowCount) / columnCount);
  const count = requested ?? Math.max(1, Math.min(columnCount === 1 ? 10 : 3, maxCount));
  assertWithinLimit('rows', rowCount, MAX_IMAGES_PER_AXIS, 'Name some in labels.');
  assertWithinLimit('images in a row', columnCount * count, MAX_IMAGES_PER_AXIS, 'Name some groups, or lower count.');
  assertWithinLimit(
    'images',
    rowCount * columnCount * count,
    MAX_IMAGES,
    'Name some labels or groups, or lower count.',
  );
  return count;
}

/** The closed date range that all the samples have, if there is one. */
function findSharedDate([{ date }, ...others]: readonly ImageSample[]): DateRange | undefined {
  const isShared = others.every((other) => other.date?.from === date?.from && other.date?.to === date?.to);
  return isShared && typeof date?.from === 'number' && typeof date.to === 'number' ? (date as DateRange) : undefined;
}

export async function tabulateGenerator(generator: Sampler, options: TableContentOptions): Promise<TableContent> {
  assertSampler('source', generator);
  const labels = resolveLabels(options.labels ?? sortLabels(generator.labels), generator.labels, 'generator');
  const count = resolveImagesPerCell(labels.length, 1, options.count);
  const cells: Image[][] = [];
  for (const label of labels) {
    cells.push(getImages(await sampleLabeledImages(generator, { label, count }, options)));
    options.onProgress?.({ stage: 'letters', done: cells.length, total: labels.length });
  }
  return { labels, imagesPerCell: count, columns: [{ heading: SYNTHETIC_HEADING, date: '', cells }] };
}

/** One column for each group. Synthetic crops get a separate column, so that they are never attributed to a scribe. */
export async function tabulateCrops(
  samples: readonly ImageSample[],
  options: TableContentOptions,
): Promise<TableContent> {
  const { seed = 0, signal } = options;
  assertSamples('source', samples);
  const sampleLabels = requireLabels(samples);
  const indicesByGroup = groupIndices(
    samples.map(({ group = '', synthetic }) => (synthetic ? SYNTHETIC_HEADING : group)),
  );
  const dates = new Map([...indicesByGroup].map(([group, indices]) => [group, findSharedDate(pick(samples, indices))]));
  const getYear = (group: string): number => (dates.get(group) ? getAxisMidpoint(dates.get(group)!) : Number.MAX_VALUE);
  const sortedGroups = [...indicesByGroup.keys()].sort((a, b) => getYear(a) - getYear(b));
  const groups = resolveLabels(options.groups ?? sortedGroups, sortedGroups, 'set of groups');
  const labels = options.labels
    ? resolveLabels(options.labels, [...new Set(sampleLabels)], 'set of crops')
    : sortLabels(groups.flatMap((group) => pick(sampleLabels, indicesByGroup.get(group)!)));
  const count = resolveImagesPerCell(labels.length, groups.length, options.count);

  const columns: TableContent['columns'] = [];
  for (const group of groups) {
    const selectedIndices = labels.flatMap((label) => {
      const indices = indicesByGroup.get(group)!.filter((index) => sampleLabels[index] === label);
      return pick(indices, createRandom(seed, 'table', group, label).permutation(indices.length).slice(0, count));
    });
    const crops = await readLabeledImages(pick(samples, [...new Set(selectedIndices)]), IMAGE_SIZE, {
      signal,
      color: true,
    });
    const cells = labels.map((label) => getImages(crops.filter((crop) => crop.label === label)));
    const date = dates.get(group);
    columns.push({ heading: group, date: date ? formatRange(date) : '', cells });
    options.onProgress?.({ stage: 'hands', done: columns.length, total: groups.length });
  }
  return { labels, imagesPerCell: count, columns };
}
