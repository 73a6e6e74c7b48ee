import { sampleEvenly } from '@kalamos/core/internal';
import { colors, renderPlot } from '@kalamos/core/plots';
import { formatFixed, type Section } from '@kalamos/core/report';
import { describeCheck } from '../attribution/out-of-domain/checks.js';
import { formatWorkName } from '../corpus/work.js';
import { createFeatureTable, createFigure, createWorkTable, type Plots, type Presenter } from '../presentation.js';
import type { Verification } from './result.js';

const MAX_TICK_COUNT = 1000;

async function renderPlots({ trials, score, method, questioned }: Verification): Promise<Plots> {
  if (score === undefined) return {};
  const rows = [
    { name: 'Own author', scores: trials.genuine, color: colors.primary },
    { name: 'Another author', scores: trials.foreign, color: colors.muted },
  ];
  const plot = await renderPlot((Plot) => ({
    title: `${formatWorkName(questioned)} among held-out texts of known authors`,
    height: 200,
    marginLeft: 120,
    x: { label: `Score (${method})`, nice: true },
    y: { type: 'band', label: null, domain: rows.map(({ name }) => name) },
    marks: [
      ...rows.map(({ name, scores, color }) =>
        Plot.tickX(sampleEvenly(scores, MAX_TICK_COUNT), {
          x: Plot.identity,
          y: () => name,
          stroke: color,
          strokeOpacity: 0.4,
          inset: 8,
        }),
      ),
      Plot.ruleX([score], { stroke: colors.accent, strokeWidth: 3 }),
      Plot.text([score], {
        x: Plot.identity,
        text: () => 'questioned',
        frameAnchor: 'top',
        dy: -16,
        fill: colors.accent,
      }),
    ],
  }));
  return { trials: plot };
}

function createCheckSection({ checks }: Verification): Section {
  const rows = checks.map((check) => [
    describeCheck(check),
    formatFixed(check.value, 3),
    formatFixed(check.limit, 3),
    check.value > check.limit ? 'failed' : 'passed',
  ]);
  const caption = 'The limits come from held-out works. A probability above 0.5 requires every check to pass.';
  return {
    heading: 'Out-of-domain checks',
    blocks: [{ columns: ['Check', 'Value', 'Limit', 'Result'], rows, caption }],
  };
}

function createEvidenceSections({ trials, features, candidate }: Verification, plots: Plots): Section[] {
  return [
    {
      heading: 'Calibration',
      blocks: [
        `The probability is calibrated on ${trials.genuine.length} scores of held-out texts against their own ` +
          `author, and ${trials.foreign.length} against another.`,
        ...createFigure(plots.trials),
      ],
    },
    {
      heading: 'Features',
      blocks: [
        `A positive contribution counts for ${candidate}, and a negative one against.`,
        createFeatureTable(features),
      ],
    },
  ];
}

export const verificationPresenter: Presenter<Verification> = {
  renderPlots,
  createReport(result, plots) {
    const { questioned, candidate, status, reason, note, probability, verdict } = result;
    return {
      title: `Did ${candidate} write ${questioned.title}?`,
      ...(reason !== undefined && { notice: { status, reason } }),
      summary: `Verdict: ${verdict.replace('-', ' ')}. ${note ?? `With a prior of 0.5, the probability is ${formatFixed(probability, 3)}.`}`,
      sections: [
        ...(result.checks.length > 0 ? [createCheckSection(result)] : []),
        ...(result.score === undefined ? [] : createEvidenceSections(result, plots)),
        { heading: 'Known works', blocks: [createWorkTable(result.known)] },
        { heading: 'Impostors', blocks: [createWorkTable(result.impostors)] },
      ],
    };
  },
};
