import { formatFixed, type Block, type Report } from '@kalamos/core/report';
import { formatWorkName, type WorkLabel } from './corpus/work.js';
import type { FeatureContribution } from './features/contributions.js';

/** SVG documents by name. */
export type Plots = Record<string, string>;

/** Renders one kind of result. */
export interface Presenter<Result> {
  renderPlots(result: Result): Promise<Plots>;
  createReport(result: Result, plots: Plots): Report;
}

/** The limit for plots and sections that have one row for each work. */
export const MAX_PLOT_ROWS = 60;

/** The plot as a report block, if it exists. */
export function createFigure(svg: string | undefined): Block[] {
  return svg ? [{ svg }] : [];
}

export function createWorkTable(works: readonly WorkLabel[]): Block {
  return { columns: ['Work', 'Words'], rows: works.map((work) => [formatWorkName(work), work.wordCount]) };
}

/** Character n-grams are quoted, with their spaces as underscores. */
function formatFeature({ feature, unit }: FeatureContribution): string {
  return unit === 'words' ? feature : `“${feature.replaceAll(' ', '_')}”`;
}

export function createFeatureTable(features: readonly FeatureContribution[]): Block {
  return {
    columns: ['Feature', 'Usage in the text', 'Contribution'],
    rows: features.map((feature) => [formatFeature(feature), feature.usage, formatFixed(feature.contribution, 4)]),
  };
}

/** The features that contribute positively, on one line, with ↑ for high and ↓ for low usage. */
export function formatFeatureList(features: readonly FeatureContribution[]): string {
  return features
    .filter(({ contribution }) => contribution > 0)
    .map((feature) => `${formatFeature(feature)}${feature.usage === 'high' ? '↑' : '↓'}`)
    .join(', ');
}
