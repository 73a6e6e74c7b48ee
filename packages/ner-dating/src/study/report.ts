import { formatRange, formatYear } from '@kalamos/core/dates';
import { formatFixed, formatPercent, renderReport, formatSigned, type Block, type Section } from '@kalamos/core/report';
import { mean, standardDeviation, sum, type ConfidenceInterval } from '@kalamos/core/statistics';
import { formatEntity, MODEL_LABELS } from './labels.js';
import { plotNamesStudy, type NamesStudyPlots } from './plots.js';
import type { ExplainedPrediction, NamesStudy, StudyModel } from './types.js';

const MAX_CONTRIBUTION_COUNT = 4;

const PROTOCOL_NOTES = {
  'leak-free': 'The test documents took no part in fitting any filter, transform, model or ensemble weight.',
  paper:
    "This is the paper's protocol: the filter, the SVD and the networks saw the test documents, so the scores of " +
    'the networks and of every ensemble are better than new documents would get.',
};

const formatCount = (value: number): string => value.toLocaleString('en');
const toFigures = (...svgs: string[]): Block[] => svgs.map((svg) => ({ svg }));
const formatSettings = (settings: object): string =>
  Object.entries(settings)
    .flatMap(([name, value]: [string, unknown]) =>
      name === 'model' ? [] : `${name} ${typeof value === 'number' ? Number(value.toPrecision(4)) : String(value)}`,
    )
    .join(', ');

function createResultsSection({ scores, protocol }: NamesStudy, plots: NamesStudyPlots): Section {
  const createTable = (
    caption: string,
    column: string,
    metric: 'meanAbsoluteError' | 'rSquared',
    digits: number,
  ): Block => {
    const formatCells = ({ value, from, to }: ConfidenceInterval): (string | null)[] => [
      formatFixed(value, digits),
      Number.isFinite(from) ? `${formatFixed(from, digits)} to ${formatFixed(to, digits)}` : null,
    ];
    const rows = scores.map((score) => [MODEL_LABELS[score.model], ...formatCells(score[metric])]);
    return { caption, columns: ['Model', column, '95% interval'], rows };
  };
  return {
    heading: 'Results',
    blocks: [
      PROTOCOL_NOTES[protocol],
      createTable('Table 1. Mean absolute error to the midpoint of the true date.', 'Years', 'meanAbsoluteError', 1),
      createTable('Table 2. The fraction of the variance in dates that is explained.', 'R²', 'rSquared', 3),
      ...toFigures(plots.errors, plots.predictions.network, plots.predictions['network-ensemble']),
    ],
  };
}

function createExplanationSection({ extremes }: NamesStudy, plots: NamesStudyPlots): Section {
  const createRows = (label: string, predictions: ExplainedPrediction[]): string[][] =>
    predictions.map(({ id, date, year, error, contributions }, rank) => [
      `${label}\u00a0${rank + 1}`,
      id,
      formatRange(date),
      formatYear(year),
      error.toFixed(1),
      contributions
        .slice(0, MAX_CONTRIBUTION_COUNT)
        .map((entity) => `${formatEntity(entity)} ${formatSigned(entity.years)}`)
        .join(', '),
    ]);
  return {
    heading: 'Importance of names',
    blocks: [
      {
        caption:
          "Table 3. The network ensemble's best and worst predictions. Beside each name are the years by which the " +
          'prediction is later (+) or earlier (−) with it than with an average name in its place.',
        columns: ['Case', 'Document', 'Date', 'Predicted', 'Error', 'Names'],
        rows: [...createRows('Best', extremes.best), ...createRows('Worst', extremes.worst)],
      },
      ...toFigures(plots.forestImportance, plots.boostingImportance),
    ],
  };
}

function createDataSection(
  { documents, names, explainedVariance, commonestNames }: NamesStudy,
  plots: NamesStudyPlots,
): Section {
  const hasKind = (requested: string): boolean => commonestNames.some(({ kind }) => kind === requested);
  return {
    heading: 'Data',
    blocks: [
      {
        list: [
          `${formatCount(documents.train)} training and ${formatCount(documents.test)} test documents.`,
          `Excluded: ${formatCount(documents.undated)} without a closed date and ${formatCount(documents.nameless)} without a name.`,
          `The variance filter kept ${formatCount(names.kept)} of ${formatCount(names.all)} names. Test documents with none of ` +
            `those, which all get the same prediction: ${formatCount(documents.testWithoutKeptNames)}.`,
          `${formatCount(explainedVariance.length)} SVD components explain ${formatPercent(sum(explainedVariance), 1)} of the variance.`,
        ],
      },
      ...toFigures(plots.earliestDates, plots.latestDates),
      ...(hasKind('person') ? toFigures(plots.commonestPersons) : []),
      ...(hasKind('place') ? toFigures(plots.commonestPlaces) : []),
      ...toFigures(plots.explainedVariance),
    ],
  };
}

function createModelsSection(study: NamesStudy, plots: NamesStudyPlots): Section {
  const { settings, weights, networks, forestSearch, documents } = study;
  const errors = networks.map(({ validationError }) => validationError);
  const search = {
    caption: "The forest's grid search.",
    columns: ['Settings', 'Cross-validated error'],
    rows: forestSearch.map((trial) => [formatSettings(trial.settings), trial.error.toFixed(1)]),
  };
  const members = Object.keys(weights['super-ensemble']) as StudyModel[];
  return {
    heading: 'Models',
    blocks: [
      {
        columns: ['Model', 'Settings'],
        rows: Object.entries(settings).map(([model, values]) => [
          MODEL_LABELS[model as StudyModel],
          formatSettings(values),
        ]),
      },
      ...(forestSearch.length > 0 ? [search] : []),
      {
        caption:
          `The networks, whose validation error is ${mean(errors).toFixed(1)} years on average (standard deviation ` +
          `${standardDeviation(errors).toFixed(1)}). That of fold ${study.bestNetwork + 1} is reported as “Network”.`,
        columns: ['Fold', 'Epochs', 'Validation error', 'Weight'],
        rows: networks.map(({ history, weight }, fold) => [
          fold + 1,
          history.length,
          errors[fold].toFixed(1),
          weight.toFixed(3),
        ]),
      },
      ...toFigures(plots.learningCurves),
      {
        caption: `Ensemble weights, chosen on ${formatCount(documents.validation)} validation documents.`,
        columns: ['Member', MODEL_LABELS['mixed-ensemble'], MODEL_LABELS['super-ensemble']],
        rows: members.map((model) => [
          MODEL_LABELS[model],
          weights['mixed-ensemble'][model]?.toFixed(2),
          weights['super-ensemble'][model]?.toFixed(2),
        ]),
      },
    ],
  };
}

/** The study as one self-contained HTML page. */
export async function reportNamesStudy(study: NamesStudy): Promise<string> {
  const plots = await plotNamesStudy(study);
  const formatError = (requested: StudyModel): string =>
    study.scores.find(({ model }) => model === requested)!.meanAbsoluteError.value.toFixed(1);
  return renderReport({
    title: 'Dating by names',
    summary:
      `On ${formatCount(study.documents.test)} test documents the weighted network ensemble has a mean absolute error of ` +
      `${formatError('network-ensemble')} years; always predicting the median year has ${formatError('median')}.` +
      (study.protocol === 'paper' ? " Under the paper's protocol the networks trained on these documents too." : ''),
    sections: [createResultsSection, createExplanationSection, createDataSection, createModelsSection].map(
      (createSection) => createSection(study, plots),
    ),
  });
}
