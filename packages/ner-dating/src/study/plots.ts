import { plotDatingErrors } from '@kalamos/core/estimates';
import { assertArray } from '@kalamos/core/internal';
import { colors, plotBars, plotLines, renderPlot, formatYearTick } from '@kalamos/core/plots';
import { formatEntity, MODEL_LABELS } from './labels.js';
import type { Entity, NamesStudy, StudyModel } from './types.js';

/** Standalone SVGs of the paper's figures. */
export interface NamesStudyPlots {
  errors: string;
  earliestDates: string;
  latestDates: string;
  commonestPersons: string;
  commonestPlaces: string;
  forestImportance: string;
  boostingImportance: string;
  explainedVariance: string;
  learningCurves: string;
  /** Each model's estimates against the true dates. */
  predictions: Record<StudyModel, string>;
}

function plotYears(years: number[], title: string): Promise<string> {
  return renderPlot((Plot) => ({
    title,
    height: 240,
    marginRight: 28,
    x: { label: null, ticks: 7, tickFormat: formatYearTick },
    y: { label: 'Documents', grid: true },
    marks: [
      Plot.rectY(years, { ...Plot.binX({ y: 'count' }, { thresholds: 40 }), fill: colors.primary }),
      Plot.ruleY([0]),
    ],
  }));
}

export async function plotNamesStudy(study: NamesStudy): Promise<NamesStudyPlots> {
  assertArray('study.scores', study?.scores);
  const { scores, dates, explainedVariance } = study;
  const plotFrequentNames = (requested: Entity['kind']): Promise<string> =>
    plotBars(
      study.commonestNames
        .filter(({ kind }) => kind === requested)
        .map(({ name, documents }) => ({ label: name, value: documents })),
      { title: `Most frequent ${requested}s`, xLabel: 'Documents' },
    );
  const plotImportance = (model: keyof NamesStudy['importance']): Promise<string> =>
    plotBars(
      study.importance[model].map((entity) => ({ label: formatEntity(entity), value: 100 * entity.share })),
      { title: `${MODEL_LABELS[model]}: most important names`, xLabel: 'Fraction of split gains (%)' },
    );
  const predictions = {} as NamesStudyPlots['predictions'];
  for (const { model } of scores) {
    const estimates = study.predictions.map(({ years }) => ({ year: years[model] }));
    predictions[model] = await plotDatingErrors(
      estimates,
      study.predictions.map(({ date }) => date),
      { title: MODEL_LABELS[model] },
    );
  }
  let cumulativePercent = 0;
  return {
    errors: await plotBars(
      scores.map(({ model, meanAbsoluteError: interval }) => ({
        label: MODEL_LABELS[model],
        value: interval.value,
        interval,
      })),
      { title: 'Test error, with 95% intervals', xLabel: 'Mean absolute error (years)' },
    ),
    earliestDates: await plotYears(
      dates.map(({ from }) => from),
      'Earliest possible dates',
    ),
    latestDates: await plotYears(
      dates.map(({ to }) => to),
      'Latest possible dates',
    ),
    commonestPersons: await plotFrequentNames('person'),
    commonestPlaces: await plotFrequentNames('place'),
    forestImportance: await plotImportance('random-forest'),
    boostingImportance: await plotImportance('xgboost'),
    explainedVariance: await plotLines(
      [0, ...explainedVariance].map((fraction, components) => ({
        x: components,
        y: (cumulativePercent += 100 * fraction),
      })),
      { title: 'Variance explained by the SVD', xLabel: 'Components', yLabel: 'Cumulative fraction (%)' },
    ),
    learningCurves: await plotLines(
      study.networks[study.bestNetwork].history.flatMap(({ training, validation }, epoch) => [
        { x: epoch + 1, y: training, series: 'Training' },
        { x: epoch + 1, y: validation, series: 'Validation' },
      ]),
      { title: "The network's loss", xLabel: 'Epoch', yLabel: 'Mean absolute error (years)', logY: true },
    ),
    predictions,
  };
}
