import { KalamosError } from '@kalamos/core';
import { softmax } from '@kalamos/core/array';
import { getCropView, type Image } from '../images/image.js';
import type { LetterClassifier } from '../letters/classifier.js';
import type { Candidate } from './scan.js';

/** Above this top probability the classifier rarely changes the reading, and is not run. */
const EARLY_EXIT_PROBABILITY = 0.8;

/** The classifier's weight in the geometric mean of the two distributions. */
const CLASSIFIER_WEIGHT = 0.5;

/** Keeps one model from vetoing a class. */
const MIN_PROBABILITY = 1e-4;

export function assertSameLabels(classifier: LetterClassifier, labels: readonly string[]): void {
  const missing = labels.filter((label) => !classifier.labels.includes(label));
  if (missing.length === 0) return;
  const problem = `lacks ${missing.length} of the detector's ${labels.length} labels, such as ${JSON.stringify(missing[0])}`;
  throw new KalamosError('INVALID_OPTION', `detect: classifier ${problem}.`);
}

/** Classifies the boxes of uncertain candidates at full resolution, and combines the result with the detector's. */
export async function reclassifyCandidates(
  candidates: readonly Candidate[],
  image: Image,
  { classifier, labels, signal }: { classifier: LetterClassifier; labels: readonly string[]; signal?: AbortSignal },
): Promise<Candidate[]> {
  const uncertain = candidates.filter(({ probabilities }) => Math.max(...probabilities) < EARLY_EXIT_PROBABILITY);
  const crops = uncertain.map(({ box }) => getCropView(image, box, 'A detected letter'));
  const predictions = await classifier.predict(crops, { signal });
  const predictionByCandidate = new Map(uncertain.map((candidate, index) => [candidate, predictions[index]]));
  return candidates.map((candidate) => {
    const prediction = predictionByCandidate.get(candidate);
    if (!prediction) return candidate;
    const logits = labels.map(
      (label, index) =>
        CLASSIFIER_WEIGHT * Math.log(prediction.probabilities[label] + MIN_PROBABILITY) +
        (1 - CLASSIFIER_WEIGHT) * Math.log(candidate.probabilities[index] + MIN_PROBABILITY),
    );
    return { ...candidate, probabilities: softmax(logits) };
  });
}
