import { KalamosError } from '@kalamos/core';
import { describeType, parseOptions } from '@kalamos/core/internal';
import { formatPercent, renderReport, type Block, type Section } from '@kalamos/core/report';
import { z } from 'zod';
import type { GlyphInput } from './glyphs/glyph.js';
import { plotGlyphGrid } from './glyphs/plot-glyph-grid.js';
import { GRAY_TILE, readTiles, renderTile, toDataUrl } from './glyphs/tiles.js';
import { ATTRIBUTE_OPTIONS, type AttributeOptions, type HandCandidate, type HandModel } from './model.js';

const REPORT_OPTIONS = ATTRIBUTE_OPTIONS.extend({ title: z.string().default('Attribution') });
const MAX_RANKED_HANDS = 10;
const MAX_COMPARED_HANDS = 3;

/** Attributes one tablet's glyphs, and renders the result as HTML, with the best matches in the most probable hands. */
export async function renderAttributionReport(
  model: HandModel,
  glyphs: readonly GlyphInput[],
  options?: AttributeOptions & { title?: string },
): Promise<string> {
  const { title, ...attributeOptions } = parseOptions('renderAttributionReport', REPORT_OPTIONS, options);
  if (typeof model?.explain !== 'function') {
    throw new KalamosError('INVALID_INPUT', `model must be a hand model; got ${describeType(model)}.`);
  }
  const { status, reason, hand, candidates, otherHand, skipped } = await model.explain(glyphs, attributeOptions);
  const knownCandidates = candidates.filter((candidate) => candidate.hand !== null);
  const comparedCandidates = knownCandidates
    .slice(0, MAX_COMPARED_HANDS)
    .filter(({ likeSigns }) => likeSigns.length > 0);
  const skippedItems = skipped.map(({ glyph, sign, reason }) => `Glyph ${glyph + 1}${sign && ` (${sign})`}: ${reason}`);
  const sections: Section[] = [
    { heading: 'Hands', blocks: createRankingBlocks(model, knownCandidates, otherHand) },
    {
      heading: 'Like signs',
      blocks: await Promise.all(comparedCandidates.map((candidate) => createComparisonBlock(model, glyphs, candidate))),
    },
    { heading: 'Skipped glyphs', blocks: skippedItems.length > 0 ? [{ list: skippedItems }] : [] },
  ];
  return renderReport({
    title,
    ...(reason === undefined
      ? { summary: `Attributed to ${hand} (${formatPercent(candidates[0].probability, 1)}).` }
      : { notice: { status, reason } }),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  });
}

function createRankingBlocks({ validation }: HandModel, candidates: HandCandidate[], otherHand: number): Block[] {
  if (candidates.length === 0) return [];
  const rows = candidates
    .slice(0, MAX_RANKED_HANDS)
    .map(({ hand, probability }) => [hand, formatPercent(probability, 1)]);
  return [
    { columns: ['Hand', 'Probability'], rows: [...rows, ['None of the known hands', formatPercent(otherHand, 1)]] },
    validation
      ? `Top-1 accuracy on ${validation.tablets} held-out tablets of known hands: ${formatPercent(validation.top1, 1)}.`
      : 'No tablet could be held out in training, so these probabilities are not calibrated.',
  ];
}

/** Shows the query glyphs above their best matches in one hand. */
async function createComparisonBlock(
  model: HandModel,
  glyphs: readonly GlyphInput[],
  { hand, likeSigns }: HandCandidate,
): Promise<Block> {
  const queryTiles = await readTiles(
    likeSigns.map(({ glyph }) => glyphs[glyph]),
    GRAY_TILE,
  );
  const rows = [
    { label: 'Query', images: await Promise.all(queryTiles.map((tile) => toDataUrl(renderTile(tile!, GRAY_TILE)))) },
    { label: hand!, images: await Promise.all(likeSigns.map(({ example }) => toDataUrl(model.exampleImage(example)))) },
  ];
  const signs = likeSigns.map(({ sign }) => sign);
  const sources = likeSigns.flatMap(({ sign, tablet }) => (tablet ? [`${sign} on ${tablet}`] : []));
  return { svg: await plotGlyphGrid(rows, signs), caption: sources.join('; ') };
}
