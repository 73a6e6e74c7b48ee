import { z } from 'zod';
import { assertOneOf, parseOptions } from '../internal/index.js';

// The defaults are those of scikit-learn, XGBoost and LightGBM. Model files store the parsed settings.

const count = z.int().positive();
const fraction = z.number().positive().max(1);
const nonNegative = z.number().nonnegative();

const FOREST_SETTINGS = {
  /** Default 100. */
  trees: count.default(100),
  /** Default: no limit. */
  maxDepth: count.optional(),
  /** Nodes with fewer rows become leaves. Default 2. */
  minSamplesSplit: z.int().min(2).default(2),
  /** Default 1. */
  minSamplesLeaf: count.default(1),
  /** The fraction of the features tried at each node. Default 1 for regression and `'sqrt'` for classification. */
  maxFeatures: z.union([fraction, z.literal('sqrt')]).optional(),
};

const BOOSTING_SETTINGS = {
  /** Boosting rounds. Default 100. */
  trees: count.default(100),
  /** The fraction of the features that each tree may use (`colsample_bytree`). Default 1. */
  featureFraction: fraction.default(1),
  /** The L1 penalty on leaf values (`alpha`). Default 0. */
  l1: nonNegative.default(0),
  /** The minimum gain of a split (`gamma`). Default 0. */
  minGain: nonNegative.default(0),
};

const LINEAR_SETTINGS = {
  /** The penalties that cross-validation chooses from. A single value is used without cross-validation. */
  alphas: z.array(z.number().positive()).nonempty().readonly().optional(),
  /** Default 5. */
  folds: z.int().min(2).default(5),
};

const TREE_MODELS = [
  z.strictObject({ model: z.literal('random-forest'), ...FOREST_SETTINGS, bootstrap: z.boolean().default(true) }),
  z.strictObject({ model: z.literal('extra-trees'), ...FOREST_SETTINGS, bootstrap: z.boolean().default(false) }),
  z.strictObject({
    model: z.literal('xgboost'),
    ...BOOSTING_SETTINGS,
    learningRate: z.number().positive().default(0.3),
    maxDepth: count.default(6),
    l2: nonNegative.default(1),
    minChildWeight: nonNegative.default(1),
  }),
  z.strictObject({
    model: z.literal('lightgbm'),
    ...BOOSTING_SETTINGS,
    learningRate: z.number().positive().default(0.1),
    maxDepth: count.optional(),
    maxLeaves: z.int().min(2).default(31),
    minSamplesLeaf: count.default(20),
    l2: nonNegative.default(0),
    minChildWeight: nonNegative.default(1e-3),
  }),
] as const;

export const CLASSIFIER_SETTINGS = z.discriminatedUnion('model', [
  ...TREE_MODELS,
  z.strictObject({
    model: z.literal('logistic'),
    /** The penalty l2 ‖weights‖² / 2 is added to the summed cross-entropy; l2 is scikit-learn's 1 / C. Default 1. */
    l2: z.number().positive().default(1),
  }),
]);

export const REGRESSOR_SETTINGS = z.discriminatedUnion('model', [
  ...TREE_MODELS,
  z.strictObject({ model: z.literal('ridge'), ...LINEAR_SETTINGS }),
  z.strictObject({ model: z.literal('lasso'), ...LINEAR_SETTINGS }),
  z.strictObject({
    model: z.literal('svr'),
    /** The weight of the ε-insensitive loss (C). Default 1. */
    cost: z.number().positive().default(1),
    /** Errors up to this size have no loss. Default 0.1. */
    epsilon: nonNegative.default(0.1),
    /** The RBF kernel is exp(−gamma ‖a − b‖²). Default 1 / (columns × variance of all elements). */
    gamma: z.number().positive().optional(),
  }),
]);

/** A model's name and any of its settings. */
export type RegressorSettings = z.input<typeof REGRESSOR_SETTINGS>;
export type ClassifierSettings = z.input<typeof CLASSIFIER_SETTINGS>;

/** The settings of the named models, with their defaults applied. */
export type ResolvedSettings<Model = RegressorSettings['model']> = Extract<
  z.output<typeof REGRESSOR_SETTINGS | typeof CLASSIFIER_SETTINGS>,
  { model: Model }
>;
export type ForestSettings = ResolvedSettings<'random-forest' | 'extra-trees'>;
export type BoostingSettings = ResolvedSettings<'xgboost' | 'lightgbm'>;

/** Validates settings against the schema of the model that they name, so that an error lists that model's keys. */
export function parseSettings<Schema extends typeof REGRESSOR_SETTINGS | typeof CLASSIFIER_SETTINGS>(
  caller: string,
  schema: Schema,
  settings: Record<string, unknown>,
): z.output<Schema> {
  const models: string[] = schema.options.map(({ shape }) => shape.model.value);
  const model = String(settings.model);
  assertOneOf(`${caller}: model`, model, models);
  return parseOptions(caller, schema.options[models.indexOf(model)], settings) as z.output<Schema>;
}
