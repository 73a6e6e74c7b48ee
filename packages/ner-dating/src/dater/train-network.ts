import { gatherRows, type NumericArray } from '@kalamos/core/array';
import { tf, type EngineOption } from '@kalamos/core/engine';
import { createRangeTarget, type DateDistribution, type YearGrid } from '@kalamos/core/estimates';
import { holdOut, pick } from '@kalamos/core/evaluation';
import { createScheduler } from '@kalamos/core/internal';
import { createPredictor, crossEntropyLoss, type Network, type RunNetwork } from '@kalamos/core/nn';
import { mean } from '@kalamos/core/statistics';
import { adamW, fit, oneCycle, type FitOptions } from '@kalamos/core/training';
import { DateQuantizer } from '../features/date-cells.js';
import { InputEncoder } from '../features/input-encoder.js';
import { createInputLayout } from '../features/input-layout.js';
import type { Basis } from '../inputs/documents.js';
import type { StoredModel } from './format.js';
import { computeDateLogits, toDistributions } from './network.js';
import { buildTrainingSet, type TrainingDocument, type TrainingSet } from './training-set.js';

export type ModelOptions = Partial<
  Pick<FitOptions, 'epochs' | 'checkpoint' | 'engine' | 'seed' | 'signal' | 'onProgress'>
>;

export interface NetworkSettings {
  basis: Basis;
  grid: YearGrid;
}

export interface HeldOutPrediction {
  document: TrainingDocument;
  /** Uncalibrated. */
  distribution: DateDistribution;
}

interface TrainedNetwork extends Pick<TrainingSet, 'dateIndex' | 'prior' | 'fingerprints'> {
  weights: StoredModel['weights'];
  /** The predictions for the validation split, which is indexed but does not train the network. */
  heldOut: HeldOutPrediction[];
}

/** The default number of epochs satisfies both. */
const [MIN_EPOCHS, MIN_STEPS] = [6, 300];
const [HELD_OUT_FRACTION, MAX_HELD_OUT_COUNT] = [0.25, 4000];
/** The target is this central fraction of the date range: a catalog's range is likeliest near its midpoint. */
const TARGET_FRACTION = 0.3;

const getBatchSize = (exampleCount: number): number => (exampleCount > 4000 ? 128 : 32);

/** Returns a function from input vectors [rows, width] to distributions. Reusing it reuses the compiled network. */
function createInference(
  { basis, grid }: NetworkSettings,
  batchSize: number,
): (run: RunNetwork, rows: NumericArray) => Promise<DateDistribution[]> {
  const layout = createInputLayout(basis, grid.count);
  const network: Network = (scope, { rows }) => ({ probabilities: tf.softmax(computeDateLogits(scope, rows, layout)) });
  return async (run, rows) => toDistributions((await run(network, { rows }, { batchSize })).probabilities, grid);
}

/** Indexes a corpus, and trains the network on all of it but a validation split. */
export async function trainNetwork(
  corpus: readonly TrainingDocument[],
  settings: NetworkSettings,
  { epochs, ...options }: ModelOptions,
): Promise<TrainedNetwork> {
  const { basis, grid } = settings;
  const { seed = 0, engine } = options;
  const layout = createInputLayout(basis, grid.count);
  const { examples, vectors, dateIndex, prior, fingerprints } = await buildTrainingSet(corpus, {
    quantizer: new DateQuantizer(grid),
    layout,
    seed,
    scheduler: createScheduler(options),
  });
  const inputs = { shape: [examples.length, layout.width], data: vectors };
  const targets = { shape: [examples.length, grid.count], data: new Float32Array(examples.length * grid.count) };
  for (const [row, { date }] of examples.entries()) {
    targets.data.set(createRangeTarget(grid, date, { centralFraction: TARGET_FRACTION }), row * grid.count);
  }
  const { train, test } = holdOut(
    examples.map(({ groupId }) => groupId),
    { fraction: Math.min(HELD_OUT_FRACTION, MAX_HELD_OUT_COUNT / examples.length), seed },
  );
  const batchSize = getBatchSize(train.length);
  const infer = createInference(settings, batchSize);
  const [validationInputs, validationTargets] = [gatherRows(inputs, test), gatherRows(targets, test).data];
  const computeCrossEntropy = ({ probabilities }: DateDistribution, row: number): number =>
    probabilities.reduce(
      (sum, value, bin) => sum - validationTargets[row * grid.count + bin] * Math.log(value + 1e-9),
      0,
    );

  const { weights } = await fit(
    {
      loss: (scope, batch) => crossEntropyLoss(computeDateLogits(scope, batch.rows, layout), batch.targets),
      exampleCount: train.length,
      batch(indices) {
        const rows = pick(train, indices);
        return { rows: gatherRows(inputs, rows), targets: gatherRows(targets, rows) };
      },
      validate: async (run) => mean((await infer(run, validationInputs)).map(computeCrossEntropy)),
      fingerprint: { basis, grid, prior, bytes: dateIndex.bytes.length },
    },
    {
      ...options,
      epochs: epochs ?? Math.max(MIN_EPOCHS, Math.ceil((MIN_STEPS * batchSize) / train.length)),
      batchSize,
      optimizer: adamW({ learningRate: 0.006, beta2: 0.99, weightDecay: 0.05 }),
      schedule: oneCycle({ warmUp: 0.05 }),
    },
  );
  using predictor = await createPredictor(weights, { engine });
  const distributions = await infer(predictor.run, validationInputs);
  const heldOut = distributions.map((distribution, row) => ({ document: examples[test[row]], distribution }));
  return { weights, heldOut, dateIndex, prior, fingerprints };
}

/** Predicts documents that are not in the network's index. */
export async function predictDocuments(
  { weights, dateIndex, prior }: TrainedNetwork,
  documents: readonly TrainingDocument[],
  settings: NetworkSettings,
  { engine }: EngineOption,
): Promise<HeldOutPrediction[]> {
  const layout = createInputLayout(settings.basis, settings.grid.count);
  const encoder = new InputEncoder(dateIndex, new DateQuantizer(settings.grid), layout, prior);
  const data = new Int32Array(documents.length * layout.width);
  for (const [row, { extractFeatures }] of documents.entries()) {
    encoder.encode(extractFeatures(), data.subarray(row * layout.width, (row + 1) * layout.width));
  }
  using predictor = await createPredictor(weights, { engine });
  const infer = createInference(settings, getBatchSize(documents.length));
  const distributions = await infer(predictor.run, { shape: [documents.length, layout.width], data });
  return distributions.map((distribution, row) => ({ document: documents[row], distribution }));
}
