import { plotConfusion } from '@kalamos/core/evaluation';
import { countValues } from '@kalamos/core/internal';
import { createColorChannel, computeLabelMargin, renderPlot } from '@kalamos/core/plots';
import { formatFixed, formatPercent, type Block, type Report, type Section } from '@kalamos/core/report';
import { formatUniqueWorkNames, formatWorkName, type WorkLabel } from '../corpus/work.js';
import {
  createFigure,
  createWorkTable,
  formatFeatureList,
  MAX_PLOT_ROWS,
  type Plots,
  type Presenter,
} from '../presentation.js';
import type { Attribution } from './attribute.js';
import type { CrossValidation } from './cross-validate.js';
import type { Ranking } from './ranking.js';
import type { RollingAttribution } from './rolling.js';

const CLOSED_SET_CAVEAT = 'The nearest candidate need not be the author; verification tests that.';
const FEATURE_CAPTION = 'The features that most favour the nearest candidate: ↑ is frequent in the text, and ↓ rare.';
const PLOTTED_RANK_COUNT = 3;
const MAX_LINE_COUNT = 8;
const MAX_MARKER_COUNT = 100;

function createRankingTable(works: Attribution['works']): Block {
  return {
    columns: ['Work', 'Words', 'Status', 'Nearest', 'Score', 'Runner-up', 'Score'],
    rows: works.map(({ status, nearest, ranking, ...work }) => [
      formatWorkName(work),
      work.wordCount,
      status,
      nearest,
      formatFixed(nearest === undefined ? undefined : ranking[0].score, 3),
      nearest && ranking.at(1)?.author,
      formatFixed(nearest === undefined ? undefined : ranking.at(1)?.score, 3),
    ]),
  };
}

function describeOutcome({ reason, note }: Ranking): string {
  return [reason, note].filter(Boolean).join(' ');
}

function createNoteBlocks(works: Attribution['works']): Block[] {
  const list = works.filter(({ note }) => note).map((work) => `${formatWorkName(work)}: ${describeOutcome(work)}`);
  return list.length > 0 ? [{ list }] : [];
}

function createCandidateSection(candidates: readonly WorkLabel[]): Section {
  return { heading: 'Candidate works', blocks: [createWorkTable(candidates)] };
}

/** The top of a report: the status counts, and the first result's reason if none is attributed. */
function createHeadline(results: readonly Ranking[], unit: string): Pick<Report, 'notice' | 'summary'> {
  const [{ status, reason, note, nearest }] = results;
  if (reason !== undefined && results.every((result) => result.nearest === undefined)) {
    return { notice: { status, reason }, summary: `No author is named. ${note}` };
  }
  if (results.length === 1) return { summary: `Nearest: ${nearest}. ${CLOSED_SET_CAVEAT}` };
  const counts = [...countValues(results.map((result) => result.status))].map(([name, count]) => `${count} ${name}`);
  return { summary: `Of ${results.length} ${unit}: ${counts.join(', ')}. ${CLOSED_SET_CAVEAT}` };
}

export const attributionPresenter: Presenter<Attribution> = {
  async renderPlots({ works, method }): Promise<Plots> {
    const attributedWorks = works.filter(({ nearest }) => nearest !== undefined).slice(0, MAX_PLOT_ROWS);
    if (attributedWorks.length === 0) return {};
    const names = formatUniqueWorkNames(attributedWorks);
    const dots = attributedWorks.flatMap(({ ranking }, row) =>
      ranking.slice(0, PLOTTED_RANK_COUNT).map((entry, rank) => ({ ...entry, rank, name: names[row] })),
    );
    const ranking = await renderPlot((Plot) => ({
      title: 'The closest candidates for each work',
      height: 70 + 36 * attributedWorks.length,
      marginLeft: computeLabelMargin(names),
      marginRight: computeLabelMargin(dots.map(({ author }) => author)),
      x: { label: `Score (${method}); higher is closer`, grid: true, inset: 12 },
      y: { label: null, domain: names },
      color: { type: 'categorical', legend: true },
      marks: [
        Plot.dot(dots, { x: 'score', y: 'name', fill: createColorChannel('author'), r: 5 }),
        Plot.text(
          dots.filter(({ rank }) => rank === 0),
          { x: 'score', y: 'name', text: 'author', dx: 9, textAnchor: 'start' },
        ),
      ],
    }));
    return { ranking };
  },
  createReport({ works, method, candidates }, plots) {
    const rows = works
      .filter(({ features }) => features.length > 0)
      .map((work) => [formatWorkName(work), formatFeatureList(work.features)]);
    const featureTable = { columns: ['Work', 'Features'], rows, caption: FEATURE_CAPTION };
    return {
      title: 'Attribution',
      ...createHeadline(works, 'works'),
      sections: [
        {
          heading: `Ranking by ${method}`,
          blocks: [createRankingTable(works), ...createNoteBlocks(works), ...createFigure(plots.ranking)],
        },
        ...(rows.length > 0 ? [{ heading: 'Features', blocks: [featureTable] }] : []),
        createCandidateSection(candidates),
      ],
    };
  },
};

export const crossValidationPresenter: Presenter<CrossValidation> = {
  async renderPlots({ scores }): Promise<Plots> {
    return scores.classes.length > MAX_PLOT_ROWS ? {} : { confusion: await plotConfusion(scores) };
  },
  createReport({ works, method, accuracy, baseline }, plots) {
    const testedWorks = works.filter(({ tested }) => tested);
    const correctCount = testedWorks.filter(({ author, nearest }) => author === nearest).length;
    const untestedCount = works.length - testedWorks.length;
    return {
      title: 'Cross-validated attribution',
      summary:
        `${correctCount} of ${testedWorks.length} held-out works were attributed correctly by ${method} ` +
        `(${formatPercent(accuracy.value)}; 95% interval ${formatPercent(accuracy.from)} to ` +
        `${formatPercent(accuracy.to)}). The majority-class baseline is ${formatPercent(baseline)}.` +
        (untestedCount > 0 ? ` ${untestedCount} could not be tested.` : ''),
      sections: [
        {
          heading: 'Works',
          blocks: [...createFigure(plots.confusion), createRankingTable(works), ...createNoteBlocks(works)],
        },
      ],
    };
  },
};

/** Groups consecutive windows that have the same status and nearest author. */
function groupWindows(windows: RollingAttribution['windows']): RollingAttribution['windows'][] {
  const groups: RollingAttribution['windows'][] = [];
  for (const window of windows) {
    const group = groups.at(-1);
    if (group && group[0].nearest === window.nearest && group[0].status === window.status) group.push(window);
    else groups.push([window]);
  }
  return groups;
}

export const rollingPresenter: Presenter<RollingAttribution> = {
  async renderPlots({ windows, questioned, method }): Promise<Plots> {
    const topTwoCounts = countValues(windows.flatMap(({ ranking }) => ranking.slice(0, 2).map(({ author }) => author)));
    if (topTwoCounts.size === 0) return {};
    const authors = [...topTwoCounts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_LINE_COUNT)
      .map(([author]) => author);
    const points = windows.flatMap(({ start, end, ranking }) =>
      ranking
        .filter(({ author }) => authors.includes(author))
        .map((entry) => ({ ...entry, midpoint: (start + end) / 2 })),
    );
    const unattributedMidpoints = windows
      .filter(({ nearest }) => nearest === undefined)
      .map(({ start, end }) => (start + end) / 2);
    const scores = await renderPlot((Plot) => ({
      title: `Rolling attribution of ${formatWorkName(questioned)}`,
      height: 340,
      x: { label: 'Word at the midpoint of the window (dashes: not attributed)', domain: [0, questioned.wordCount] },
      y: { label: `Score (${method}); higher is closer`, grid: true, nice: true },
      color: { legend: true, domain: authors },
      marks: [
        Plot.ruleX(unattributedMidpoints, { strokeDasharray: '4 3', strokeOpacity: 0.3 }),
        Plot.line(points, {
          x: 'midpoint',
          y: 'score',
          z: 'author',
          stroke: createColorChannel('author'),
          marker: windows.length <= MAX_MARKER_COUNT,
        }),
      ],
    }));
    return { scores };
  },
  createReport({ windows, questioned, candidates }, plots) {
    const rows = groupWindows(windows).map((group) => {
      const [{ from, status, nearest, reason, features }] = group;
      return [`${from}–${group.at(-1)!.to}`, group.length, nearest ?? status, reason ?? formatFeatureList(features)];
    });
    const columns = ['Passage', 'Windows', 'Nearest', 'Evidence in the first window'];
    return {
      title: `Rolling attribution of ${formatWorkName(questioned)}`,
      ...createHeadline(windows, 'windows'),
      sections: [
        { heading: 'Passages', blocks: [...createFigure(plots.scores), { columns, rows, caption: FEATURE_CAPTION }] },
        createCandidateSection(candidates),
      ],
    };
  },
};
