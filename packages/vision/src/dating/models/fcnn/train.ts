import { KalamosError } from '@kalamos/core';
import { softmax, type NumericArray } from '@kalamos/core/array';
import { pick } from '@kalamos/core/evaluation';
import { range, sampleEvenly, type OptionsShape } from '@kalamos/core/internal';
import { createPredictor, crossEntropyLoss, meanSquaredLoss, type Network, type RunNetwork } from '@kalamos/core/nn';
import { mean } from '@kalamos/core/statistics';
import { adam, fit, type FitOptions, type TrainingTask } from '@kalamos/core/training';
import { z } from 'zod';
import { loadImageDataset, type ImageDataset } from '../../../datasets/image-dataset.js';
import { toImage, toPlane } from '../../../images/image.js';
import { cropCenter } from '../../../images/resample.js';
import { inferPlanes, type ImageNetwork } from '../../../inference/infer-images.js';
import {
  NETWORK_TRAINING_OPTIONS,
  resolveFitOptions,
  splitForValidation,
  type NetworkTrainingOptions,
} from '../../../letters/training-options.js';
import { MAX_IMAGES_PER_PAPYRUS, type PapyrusFeatures } from '../../out-of-domain.js';
import { getCentury, getEnclosingRange, groupByPapyrus, toDatedSamples, type DatedSample } from '../../samples.js';
import type { TrainedModel } from '../model.js';
import { createFcnnModel, resizeLine, toRegressionTarget, type FcnnName, type FcnnSettings } from './model.js';
import { FCNN_INPUT_SIZE } from './network.js';

export interface FcnnOptions extends NetworkTrainingOptions {
  /** Early stopping: the number of epochs without a better validation loss. Default 20. */
  patience?: number;
  /** Whether to apply the paper's augmentation: rotation, cropping, blur and fragmentation. Default true. */
  augment?: boolean;
}

export const FCNN_OPTIONS = {
  ...NETWORK_TRAINING_OPTIONS,
  patience: z.int().positive().optional(),
  augment: z.boolean().optional(),
} satisfies OptionsShape<FcnnOptions>;

/** The number of lines in memory during inference. */
const CHUNK_SIZE = 64;

function getPaperFitOptions(model: FcnnName, patience: number): FitOptions {
  return model === 'fcnn-released'
    ? { epochs: 200, patience, batchSize: 32, optimizer: adam({ learningRate: 1e-5, weightDecay: 1e-5 }) }
    : { epochs: 200, patience, batchSize: 16, optimizer: adam({ learningRate: 1e-3 }) };
}

/** Returns the network's `output` for the center crop of each line at `indices`. */
async function inferLines(network: ImageNetwork, dataset: ImageDataset, indices: number[]): Promise<Float32Array[]> {
  const rows: Float32Array[] = [];
  for (let start = 0; start < indices.length; start += CHUNK_SIZE) {
    const lines = indices.slice(start, start + CHUNK_SIZE).map((index) => toPlane(dataset.get(index)));
    const planes = lines.map((line) => cropCenter(line, FCNN_INPUT_SIZE, 0));
    rows.push(...(await inferPlanes(network, planes)).output);
  }
  return rows;
}

/** Trains with early stopping on the held-out lines, which also give the residual error and the calibration. */
export async function trainFcnn(
  samples: readonly DatedSample[],
  model: FcnnName,
  options: FcnnOptions,
): Promise<TrainedModel<FcnnSettings>> {
  const { validation = 0.2, patience = 20, augment = true, seed, signal, onProgress, engine } = options;
  const datedValidation = typeof validation === 'number' ? validation : toDatedSamples(validation, 'validation');
  const { training, heldOut } = splitForValidation(samples, datedValidation, seed);
  if (heldOut.length === 0) {
    throw new KalamosError('INVALID_OPTION', 'validation holds out no samples; fCNN needs them for calibration.');
  }
  const isClassifier = model.includes('classifier');
  const dates = samples.map(({ date }) => date);
  const centuries = isClassifier ? [...new Set(dates.map(getCentury))].sort((a, b) => a - b) : [];
  if (centuries.length === 1) {
    throw new KalamosError('INVALID_INPUT', `samples must span at least 2 centuries for the model '${model}'; got 1.`);
  }
  const trainedOn = getEnclosingRange(dates);
  const untrained = createFcnnModel({ model, centuries, residualRmse: 0 }, trainedOn);
  const network: Network = (scope, { images }) => ({ output: untrained.forward(scope, images).output });

  const lines = [...training, ...heldOut];
  const heldOutIndices = range(heldOut.length).map((index) => training.length + index);
  const targets = lines.map(({ date }) =>
    isClassifier ? centuries.indexOf(getCentury(date)) : toRegressionTarget(date),
  );
  const gatherTargets = (indices: Int32Array): NumericArray =>
    isClassifier
      ? { shape: [indices.length], data: Int32Array.from(pick(targets, indices)) }
      : { shape: [indices.length, 1], data: Float32Array.from(pick(targets, indices)) };
  /** The absolute error in centuries, or the negative log likelihood, which is 0 for a century that is no class. */
  const computeHeldOutLoss = (row: Float32Array, index: number): number => {
    const target = targets[heldOutIndices[index]];
    return isClassifier ? -Math.log((softmax(row)[target] ?? 1) + 1e-12) : Math.abs(row[0] - target);
  };
  const paperAugmentation = model.endsWith('released') ? 'fragmentation-released' : 'fragmentation';
  const augmentation = augment ? paperAugmentation : 'none';

  await using dataset = await loadImageDataset(
    lines.map(({ image }) => image),
    { prepare: (image, name) => toImage(resizeLine(image, name)), store: 'file', signal, onProgress },
  );
  const inferHeldOut = (run: RunNetwork): Promise<Float32Array[]> =>
    inferLines({ predictor: { run }, network }, dataset, heldOutIndices);
  const task: TrainingTask = {
    exampleCount: training.length,
    fingerprint: [model, augmentation, targets, dataset.digest],
    batch: async (indices, random) => ({
      images: await dataset.loadBatch(indices, { augmentation, size: FCNN_INPUT_SIZE, seed: random.uniform() }),
      targets: gatherTargets(indices),
    }),
    loss: (scope, batch) =>
      (isClassifier ? crossEntropyLoss : meanSquaredLoss)(network(scope, batch).output, batch.targets),
    validate: async (run) => mean((await inferHeldOut(run)).map(computeHeldOutLoss)),
  };
  const { weights } = await fit(task, resolveFitOptions(getPaperFitOptions(model, patience), options));

  using predictor = await createPredictor(weights, { engine });
  const rows = await inferHeldOut(predictor.run);
  const residualRmse = isClassifier ? 0 : 100 * Math.sqrt(mean(rows.map(computeHeldOutLoss).map((loss) => loss ** 2)));
  const settings = { model, centuries, residualRmse };
  const trained = createFcnnModel(settings, trainedOn);
  const images = heldOut.map(({ date, group }, index) => ({
    date,
    group,
    distribution: trained.computeDistribution([rows[index]]),
  }));
  const papyri = groupByPapyrus(heldOut).map(({ indices, ...papyrus }) => ({
    ...papyrus,
    distribution: trained.computeDistribution(pick(rows, indices)),
  }));

  const featureNetwork: Network = (scope, inputs) => ({
    output: trained.forward(scope, inputs.images).lowLevelFeatures,
  });
  const featuresByPapyrus: PapyrusFeatures[] = [];
  for (const { indices } of groupByPapyrus(lines)) {
    const sampledIndices = sampleEvenly(indices, MAX_IMAGES_PER_PAPYRUS);
    const features = await inferLines({ predictor, network: featureNetwork }, dataset, sampledIndices);
    featuresByPapyrus.push({ images: features.map((row) => [row]), augmented: [] });
  }
  return { settings, weights, heldOut: { images, papyri }, featuresByPapyrus };
}
