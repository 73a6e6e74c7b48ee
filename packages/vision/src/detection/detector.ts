import { argmax } from '@kalamos/core/array';
import { checkArrays, tf, type Arrays, type EngineOption } from '@kalamos/core/engine';
import { JOB_OPTIONS, parseOptions, type DisposableResource, type OptionsShape } from '@kalamos/core/internal';
import { createSerializable, type ModelFile, type Serializable } from '@kalamos/core/model-file';
import { createPredictor, type Network } from '@kalamos/core/nn';
import { z } from 'zod';
import { clipBox, sizeOf, type ImageInput } from '../images/image.js';
import { loadImage } from '../images/read-image.js';
import type { LetterClassifier } from '../letters/classifier.js';
import { loadLetterClassifier } from '../letters/load.js';
import { measureSurfaceLevel } from './confidence.js';
import { LETTER_DETECTOR_FORMAT, type LetterDetectorDetails } from './format.js';
import { createRescorer, TRIGRAM_TENSOR, type Trigrams } from './language-model.js';
import type { DetectedLetter } from './letter.js';
import { MATERIALS, type MaterialName } from './materials.js';
import { runDetectionNetwork } from './network.js';
import { groupIntoLines, splitAtGaps } from './reading-order.js';
import { assertSameLabels, reclassifyCandidates } from './reclassify.js';
import type { Candidate, Scanner } from './scan.js';
import { findCandidates } from './search.js';

export interface DetectOptions {
  /** The minimum score of a letter. Default: the detector's `threshold`. */
  threshold?: number;
  /** The median letter height in pixels, at least 8. Default: estimated from the image. */
  letterHeight?: number;
  /** Reads uncertain boxes again. The bundled detector defaults to the bundled classifier; `false` uses none. */
  classifier?: LetterClassifier | false;
  /** Whether to weigh each reading by its neighbors, if the detector has `trigrams`. Default true. */
  languageModel?: boolean;
  signal?: AbortSignal;
}

export interface LetterDetector extends Serializable, DisposableResource {
  readonly material: MaterialName;
  /** The classes, sorted. */
  readonly labels: readonly string[];
  /** The default minimum score of a letter. */
  readonly threshold: number;
  /** Whether `classifier` defaults to the bundled one. */
  readonly usesBundledClassifier: boolean;
  /** The letter trigram model, if the detector has one. */
  readonly trigrams?: Arrays[string];
  /** The weights of the network, by name. */
  readonly weights: Arrays;
  /** Returns the letters in reading order. An image without writing has none. */
  detect(photograph: ImageInput, options?: DetectOptions): Promise<DetectedLetter[]>;
}

export const DETECT_OPTIONS = z.strictObject({
  threshold: z.number().min(0).max(1).optional(),
  letterHeight: z.number().min(8).optional(),
  classifier: z
    .custom<LetterClassifier | false>(
      (value) => value === false || (value instanceof Object && 'predict' in value && 'labels' in value),
      'expected a letter classifier or false',
    )
    .optional(),
  languageModel: z.boolean().default(true),
  signal: JOB_OPTIONS.signal,
} satisfies OptionsShape<DetectOptions>);

export async function createLetterDetector(
  file: ModelFile<LetterDetectorDetails>,
  { engine }: EngineOption,
): Promise<LetterDetector> {
  const { material, labels, usesBundledClassifier, maxSurfaceLevel } = file.details;
  const network: Network = (scope, { images }) => {
    const maps = runDetectionNetwork(scope, images, labels.length);
    return { ...maps, centers: tf.sigmoid(maps.centers) };
  };
  const { [TRIGRAM_TENSOR]: trigrams, ...weights } = checkArrays(file.tensors);
  const rescore = trigrams && createRescorer(trigrams.data as Trigrams, labels.length);
  const rescoreRun = (run: Candidate[]): Candidate[] =>
    rescore(run.map(({ probabilities }) => probabilities)).map((probabilities, index) => ({
      ...run[index],
      probabilities,
    }));
  const resources = new DisposableStack();
  const predictor = resources.use(await createPredictor(weights, { engine }));
  const defaultClassifier = usesBundledClassifier && resources.use(await loadLetterClassifier({ engine }));

  async function detect(photograph: ImageInput, options?: DetectOptions): Promise<DetectedLetter[]> {
    const parsed = parseOptions('detect', DETECT_OPTIONS, options);
    const { threshold = file.details.threshold, letterHeight, classifier = defaultClassifier, signal } = parsed;
    if (classifier) assertSameLabels(classifier, labels);
    const image = await loadImage(photograph);
    const scanner: Scanner = {
      material: MATERIALS[material],
      runTile: (images) => predictor.run(network, { images }, { signal }),
    };
    const accepted = (await findCandidates(scanner, image, letterHeight)).flatMap((candidate) => {
      const box = clipBox(candidate.box, sizeOf(image));
      if (!box || candidate.score < threshold) return [];
      return maxSurfaceLevel && measureSurfaceLevel(image, box) > maxSurfaceLevel ? [] : [{ ...candidate, box }];
    });
    const candidates = classifier
      ? await reclassifyCandidates(accepted, image, { classifier, labels, signal })
      : accepted;
    const lines = groupIntoLines(candidates).map((line) =>
      parsed.languageModel && trigrams ? splitAtGaps(line).flatMap(rescoreRun) : line,
    );
    return lines.flatMap((line, lineIndex) =>
      line.map(({ box, score, probabilities }) => ({
        box,
        label: labels[argmax(probabilities)],
        score,
        probabilities: Object.fromEntries(labels.map((label, index) => [label, probabilities[index]])),
        lineIndex,
      })),
    );
  }

  const dispose = (): void => resources.dispose();
  return {
    material,
    labels,
    threshold: file.details.threshold,
    usesBundledClassifier,
    trigrams,
    weights,
    detect,
    ...createSerializable(LETTER_DETECTOR_FORMAT, () => file),
    dispose,
    [Symbol.dispose]: dispose,
  };
}
