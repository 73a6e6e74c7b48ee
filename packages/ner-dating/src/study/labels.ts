import type { Entity, StudyModel } from './types.js';

export const MODEL_LABELS: Record<StudyModel, string> = {
  median: 'Median year (baseline)',
  lasso: 'Lasso',
  ridge: 'Ridge',
  'random-forest': 'Random forest',
  xgboost: 'XGBoost-style boosting',
  lightgbm: 'LightGBM-style boosting',
  svr: 'Support-vector regression',
  network: 'Network',
  'mixed-ensemble': 'Forest + boosting + network',
  'network-ensemble': 'Weighted network ensemble',
  'super-ensemble': 'Super ensemble',
};

export const formatEntity = ({ name, kind }: Entity): string => (kind === 'place' ? `${name} (place)` : name);
