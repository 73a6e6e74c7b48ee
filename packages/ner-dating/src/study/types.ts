import type { DateRange } from '@kalamos/core';
import type { RegressorSettings } from '@kalamos/core/classical';
import type { ConfidenceInterval } from '@kalamos/core/statistics';

export type ClassicalName = 'lasso' | 'ridge' | 'random-forest' | 'xgboost' | 'lightgbm' | 'svr';
type EnsembleName = 'mixed-ensemble' | 'network-ensemble' | 'super-ensemble';
export type StudyModel = 'median' | ClassicalName | 'network' | EnsembleName;

export interface Entity {
  name: string;
  kind: 'person' | 'place';
}

/** A row of the paper's Tables 1 and 2, on the test documents. Errors are in years, to the midpoint of the date. */
export interface ModelScore {
  model: StudyModel;
  meanAbsoluteError: ConfidenceInterval;
  rSquared: ConfidenceInterval;
}

export interface ExplainedPrediction {
  id: string;
  date: DateRange;
  year: number;
  error: number;
  /** How many years later the prediction is with each name than with an average one, largest effect first. */
  contributions: (Entity & { years: number })[];
}

export interface NamesStudy {
  protocol: 'leak-free' | 'paper';
  documents: {
    train: number;
    test: number;
    /** Training documents that set the mixed and super ensembles' weights, and that their members are not trained on. */
    validation: number;
    /** Excluded, for lack of both bounds of a date or of any name. */
    undated: number;
    nameless: number;
    /** Test documents none of whose names passed the variance filter. */
    testWithoutKeptNames: number;
  };
  /** Distinct names in the documents that the filter was fitted to, and those that it kept. */
  names: { all: number; kept: number };
  /** The dates of all documents in the study. */
  dates: DateRange[];
  /** The ten most frequent persons, then places. */
  commonestNames: (Entity & { documents: number })[];
  /** Each SVD component's fraction of the variance. */
  explainedVariance: number[];
  scores: ModelScore[];
  /** The classical models' settings, with the penalties and the forest that cross-validation chose. */
  settings: Record<ClassicalName, RegressorSettings & { alpha?: number }>;
  forestSearch: { settings: RegressorSettings; error: number }[];
  /** Each fold's network: its weight in the ensemble, and its errors in years after each epoch. */
  networks: { weight: number; validationError: number; history: { training: number; validation: number }[] }[];
  /** The index of the network with the lowest validation error, which is the model named `'network'`. */
  bestNetwork: number;
  weights: Record<'mixed-ensemble' | 'super-ensemble', Partial<Record<StudyModel, number>>>;
  /** The ten names with the largest fraction of each model's split gains. */
  importance: Record<'random-forest' | 'xgboost', (Entity & { share: number })[]>;
  /** The network ensemble's three best and three worst predictions. */
  extremes: { best: ExplainedPrediction[]; worst: ExplainedPrediction[] };
  /** Every model's year for every test document. */
  predictions: { id: string; date: DateRange; years: Record<StudyModel, number> }[];
}
