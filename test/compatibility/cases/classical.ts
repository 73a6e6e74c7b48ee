import * as classical from '@kalamos/core/classical';
import { newRows, rows, targets } from './support.js';

const createRegressorCase = (settings) => ({
  make: async (path, engine) => (await classical.trainRegressor(rows, targets, { ...settings, engine })).save(path),
  use: async (path, engine) => [...(await (await classical.loadRegressor(path, { engine })).predict(newRows))],
});
const classes = targets.map((target) => (target < 0 ? 'low' : target < 8 ? 'μέσος' : 'high'));
const createClassifierCase = (settings) => ({
  make: async (path) => (await classical.trainClassifier(rows, classes, settings)).save(path),
  use: async (path) => (await classical.loadClassifier(path)).predict(newRows),
});
const createTransformCase = (fitTransform) => ({
  make: async (path, engine) => (await fitTransform(engine)).save(path),
  use: async (path, engine) => [...(await (await classical.loadTransform(path, { engine })).transform(newRows)).data],
});

export const cases = {
  'regressor-1-forest': createRegressorCase({ model: 'random-forest', trees: 3, threads: 1 }),
  'regressor-1-boosting': createRegressorCase({ model: 'xgboost', trees: 3, threads: 1 }),
  'regressor-1-linear': createRegressorCase({ model: 'ridge' }),
  'regressor-1-svr': createRegressorCase({ model: 'svr', cost: 10 }),
  'classifier-1-forest': createClassifierCase({ model: 'extra-trees', trees: 3, maxDepth: 3, threads: 1 }),
  'classifier-1-boosting': createClassifierCase({ model: 'lightgbm', trees: 3, minSamplesLeaf: 5, threads: 1 }),
  'classifier-1-logistic': createClassifierCase({ model: 'logistic' }),
  'transform-1-variance-filter': createTransformCase(() => classical.fitVarianceFilter(rows)),
  'transform-1-scaler': createTransformCase(() => classical.fitScaler(rows)),
  'transform-1-svd': createTransformCase((engine) => classical.fitSvd(rows, { components: 2, center: true, engine })),
};
