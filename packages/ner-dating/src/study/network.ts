import type { JobOptions } from '@kalamos/core';
import { gatherRows, type DenseMatrix } from '@kalamos/core/array';
import { fitScaler, fitVarianceFilter } from '@kalamos/core/classical';
import { tf, type Arrays, type EngineOption, type Tensor } from '@kalamos/core/engine';
import { meanAbsoluteError, pick, type Split } from '@kalamos/core/evaluation';
import {
  batchNorm,
  createConstantInitializer,
  createPredictor,
  dense,
  dropout,
  meanAbsoluteLoss,
  createNormalInitializer,
  type Network,
  type RunNetwork,
  type Scope,
} from '@kalamos/core/nn';
import { adam, fit, reduceOnPlateau, type OptimizerChoice } from '@kalamos/core/training';

const HIDDEN_LAYERS = [
  { name: 'hidden1', units: 512, dropoutRate: 0.36, l2: 1e-4 },
  { name: 'hidden2', units: 256, dropoutRate: 0.3, l2: 1e-4 },
  { name: 'hidden3', units: 128, dropoutRate: 0.3, l2: 1e-4 },
  { name: 'hidden4', units: 64, dropoutRate: 0.3, l2: 1e-5 },
];
const [LEARNING_RATE, MIN_LEARNING_RATE, BATCH_SIZE] = [1e-2, 5e-7, 512];
/** Epochs without improvement that halve the learning rate, and that end training. */
const [PLATEAU_EPOCHS, EARLY_STOPPING_EPOCHS] = [8, 50];
/** Components with less variance are rounding noise, which standardization would amplify. */
const MIN_VARIANCE = 1e-9;

/** [batch, components] → [batch] */
function predictScaledYears(scope: Scope, features: Tensor): Tensor {
  let x = features;
  for (const { name, units, dropoutRate } of HIDDEN_LAYERS) {
    const layer = scope.child(name);
    const heNormal = {
      initializer: createNormalInitializer(Math.sqrt(2 / x.shape[1])),
      biasInitializer: createConstantInitializer(0),
    };
    x = dropout(layer, batchNorm(layer.child('norm'), tf.relu(dense(layer, x, { units, ...heNormal }))), {
      rate: dropoutRate,
    });
  }
  return tf.reshape(dense(scope.child('output'), x, { units: 1 }), [-1]);
}

const network: Network = (scope, { features }) => ({ years: predictScaledYears(scope, features) });

/** A weight decay of 2 λ is the gradient of an L2 penalty of λ. */
const selectOptimizer: OptimizerChoice = (parameter) => {
  const l2 = HIDDEN_LAYERS.find(({ name }) => parameter.name === `${name}/weight`)?.l2 ?? 0;
  return adam({ learningRate: LEARNING_RATE, weightDecay: 2 * l2 });
};

const toInputs = (features: DenseMatrix): Arrays => ({ features });

export interface FoldNetwork {
  /** In years, like the history. */
  validationError: number;
  history: { training: number; validation: number }[];
  predict(features: DenseMatrix): Promise<Float64Array>;
}

/** The paper's scaling: features are standardized, and years min-max scaled to [0, 1]. */
interface Scaling {
  standardize(rows: DenseMatrix): Promise<DenseMatrix>;
  earliest: number;
  span: number;
}

async function fitScaling(rows: DenseMatrix, years: number[]): Promise<Scaling> {
  const filter = fitVarianceFilter(rows, { threshold: MIN_VARIANCE });
  const scaler = fitScaler(await filter.transform(rows));
  const earliest = years.reduce((min, year) => Math.min(min, year));
  const span = years.reduce((max, year) => Math.max(max, year)) - earliest || 1;
  return { standardize: async (others) => scaler.transform(await filter.transform(others)), earliest, span };
}

async function predictYears(run: RunNetwork, scaled: DenseMatrix, { earliest, span }: Scaling): Promise<Float64Array> {
  const outputs = await run(network, toInputs(scaled), { batchSize: BATCH_SIZE });
  return Float64Array.from(outputs.years.data, (scaledYear) => earliest + scaledYear * span);
}

/** A separate function, so that the closure does not retain the training rows. */
function createYearPredictor(weights: Arrays, scaling: Scaling, options: EngineOption): FoldNetwork['predict'] {
  return async (rows) => {
    const scaled = await scaling.standardize(rows);
    using predictor = await createPredictor(weights, options);
    return await predictYears(predictor.run, scaled, scaling);
  };
}

/** The paper's network on one fold, scaled by that fold's training rows alone. */
export async function trainFoldNetwork(
  features: DenseMatrix,
  targets: readonly number[],
  { train, test: validation }: Split,
  { epochs, checkpoint, ...job }: JobOptions & EngineOption & { epochs: number; checkpoint?: string },
): Promise<FoldNetwork> {
  const [trainRows, years] = [gatherRows(features, train), pick(targets, train)];
  const scaling = await fitScaling(trainRows, years);
  const { earliest, span } = scaling;
  const [trainX, validationX] = [
    await scaling.standardize(trainRows),
    await scaling.standardize(gatherRows(features, validation)),
  ];
  const { weights, history, epoch } = await fit(
    {
      exampleCount: train.length,
      fingerprint: years,
      loss: (scope, batch) => meanAbsoluteLoss(predictScaledYears(scope, batch.features), batch.targets),
      batch: (indices) => ({
        ...toInputs(gatherRows(trainX, indices)),
        targets: { shape: [indices.length], data: Float32Array.from(indices, (row) => (years[row] - earliest) / span) },
      }),
      validate: async (run) =>
        meanAbsoluteError(pick(targets, validation), await predictYears(run, validationX, scaling)),
    },
    {
      ...job,
      epochs,
      optimizer: selectOptimizer,
      batchSize: BATCH_SIZE,
      clipNorm: 1,
      patience: EARLY_STOPPING_EPOCHS,
      schedule: reduceOnPlateau({
        patience: PLATEAU_EPOCHS - 1,
        factor: 0.5,
        floor: MIN_LEARNING_RATE / LEARNING_RATE,
      }),
      checkpoint: checkpoint === undefined ? undefined : { path: checkpoint },
    },
  );
  const errors = history.map(({ loss, validationLoss }) => ({ training: loss * span, validation: validationLoss! }));
  return {
    validationError: errors[epoch - 1].validation,
    history: errors,
    predict: createYearPredictor(weights, scaling, { engine: job.engine }),
  };
}
