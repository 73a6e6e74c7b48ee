import type { JobOptions } from '@kalamos/core';
import { listSettings, type Grid, type RegressorSettings } from '@kalamos/core/classical';
import type { EngineOption } from '@kalamos/core/engine';
import { JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { z } from 'zod';
import type { DatedInput } from '../inputs/documents.js';

type Overrides<Settings, Model> = Omit<Extract<Settings, { model: Model }>, 'model'>;

export interface NamesStudyOptions extends JobOptions, EngineOption {
  /**
   * `'leak-free'`, the default, keeps the test documents out of every step. `'paper'` splits at random, fits the
   * variance filter and the SVD before the split, and draws the networks' folds over all documents, test included.
   */
  protocol?: 'leak-free' | 'paper';
  /** The test documents. Default: a fifth of the documents are held out. */
  test?: readonly DatedInput[];
  /** Whether documents with the same `group` stay on one side of every leak-free split. Default true. */
  keepGroups?: boolean;
  /** Names with no more variance than this are dropped. Default 0.001, which is about one document in a thousand. */
  varianceThreshold?: number;
  /** The number of SVD components. Default 1000. */
  components?: number;
  /** The number of networks in the ensemble, one for each fold. Default 10. */
  folds?: number;
  /** The maximum number of epochs of each network. Default 500. */
  epochs?: number;
  /** The forest's search grid. Default `{ trees: [100, 300], maxDepth: [10, 20], minSamplesSplit: [2, 5] }`. */
  forestGrid?: Overrides<Grid, 'random-forest'>;
  xgboost?: Overrides<RegressorSettings, 'xgboost'>;
  lightgbm?: Overrides<RegressorSettings, 'lightgbm'>;
  /** The cost defaults to the paper's 956.1. */
  svr?: Overrides<RegressorSettings, 'svr'>;
  /** The number of threads that grow trees. Default: one for each core. */
  threads?: number;
  /** A directory for the networks' checkpoints, from which an aborted study resumes. */
  checkpoints?: string;
}

type DefaultedOption = 'protocol' | 'keepGroups' | 'varianceThreshold' | 'components' | 'folds' | 'epochs';

/** The options with their defaults applied. */
export type StudyConfig = NamesStudyOptions & Required<Pick<NamesStudyOptions, DefaultedOption>>;

type ClassicalSettings = { forest: Grid } & {
  [Model in 'xgboost' | 'lightgbm' | 'svr']: Extract<RegressorSettings, { model: Model }>;
};

/** The paper gives only its best forest, which is the last value of each list. */
const FOREST_GRID = { trees: [100, 300], maxDepth: [10, 20], minSamplesSplit: [2, 5] };
const SVR_COST = 956.1;

/** `listSettings` validates the keys of the model settings. */
const MODEL_SETTINGS = z.looseObject({}).optional();

const STUDY_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  protocol: z.enum(['leak-free', 'paper']).default('leak-free'),
  test: z.array(z.custom<DatedInput>()).optional(),
  keepGroups: z.boolean().default(true),
  varianceThreshold: z.number().nonnegative().default(1e-3),
  components: z.int().positive().default(1000),
  folds: z.int().min(2).default(10),
  epochs: z.int().positive().default(500),
  forestGrid: MODEL_SETTINGS,
  xgboost: MODEL_SETTINGS,
  lightgbm: MODEL_SETTINGS,
  svr: MODEL_SETTINGS,
  threads: z.int().positive().optional(),
  checkpoints: z.string().optional(),
} satisfies OptionsShape<NamesStudyOptions>);

export function getClassicalSettings({
  forestGrid = FOREST_GRID,
  xgboost,
  lightgbm,
  svr,
}: StudyConfig): ClassicalSettings {
  return {
    forest: { ...forestGrid, model: 'random-forest' },
    xgboost: { ...xgboost, model: 'xgboost' },
    lightgbm: { ...lightgbm, model: 'lightgbm' },
    svr: { cost: SVR_COST, ...svr, model: 'svr' },
  };
}

/** Also validates the settings of the classical models, which would otherwise fail only after the networks have trained. */
export function parseStudyOptions(options?: NamesStudyOptions): StudyConfig {
  const config: StudyConfig = parseOptions('runNamesStudy', STUDY_OPTIONS, options);
  for (const settings of Object.values(getClassicalSettings(config))) listSettings(settings);
  return config;
}
