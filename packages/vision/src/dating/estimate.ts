import type { DateEstimate, DateRange } from '@kalamos/core';
import { formatRange, formatYear } from '@kalamos/core/dates';
import {
  createUndatedResult,
  estimateDate,
  createYearGrid,
  createRangeTarget,
  type DateResult,
  type UndatedStatus,
} from '@kalamos/core/estimates';
import { isOutOfDomain } from '@kalamos/core/out-of-domain';
import type { ImageInput } from '../images/image.js';
import type { PredictOptions } from '../letters/predict.js';
import { assertModel } from '../letters/validation.js';
import type { DatingQuality, ImageDaterDetails } from './format.js';
import { MIN_CALIBRATION_COUNT, type DatingModel } from './models/model.js';
import { computeOutOfDomainScore, type FeatureMoments } from './out-of-domain.js';

/** `'unvalidated'`: the dater has not been shown to beat the median guess. */
type AbstentionStatus = UndatedStatus | 'unvalidated';

export type ImageDateEstimate = DateResult<AbstentionStatus> & {
  /** The years of the training samples. A `year` always lies within them. */
  trainedOn: DateRange;
  /** By how many years such estimates beat the median guess on held-out papyri. */
  gain: DatingQuality['gain'];
  /** The model's output where the dater abstained from a non-blank input. It is for evaluation, and is not a date. */
  rawEstimate?: DateEstimate;
};

/** The part of a dater that explanations need. */
export interface ImageDatePredictor {
  /** Dates each image separately. */
  predict(images: readonly ImageInput[], options?: PredictOptions): Promise<ImageDateEstimate[]>;
}

/** What the model computed for one non-blank image. */
export interface EncodedImage {
  hash: string;
  /** The network's output for each tile. */
  rows: Float32Array[];
  noiseReason?: string;
  /** Present if the dater has an out-of-domain detector. */
  moments?: FeatureMoments;
}

interface Abstention {
  status: AbstentionStatus;
  reason: string;
}

function checkDomain(
  { outOfDomain }: ImageDaterDetails,
  { input }: DatingModel,
  images: readonly EncodedImage[],
): Abstention | undefined {
  if (!outOfDomain) return undefined;
  const { medianImageCount, minImageCount } = outOfDomain;
  if (images.length < minImageCount) {
    return {
      status: 'no-evidence',
      reason: `A date needs at least ${minImageCount} distinct letters of one papyrus, passed to predictDocument; got ${images.length}.`,
    };
  }
  const threshold = images.length === 1 ? outOfDomain.image : outOfDomain.papyrus;
  const score = computeOutOfDomainScore(images.map(({ moments }) => moments!));
  if (!isOutOfDomain(score, threshold)) return undefined;
  const sampleSizeNote =
    images.length > 1 && images.length < medianImageCount / 2
      ? `; ${images.length} ${input} score higher than the ${medianImageCount} of a typical training papyrus, so more may pass`
      : '';
  return {
    status: 'unfamiliar',
    reason: `The writing is unlike the training papyri: its out-of-domain score is ${score.toFixed(2)}, and the limit is ${threshold.maxScore.toFixed(2)}${sampleSizeNote}.`,
  };
}

function checkGain({ value, from, to }: DatingQuality['gain'], papyrusCount: number): Abstention | undefined {
  const subject = 'The dater has not been shown to beat the median guess';
  if (papyrusCount < MIN_CALIBRATION_COUNT || from === undefined || to === undefined) {
    const reason = `${subject}: that needs ${MIN_CALIBRATION_COUNT} held-out papyri in several groups, and it had ${papyrusCount}.`;
    return { status: 'unvalidated', reason };
  }
  if (from > 0) return undefined;
  const reason = `${subject}: its gain is ${value.toFixed(1)} years, with a 95% interval (${from.toFixed(1)} to ${to.toFixed(1)}) that is not above 0.`;
  return { status: 'unvalidated', reason };
}

function checkYear(year: number, trainedOn: DateRange): Abstention | undefined {
  if (year >= trainedOn.from && year <= trainedOn.to) return undefined;
  const reason = `The model's output, ${formatYear(year)}, lies outside its training years, ${formatRange(trainedOn)}.`;
  return { status: 'unfamiliar', reason };
}

/** Pools the images of one papyrus into a date, or abstains. Duplicates count once, and noise does not count. */
export function createEstimate(
  details: ImageDaterDetails,
  model: DatingModel,
  encodedImages: readonly EncodedImage[],
): ImageDateEstimate {
  const { trainedOn } = details;
  const distinct = [...new Map(encodedImages.map((image) => [image.hash, image])).values()];
  const images = distinct.filter(({ noiseReason }) => noiseReason === undefined);
  const { quality, calibration } = images.length === 1 ? details.image : details.papyrus;
  const abstain = ({ status, reason }: Abstention): ImageDateEstimate => {
    const grid = createYearGrid([trainedOn]);
    const uniform = { from: grid.from, step: grid.step, probabilities: [...createRangeTarget(grid, trainedOn)] };
    return { ...createUndatedResult(status, reason, uniform), trainedOn, gain: quality.gain };
  };
  if (distinct.length === 0) return abstain({ status: 'no-evidence', reason: 'No writing was found.' });
  if (images.length === 0) return abstain({ status: 'unfamiliar', reason: distinct[0].noiseReason! });

  const rawEstimate = estimateDate(model.computeDistribution(images.flatMap(({ rows }) => rows)), calibration);
  const abstention =
    checkDomain(details, model, images) ??
    checkGain(quality.gain, details.papyrus.quality.count) ??
    checkYear(rawEstimate.year, trainedOn);
  return abstention
    ? { ...abstain(abstention), rawEstimate }
    : { status: 'dated', ...rawEstimate, trainedOn, gain: quality.gain };
}

/** The model's estimate whether or not the dater abstained. An input without writing gets the uniform prior's. */
export function getRawEstimate(estimate: ImageDateEstimate): DateEstimate {
  return estimate.status === 'dated' ? estimate : (estimate.rawEstimate ?? estimateDate(estimate.distribution));
}

export function assertDater(dater: ImageDatePredictor): void {
  assertModel('dater', dater, 'trainImageDater or loadImageDater');
}
