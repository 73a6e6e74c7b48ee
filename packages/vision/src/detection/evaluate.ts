import { KalamosError } from '@kalamos/core';
import { assertArray, describeType, parseOptions } from '@kalamos/core/internal';
import { bootstrapInterval, sum, type ConfidenceInterval } from '@kalamos/core/statistics';
import { createLabelMatcher } from '../datasets/label-matching.js';
import { computeIou } from './boxes.js';
import { DETECT_OPTIONS, type DetectOptions, type LetterDetector } from './detector.js';
import type { DetectedLetter } from './letter.js';
import type { AnnotatedPage } from './training/dataset.js';

export interface MatchCounts {
  annotatedCount: number;
  detectedCount: number;
  /** The detections that are matched to an annotated box, and those of them that also have its label. */
  boxMatchCount: number;
  letterMatchCount: number;
}

export interface MatchScores {
  precision: number;
  recall: number;
  /** With a 95% bootstrap interval over the pages. */
  f1: ConfidenceInterval;
}

export interface DetectionScores {
  /** A detection is correct if its box matches. */
  boxes: MatchScores;
  /** A detection is correct if its box and its label match. */
  letters: MatchScores;
  pages: MatchCounts[];
}

const MIN_MATCH_IOU = 0.5;

/** Matches detections in descending order of score, each to the unmatched annotation with the highest IoU, as in COCO. */
function countMatches(detections: readonly DetectedLetter[], annotations: AnnotatedPage['letters']): MatchCounts {
  const unmatched = new Set(annotations);
  let letterMatchCount = 0;
  for (const { box, label } of detections.toSorted((first, second) => second.score - first.score)) {
    let [match, maxIou]: [(typeof annotations)[number] | undefined, number] = [undefined, MIN_MATCH_IOU];
    for (const annotation of unmatched) {
      const iou = computeIou(box, annotation.box);
      if (iou >= maxIou) [match, maxIou] = [annotation, iou];
    }
    if (!match) continue;
    unmatched.delete(match);
    if (match.label === label) letterMatchCount++;
  }
  const boxMatchCount = annotations.length - unmatched.size;
  return { annotatedCount: annotations.length, detectedCount: detections.length, boxMatchCount, letterMatchCount };
}

function computeScores(pages: MatchCounts[], matchKey: keyof MatchCounts): MatchScores {
  const sumCounts = (sample: MatchCounts[], key: keyof MatchCounts): number => sum(sample.map((page) => page[key]));
  const computeF1 = (sample: MatchCounts[]): number =>
    (2 * sumCounts(sample, matchKey)) / (sumCounts(sample, 'annotatedCount') + sumCounts(sample, 'detectedCount'));
  return {
    precision: sumCounts(pages, matchKey) / Math.max(1, sumCounts(pages, 'detectedCount')),
    recall: sumCounts(pages, matchKey) / Math.max(1, sumCounts(pages, 'annotatedCount')),
    f1: bootstrapInterval(pages, computeF1),
  };
}

/** Scores a detector at IoU 0.5, pooled over the letters of all pages. */
export async function evaluateLetterDetector(
  detector: LetterDetector,
  pages: readonly AnnotatedPage[],
  options?: DetectOptions,
): Promise<DetectionScores> {
  const detectOptions = parseOptions('evaluateLetterDetector', DETECT_OPTIONS, options);
  if (typeof detector?.detect !== 'function') {
    const expected = 'the awaited result of loadLetterDetector or trainLetterDetector';
    throw new KalamosError('INVALID_INPUT', `detector must be ${expected}; got ${describeType(detector)}.`);
  }
  assertArray('pages', pages);
  if (pages.length === 0) throw new KalamosError('INVALID_INPUT', 'pages must contain at least 1 page; got 0.');
  for (const [index, page] of pages.entries()) assertArray(`pages[${index}].letters`, page?.letters);
  const matchLabel = createLabelMatcher(detector.labels);
  const counts = await Array.fromAsync(pages, async ({ image, letters }) =>
    countMatches(
      await detector.detect(image, detectOptions),
      letters.map(({ box, label }) => ({ box, label: label && matchLabel(label) })),
    ),
  );
  return {
    boxes: computeScores(counts, 'boxMatchCount'),
    letters: computeScores(counts, 'letterMatchCount'),
    pages: counts,
  };
}
