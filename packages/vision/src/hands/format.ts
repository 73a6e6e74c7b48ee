import { KalamosError } from '@kalamos/core';
import { splitRows, type Float64Matrix } from '@kalamos/core/array';
import { checkArrays, type EngineOption } from '@kalamos/core/engine';
import {
  describeSource,
  readModelFile,
  type ModelFile,
  type ModelFormat,
  type ModelSource,
} from '@kalamos/core/model-file';
import { z } from 'zod';
import { CALIBRATION_SCHEMA } from './attribution/calibration.js';
import { DETECTOR_STATISTICS_SCHEMA } from './attribution/out-of-domain.js';
import { POOLING_UNITS } from './attribution/query.js';
import { STYLE_FEATURE_COUNT } from './descriptors/descriptor.js';
import { listNames } from './glyphs/dataset.js';
import { concatenateTiles, GRAY_TILE } from './glyphs/tiles.js';
import { getTileFormat, type HandModelState } from './models/fitted-model.js';
import { createMatcher, MATCHER_INITIAL_WEIGHTS } from './models/matching/matcher.js';
import { NETWORK_MODELS, type NetworkModelName } from './models/network/config.js';
import { HAND_TABLE } from './models/network/layers.js';
import { createHandNetwork, NETWORK_INITIAL_WEIGHTS } from './models/network/network.js';

const INDEX = z.int().nonnegative();
const WEIGHT = z.number().nonnegative();

const SHARED_FIELDS = {
  poolingUnit: z.enum(POOLING_UNITS),
  /** With it come the float64 tensors `detector/signMeans` [signs + 1, 105] and `detector/transform` [105, 105]. */
  detector: DETECTOR_STATISTICS_SCHEMA.optional(),
  validation: z.object({ tablets: INDEX, top1: WEIGHT, top5: WEIGHT }).optional(),
  blanks: z.array(INDEX),
  duplicates: z.array(INDEX),
};

const DETAILS_SCHEMA = z.discriminatedUnion('model', [
  // Has the tensor `tiles` [examples, 48, 48].
  z.object({
    ...SHARED_FIELDS,
    model: z.literal('matching'),
    calibration: CALIBRATION_SCHEMA.extend({ weights: z.array(WEIGHT).length(MATCHER_INITIAL_WEIGHTS.length) }),
    examples: z
      .array(z.object({ index: INDEX, sign: z.string(), hand: z.string(), tablet: z.string().optional() }))
      .min(2),
    cohortTablets: z.array(INDEX).readonly().optional(),
  }),
  // Has the networks' weights as tensors.
  z.object({
    ...SHARED_FIELDS,
    model: z.enum(NETWORK_MODELS),
    calibration: CALIBRATION_SCHEMA.extend({ weights: z.array(WEIGHT).length(NETWORK_INITIAL_WEIGHTS.length) }),
    hands: z.array(z.string()).min(2),
    signs: z.array(z.string()).min(1),
    width: z.int().positive(),
    losses: z.object({ reconstruction: WEIGHT, scribe: WEIGHT, sign: WEIGHT }),
  }),
]);

type HandModelDetails = z.infer<typeof DETAILS_SCHEMA>;

export const HAND_MODEL_FORMAT: ModelFormat<HandModelDetails> = {
  kind: 'hand-model',
  version: 2,
  schema: DETAILS_SCHEMA,
  // Version 1 has no detector. These settings are those that it was calibrated with, so its predictions are unchanged.
  upgrade(_, { details, tensors }) {
    const previous = z.looseObject({ calibration: z.looseObject({}) }).parse(details);
    const calibration = { ...previous.calibration, maxSupport: null, confidenceWeight: 0, otherHandPrior: 0.15 };
    return { details: { ...previous, calibration, poolingUnit: 'glyph', duplicates: [] }, tensors };
  },
};

export function toModelFile(state: HandModelState): ModelFile<HandModelDetails> {
  const { model, scorer, calibration, detector, poolingUnit, validation, blanks, duplicates } = state;
  const statistics = detector && { mean: detector.mean, deviation: detector.deviation, threshold: detector.threshold };
  const shared = { calibration, poolingUnit, detector: statistics, validation, blanks, duplicates };
  const detectorTensors = detector && {
    'detector/signMeans': detector.whitening.signMeans,
    'detector/transform': detector.whitening.transform,
  };
  if (scorer.kind === 'network') {
    const details = { model: model as NetworkModelName, ...scorer.architecture, ...shared };
    return { details, tensors: { ...scorer.weights, ...detectorTensors } };
  }
  const examples = scorer.examples.map(({ index, sign, hand, tablet }) => ({ index, sign, hand, tablet }));
  const tiles = {
    shape: [examples.length, GRAY_TILE.side, GRAY_TILE.side],
    data: concatenateTiles(scorer.examples.map(({ tile }) => tile)),
  };
  const details = { model: 'matching' as const, examples, cohortTablets: scorer.cohortTablets, ...shared };
  return { details, tensors: { tiles, ...detectorTensors } };
}

export async function readModelState(source: ModelSource, { engine }: EngineOption): Promise<HandModelState> {
  const { details, tensors } = await readModelFile(source, HAND_MODEL_FORMAT);
  const createTensorError = (name: string): KalamosError =>
    new KalamosError(
      'INVALID_MODEL_FILE',
      `${describeSource(source)} is not a valid hand-model: its tensor ${name} is missing or has the wrong shape or type.`,
    );
  const readDetectorMatrix = (name: string, rowCount: number): Float64Matrix => {
    const data = tensors[name]?.data;
    if (!(data instanceof Float64Array) || data.length !== rowCount * STYLE_FEATURE_COUNT)
      throw createTensorError(name);
    return { shape: [rowCount, STYLE_FEATURE_COUNT], data };
  };

  const { model, calibration, poolingUnit, validation, blanks, duplicates } = details;
  const signCount = (details.model === 'matching' ? listNames(details.examples, 'sign') : details.signs).length;
  const detector = details.detector && {
    ...details.detector,
    whitening: {
      signMeans: readDetectorMatrix('detector/signMeans', signCount + 1),
      transform: readDetectorMatrix('detector/transform', STYLE_FEATURE_COUNT),
    },
  };
  const tileFormat = getTileFormat(model);
  const shared = { model, tileFormat, calibration, detector, poolingUnit, validation, blanks, duplicates };

  if (details.model === 'matching') {
    const data = tensors.tiles?.data;
    const shape = [details.examples.length, GRAY_TILE.side ** 2];
    if (!(data instanceof Uint8Array) || data.length !== shape[0] * shape[1]) throw createTensorError('tiles');
    const examples = splitRows({ shape, data }).map((tile, index) => ({ ...details.examples[index], tile }));
    return { ...shared, scorer: await createMatcher(examples, { cohortTablets: details.cohortTablets }) };
  }
  const { hands, signs, width, losses } = details;
  if (tensors[HAND_TABLE]?.shape[0] !== hands.length) throw createTensorError(HAND_TABLE);
  const weights = Object.fromEntries(Object.entries(tensors).filter(([name]) => !name.startsWith('detector/')));
  return {
    ...shared,
    scorer: await createHandNetwork({ hands, signs, width, losses }, checkArrays(weights), { engine }),
  };
}
