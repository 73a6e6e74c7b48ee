import { sampleEvenly } from '@kalamos/core/internal';
import { createColorChannel, colors, computeLabelMargin, renderPlot } from '@kalamos/core/plots';
import { formatFixed, formatPValue } from '@kalamos/core/report';
import { formatUniqueWorkNames } from '../corpus/work.js';
import type { ProbedChunk, ProbeResult } from './result.js';
import { MAX_PLOT_ROWS, type Plots } from '../presentation.js';

const MAX_DOT_COUNT = 4000;
/** With more targets than this, they all get one color. */
const MAX_COLOR_COUNT = 9;

const getTitle = ({ title }: { title: string }): string => title;

/** The two dissociation plots show the same chunks by the PCA of the most frequent words, and by their σ. */
export async function renderProbePlots(result: ProbeResult): Promise<Plots> {
  const hasTests = result.targets.some(({ calibrated }) => calibrated);
  return {
    ...(hasTests && { divergence: await plotDivergence(result) }),
    'dissociation-components': await plotComponents(result),
    'dissociation-sigma': await plotSigma(result),
    ...(result.gradient && { gradient: await plotGradient(result) }),
  };
}

function plotDivergence({ anchors, targets }: ProbeResult): Promise<string> {
  const names = formatUniqueWorkNames([...targets, ...anchors], getTitle);
  const rows = [
    ...targets.map(({ calibrated, verdict }) => ({
      value: calibrated?.divergence,
      detectable: calibrated?.detectableDivergence,
      role: verdict === 'different' ? 'Target that differs' : 'Target, no evidence',
    })),
    ...anchors.map(({ heldOut }) => ({ value: heldOut?.calibrated?.divergence, role: 'Anchor, held out' })),
  ]
    .map((row, index) => ({ ...row, name: names[index] }))
    .filter(({ value }) => value !== undefined)
    .slice(0, MAX_PLOT_ROWS);
  const domain = rows.map(({ name }) => name);
  return renderPlot((Plot) => ({
    title: 'Divergence from the anchors (a tick marks the smallest detectable)',
    height: 70 + 22 * rows.length,
    marginLeft: computeLabelMargin(domain),
    x: { label: 'Distance, relative to that of a held-out anchor', grid: true, nice: true },
    y: { label: null, domain },
    color: {
      legend: true,
      domain: ['Anchor, held out', 'Target, no evidence', 'Target that differs'],
      range: [colors.muted, colors.primary, colors.accent],
    },
    marks: [
      Plot.ruleX([1]),
      Plot.ruleY(rows, { y: 'name', x1: 1, x2: 'value', stroke: 'role' }),
      Plot.tickX(rows, { y: 'name', x: 'detectable', inset: 3 }),
      Plot.dot(rows, { y: 'name', x: 'value', fill: 'role', r: 5 }),
    ],
  }));
}

/** The anchors' chunks as one group, and each target's as its own. */
function groupChunks({ anchors, targets }: ProbeResult): { name: string; chunks: ProbedChunk[] }[] {
  const groups = [
    { title: 'Anchors', chunks: anchors.flatMap(({ chunks }) => chunks) },
    ...targets.filter(({ chunks }) => chunks.length > 0),
  ];
  return formatUniqueWorkNames(groups, getTitle).map((name, index) => ({ name, chunks: groups[index].chunks }));
}

function plotComponents(result: ProbeResult): Promise<string> {
  const groups = groupChunks(result);
  const dots = groups.flatMap(({ name, chunks }, index) =>
    chunks.map(({ components: [x, y] }) => ({
      x,
      y,
      name: groups.length - 1 > MAX_COLOR_COUNT ? 'Targets' : name,
      isAnchor: index === 0,
    })),
  );
  const sampledDots = sampleEvenly(dots, MAX_DOT_COUNT);
  const targetDots = sampledDots.filter(({ isAnchor }) => !isAnchor);
  const formatAxisLabel = (index: number): string =>
    `PC${index + 1} (${formatFixed(100 * result.pca.explained[index], 1)}% of variance)`;
  return renderPlot((Plot) => ({
    title: `Chunks by their ${result.pca.words.length} most frequent words (anchors in grey)`,
    height: 440,
    x: { label: formatAxisLabel(0), nice: true },
    y: { label: formatAxisLabel(1), nice: true },
    color: { legend: targetDots.length > 0, domain: [...new Set(targetDots.map(({ name }) => name))] },
    marks: [
      Plot.dot(
        sampledDots.filter(({ isAnchor }) => isAnchor),
        { x: 'x', y: 'y', r: 2.5, fill: colors.muted, fillOpacity: 0.4 },
      ),
      Plot.dot(targetDots, { x: 'x', y: 'y', r: 3, fill: createColorChannel('name') }),
    ],
  }));
}

function plotSigma(result: ProbeResult): Promise<string> {
  const groups = groupChunks(result).slice(0, MAX_PLOT_ROWS);
  const dots = groups.flatMap(({ name, chunks }) => chunks.map(({ sigma }) => ({ name, sigma })));
  const domain = groups.map(({ name }) => name);
  return renderPlot((Plot) => ({
    title: `Chunks by σ-distance, from ${result.encoder ? 'embeddings' : 'frequencies'}`,
    height: 70 + 30 * groups.length,
    marginLeft: computeLabelMargin(domain),
    x: { label: 'σ (bar: mean; dashes: the anchors’ 95th percentile)', nice: true },
    y: { label: null, domain },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleX([result.baseline.percentiles.p95], { strokeDasharray: '4 3', stroke: colors.muted }),
      Plot.dot(sampleEvenly(dots, MAX_DOT_COUNT), {
        x: 'sigma',
        y: 'name',
        fill: ({ name }: { name: string }) => (name === domain[0] ? colors.muted : colors.primary),
        fillOpacity: 0.4,
      }),
      Plot.tickX(
        dots,
        Plot.groupY({ x: 'mean' }, { x: 'sigma', y: 'name', stroke: colors.accent, strokeWidth: 3, inset: 3 }),
      ),
    ],
  }));
}

function plotGradient({ targets, gradient }: ProbeResult): Promise<string> {
  const rated = targets.filter(({ rejectionRate, sigma }) => rejectionRate !== undefined && sigma !== undefined);
  return renderPlot((Plot) => ({
    title: `σ against rejection rate: ρ = ${formatFixed(gradient?.rho)}, permutation p = ${formatPValue(gradient?.permutationP)}`,
    height: 400,
    marginRight: computeLabelMargin(rated.map(getTitle)),
    x: { label: 'Rejection rate', inset: 16 },
    y: { label: 'Mean σ', grid: true, nice: true },
    marks: [
      Plot.ruleY([0]),
      Plot.dot(rated, { x: 'rejectionRate', y: 'sigma', fill: colors.primary, r: 5 }),
      Plot.text(rated, { x: 'rejectionRate', y: 'sigma', text: 'title', dx: 9, textAnchor: 'start' }),
    ],
  }));
}
