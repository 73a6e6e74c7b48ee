import { formatFixed, formatPercent, formatPValue, type Block, type Report, type Section } from '@kalamos/core/report';
import { formatWorkName } from '../corpus/work.js';
import type { ProbeResult } from './result.js';
import { createFigure, formatFeatureList, type Plots, type Presenter } from '../presentation.js';
import { renderProbePlots } from './plots.js';

const LISTED_CHUNK_COUNT = 12;

export const probePresenter: Presenter<ProbeResult> = { renderPlots: renderProbePlots, createReport };

function createReport(result: ProbeResult, plots: Plots): Report {
  const { targets, gradient, level } = result;
  const different = targets.filter(({ verdict }) => verdict === 'different');
  const tested = targets.filter(({ calibrated }) => calibrated);
  const finding =
    different.length > 0
      ? `Different from the anchors: ${different.map(formatWorkName).join('; ')} (${different.length} of ${tested.length} tested).`
      : 'There is no evidence that any target differs from the anchors.';
  const gradientText =
    gradient &&
    `Spearman's ρ is ${formatFixed(gradient.rho, 3)}, with ${gradient.exact ? 'an exact' : 'a sampled'} permutation p of ` +
      `${formatPValue(gradient.permutationP)}. Computed as published, ρ is ${formatFixed(gradient.published.rho, 3)} and p is ` +
      `${formatPValue(gradient.published.approximateP)}.`;
  return {
    title: 'Authorship probe',
    ...(tested.length === 0 && { notice: { status: targets[0].status, reason: targets[0].reason! } }),
    summary:
      tested.length === 0
        ? 'No target could be tested.'
        : `${finding} The level is ${Number((100 * level).toPrecision(3))}% for all targets together. A lack of evidence does not show who wrote a work.`,
    sections: [
      { heading: 'Verdicts', blocks: [...createVerdictBlocks(result), ...createFigure(plots.divergence)] },
      ...createFeatureSections(result),
      { heading: 'Anchors, each held out', blocks: createAnchorBlocks(result) },
      { heading: 'The Neural Scribe’s statistics', blocks: createPublishedBlocks(result) },
      {
        heading: 'Dissociation',
        blocks: [...createFigure(plots['dissociation-components']), ...createFigure(plots['dissociation-sigma'])],
      },
      ...(gradientText ? [{ heading: 'Gradient', blocks: [gradientText, ...createFigure(plots.gradient)] }] : []),
      { heading: 'The most distant passages', blocks: [createChunkTable(result)] },
      { heading: 'Settings', blocks: [{ list: [...describeSettings(result), ...result.notes] }] },
    ],
  };
}

function createVerdictBlocks({ targets }: ProbeResult): Block[] {
  return [
    {
      columns: ['Target', 'Words', 'Divergence', 'Detectable', 'p', 'Adjusted p', 'Verdict'],
      rows: targets.map(({ calibrated: test, ...target }) => [
        formatWorkName(target),
        target.wordCount,
        formatFixed(test?.divergence),
        formatFixed(test?.detectableDivergence),
        formatPValue(test?.p),
        formatPValue(test?.adjustedP),
        test ? target.verdict.replaceAll('-', ' ') : target.explanation,
      ]),
    },
    'Divergence is a work’s distance from the anchors, relative to that expected of a genuine work of its length. The ' +
      'test has 80% power at the detectable divergence. Genre and subject can cause a difference, as well as authorship.',
  ];
}

function createFeatureSections({ targets }: ProbeResult): Section[] {
  const rows = targets
    .filter(({ features }) => features.length > 0)
    .map((target) => [formatWorkName(target), formatFeatureList(target.features)]);
  const caption = 'The largest parts of each distance: ↑ is more frequent than in the anchors, and ↓ less.';
  return rows.length > 0 ? [{ heading: 'Features', blocks: [{ columns: ['Target', 'Features'], rows, caption }] }] : [];
}

function createAnchorBlocks({ anchors }: ProbeResult): Block[] {
  return [
    'Each anchor is tested against the others, as a target would be. A small p here is a false positive, or a doubtful anchor.',
    {
      columns: ['Anchor', 'Words', 'Divergence', 'p', 'Mean σ', 'p of the t-test'],
      rows: anchors.map(({ heldOut, ...anchor }) => [
        formatWorkName(anchor),
        anchor.wordCount,
        formatFixed(heldOut?.calibrated?.divergence),
        formatPValue(heldOut?.calibrated?.p),
        formatFixed(heldOut?.sigma),
        formatPValue(heldOut?.published.p),
      ]),
    },
  ];
}

function createPublishedBlocks({ targets }: ProbeResult): Block[] {
  const rows = targets.flatMap(({ published, sigma, chunks, ...target }) => {
    if (!published) return [];
    const { standardDeviation, interval, t, p, cohensD, label, above } = published;
    const bounds = `${formatFixed(interval.from)} to ${formatFixed(interval.to)}`;
    const fractions = [above.p75, above.p90, above.p95].map((fraction) => formatPercent(fraction));
    return [
      [
        formatWorkName(target),
        chunks.length,
        formatFixed(sigma),
        formatFixed(standardDeviation),
        bounds,
        formatFixed(t),
        formatPValue(p),
        formatFixed(cohensD),
        ...fractions,
        label,
      ],
    ];
  });
  return [
    'These treat overlapping chunks as independent and ignore the variation between genuine works, so they often reject a ' +
      'genuine one. They are here for comparison, and the verdicts do not use them.',
    { columns: ['Target', 'n', 'σ', 'SD', '95% interval', 't', 'p', 'd', '>P75', '>P90', '>P95', 'Label'], rows },
  ];
}

function createChunkTable({ targets }: ProbeResult): Block {
  const chunks = targets.flatMap((target) =>
    target.chunks.map((chunk) => ({ ...chunk, name: formatWorkName(target) })),
  );
  const farthest = chunks.sort((a, b) => b.sigma - a.sigma).slice(0, LISTED_CHUNK_COUNT);
  return {
    columns: ['Target', 'Passage', 'σ'],
    rows: farthest.map(({ name, from, to, sigma }) => [name, `${from}–${to}`, formatFixed(sigma)]),
  };
}

const REFERENCE_DESCRIPTIONS = {
  'greek-prose': 'standardized against the bundled Greek prose',
  custom: 'standardized against the given reference works',
  none: 'without a reference corpus',
};

function describeRepresentation({ encoder, features, reference = 'none' }: ProbeResult): string {
  if (encoder) {
    const accents = encoder.stripsAccents ? 'stripped' : 'left to its tokenizer';
    return `Encoder: ${encoder.model} at ${encoder.revision}, ${encoder.precision}; accents ${accents}.`;
  }
  const { size, unit, n } = features!;
  const kind = unit === 'words' && n === 1 ? 'words' : `${n}-grams of ${unit}`;
  return `Features: the ${size} most frequent ${kind}, ${REFERENCE_DESCRIPTIONS[reference]}.`;
}

function describeSettings(result: ProbeResult): string[] {
  const { chunkCount, meanDistance, standardDeviation } = result.baseline;
  return [
    describeRepresentation(result),
    `Chunks of ${result.chunking.size} words at a stride of ${result.chunking.stride}.`,
    `The ${chunkCount} anchor chunks are at a cosine distance of ${formatFixed(meanDistance, 4)} ± ` +
      `${formatFixed(standardDeviation, 4)} from their centroid.`,
  ];
}
