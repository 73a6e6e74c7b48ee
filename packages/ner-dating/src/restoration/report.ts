import { KalamosError } from '@kalamos/core';
import { assertArray, describeType } from '@kalamos/core/internal';
import { formatPercent, renderReport, type Block, type Section } from '@kalamos/core/report';
import type { GapRestoration, RestorationCandidate } from './types.js';

const MAX_ROW_COUNT = 5;

/** A self-contained HTML page with the best candidates for each lacuna. It takes the result of `restoreGaps`. */
export function renderRestorationReport(gaps: readonly GapRestoration[]): string {
  assertArray('gaps', gaps);
  for (const [index, gap] of gaps.entries()) {
    if (typeof gap?.before !== 'string' || !Array.isArray(gap.candidates)) {
      throw new KalamosError(
        'INVALID_INPUT',
        `gaps[${index}] must be a result of restoreGaps; got ${describeType(gap)}.`,
      );
    }
  }
  const restoredCount = gaps.filter(({ status }) => status === 'restored').length;
  return renderReport({
    title: 'Suggested restorations',
    summary: `Lacunae with suggestions: ${restoredCount} of ${gaps.length}. A suggestion is a model's conjecture, not a reading.`,
    sections: gaps.map(createGapSection),
  });
}

function createGapSection(
  { status, reason, candidates, width, before, after }: GapRestoration,
  index: number,
): Section {
  const widthLabel = width ? [...new Set([width.min, width.max])].join('–') : '?';
  const result = status === 'restored' ? createCandidateTable(candidates) : `Not restored (${status}). ${reason}`;
  return { heading: `Lacuna ${index + 1}`, blocks: [`${before}[${widthLabel}]${after}`, result] };
}

function createCandidateTable(candidates: readonly RestorationCandidate[]): Block {
  const hasParallels = candidates.some(({ parallels }) => parallels.length > 0);
  const columns = ['Reading', 'Probability', ...(hasParallels ? ['Parallels'] : [])];
  const rows = candidates.slice(0, MAX_ROW_COUNT).map(({ text, reading, probability, parallels }) => {
    const citations = parallels.map(({ id, before, after }) => `${id}: ${before}[${text}]${after}`);
    return [reading, formatPercent(probability), citations.join('; ')];
  });
  return { columns, rows: rows.map((row) => row.slice(0, columns.length)) };
}
