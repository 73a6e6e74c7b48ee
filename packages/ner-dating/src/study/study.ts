import { gatherRows, type DenseMatrix } from '@kalamos/core/array';
import { axisToYear } from '@kalamos/core/dates';
import { meanAbsoluteError, pick, rSquared } from '@kalamos/core/evaluation';
import { mapValues } from '@kalamos/core/internal';
import { bootstrapInterval, median, type BootstrapOptions } from '@kalamos/core/statistics';
import type { DatedInput } from '../inputs/documents.js';
import { blendPredictions, selectEnsembleWeights } from './ensembles.js';
import { countEntities, toExamples } from './examples.js';
import { explainExtremes } from './explain.js';
import { fitNameFeatures } from './features.js';
import { trainClassicalModels, trainNetworks } from './models.js';
import { parseStudyOptions, type NamesStudyOptions } from './options.js';
import { planSplits } from './protocol.js';
import type { ModelScore, NamesStudy, StudyModel } from './types.js';

const SINGLE_MODELS = ['lasso', 'ridge', 'random-forest', 'xgboost', 'lightgbm', 'svr', 'network'] as const;
const MIXED_MODELS = ['random-forest', 'xgboost', 'lightgbm', 'network'] as const;
const TOP_NAME_COUNT = 10;

type SingleModel = (typeof SINGLE_MODELS)[number];

async function predictAll(
  models: Record<SingleModel, { predict(features: DenseMatrix): Promise<Float64Array> }>,
  features: DenseMatrix,
): Promise<Record<SingleModel, Float64Array>> {
  const predictions = {} as Record<SingleModel, Float64Array>;
  for (const name of SINGLE_MODELS) predictions[name] = await models[name].predict(features);
  return predictions;
}

function scoreModel(
  model: StudyModel,
  actual: number[],
  predicted: Float64Array,
  options: BootstrapOptions,
): ModelScore {
  const computeInterval = (metric: typeof rSquared): ModelScore['rSquared'] =>
    bootstrapInterval(
      [...actual.keys()],
      (rows) =>
        metric(
          rows.map((row) => actual[row]),
          rows.map((row) => predicted[row]),
        ),
      options,
    );
  return { model, meanAbsoluteError: computeInterval(meanAbsoluteError), rSquared: computeInterval(rSquared) };
}

/**
 * Reproduces the study of dating by names (Digital Humanities Quarterly, article 000831) on the given documents:
 * six classical models, a network and three ensembles, scored on held-out documents and explained.
 */
export async function runNamesStudy(
  documents: readonly DatedInput[],
  studyOptions?: NamesStudyOptions,
): Promise<NamesStudy> {
  const options = parseStudyOptions(studyOptions);
  const [given, givenTest] = [toExamples('documents', documents), toExamples('test', options.test ?? [])];
  const examples = [...given.examples, ...givenTest.examples];
  const targets = examples.map(({ target }) => target);
  const plan = planSplits(examples, options.test && givenTest.examples.length, options);
  const features = await fitNameFeatures(pick(examples, plan.transformed), options);
  const matrix = await features.encode(examples.map(({ entities }) => entities.keys()));

  // The best network's fold also provides the validation rows for the ensemble weights.
  const networks = await trainNetworks(matrix, targets, plan, options);
  const heldOut = new Set(plan.folds[networks.best].test);
  const validation = plan.train.filter((row) => heldOut.has(row));
  const rows = plan.train.filter((row) => !heldOut.has(row));
  const { models, forestSearch } = await trainClassicalModels(matrix, targets, { rows, groups: plan.groups }, options);

  const singles = { ...models, network: networks.members[networks.best] };
  const [testExamples, testRows] = [pick(examples, plan.test), gatherRows(matrix, plan.test)];
  const [validationPredictions, testPredictions] = [
    await predictAll(singles, gatherRows(matrix, validation)),
    await predictAll(singles, testRows),
  ];
  const buildEnsemble = (members: readonly SingleModel[]): { weights: Record<string, number>; years: Float64Array } => {
    const weights = selectEnsembleWeights(
      members.map((name) => validationPredictions[name]),
      pick(targets, validation),
    );
    return {
      weights: Object.fromEntries(members.map((name, index) => [name, weights[index]])),
      years: blendPredictions(
        members.map((name) => testPredictions[name]),
        weights,
      ),
    };
  };
  const [mixed, superEnsemble] = [buildEnsemble(MIXED_MODELS), buildEnsemble(SINGLE_MODELS)];
  const predictions: Record<StudyModel, Float64Array> = {
    median: new Float64Array(testExamples.length).fill(median(pick(targets, plan.train))),
    ...testPredictions,
    'mixed-ensemble': mixed.years,
    'network-ensemble': await networks.predict(testRows),
    'super-ensemble': superEnsemble.years,
  };

  const resampling = { groups: pick(plan.groups, plan.test), seed: options.seed };
  const entityCounts = countEntities(examples).map(([, entity]) => entity);
  const { xgboost, 'random-forest': forest } = models;
  return {
    protocol: options.protocol,
    documents: {
      train: plan.train.length,
      test: testExamples.length,
      validation: validation.length,
      undated: given.undated + givenTest.undated,
      nameless: given.nameless + givenTest.nameless,
      testWithoutKeptNames: testExamples.filter(
        ({ entities }) => ![...entities.keys()].some((key) => features.hasColumn(key)),
      ).length,
    },
    names: features.names,
    dates: examples.map(({ date }) => date),
    commonestNames: ['person', 'place'].flatMap((requested) =>
      entityCounts.filter(({ kind }) => kind === requested).slice(0, TOP_NAME_COUNT),
    ),
    explainedVariance: features.explainedVariance,
    scores: Object.entries(predictions).map(([model, years]) =>
      scoreModel(model as StudyModel, pick(targets, plan.test), years, resampling),
    ),
    settings: mapValues(models, ({ settings, alpha }) => ({ ...settings, ...(alpha !== undefined && { alpha }) })),
    forestSearch,
    networks: networks.members.map(({ validationError, history }, fold) => ({
      weight: networks.weights[fold],
      validationError,
      history,
    })),
    bestNetwork: networks.best,
    weights: { 'mixed-ensemble': mixed.weights, 'super-ensemble': superEnsemble.weights },
    importance: mapValues({ 'random-forest': forest, xgboost }, ({ importances }) =>
      features.attributeImportance(importances!).slice(0, TOP_NAME_COUNT),
    ),
    extremes: await explainExtremes(testExamples, predictions['network-ensemble'], features, networks),
    predictions: testExamples.map(({ id, date }, row) => ({
      id,
      date,
      years: mapValues(predictions, (years) => axisToYear(years[row])),
    })),
  };
}
