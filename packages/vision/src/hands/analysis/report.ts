import { KalamosError } from '@kalamos/core';
import { describeType, parseOptions } from '@kalamos/core/internal';
import { formatFixed, renderReport, type Block, type Cell, type Section } from '@kalamos/core/report';
import { plotTree } from '@kalamos/core/trees';
import { z } from 'zod';
import { plotGlyphGrid } from '../glyphs/plot-glyph-grid.js';
import { createHandLookup } from './hand-names.js';
import { plotHandMap } from './plot-hand-map.js';
import type { HandStudy, StudyRow } from './study.js';

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Scribal hands') });
const MAX_ALIGNMENT_ROWS = 15;

const TREE_CAPTION =
  'Neighbor joining on the distances between glyphs of the same sign, rooted at the midpoint. Numbers are bootstrap ' +
  'support in percent, from resampling the signs; below about 70, a branch is unreliable. Similarity does not imply descent.';

function formatScores(values: readonly number[]): Cell[] {
  return values.map((value) => formatFixed(value, 3));
}

/** Renders a study as HTML: the probe, QVEC, a map of the embeddings, the tree and the reconstructions. */
export async function renderHandReport(study: HandStudy, options?: { title?: string }): Promise<string> {
  const { title } = parseOptions('renderHandReport', REPORT_OPTIONS, options);
  if (!Array.isArray(study?.rows)) {
    throw new KalamosError('INVALID_INPUT', `study must be the result of studyHands; got ${describeType(study)}.`);
  }
  const { glyphs, blanks, duplicates, hands, signs, findplaces, rows, tree, notes } = study;
  const mainRows = rows.filter(({ name }) => name === 'full' || name === 'matching');
  const mappedRows = mainRows.length > 0 ? mainRows : rows.slice(-1);
  const maps = await Promise.all(
    mappedRows.map(({ label, embeddings }) => plotHandMap(embeddings, { title: label, findplaces })),
  );
  const treeSvg = await plotTree(tree, { groupOf: createHandLookup(findplaces) });
  const sections: Section[] = [
    { heading: 'Findplace probe', blocks: createProbeBlocks(study) },
    { heading: 'QVEC', blocks: createQvecBlocks(rows, mappedRows[0]) },
    { heading: 'Map of the embeddings', blocks: maps.map((svg) => ({ svg })) },
    { heading: 'Tree', blocks: [{ svg: treeSvg, caption: TREE_CAPTION }] },
    { heading: 'Reconstructions', blocks: await createReconstructionBlocks(study) },
    { heading: 'Notes', blocks: notes },
  ];
  const summary = [
    `${glyphs} glyphs of ${signs.length} signs by ${hands.length} hands.`,
    ...(blanks > 0 ? [`Excluded blank crops: ${blanks}.`] : []),
    ...(duplicates > 0 ? [`Excluded duplicates: ${duplicates}.`] : []),
  ].join(' ');
  return renderReport({ title, summary, sections: sections.filter(({ blocks }) => blocks.length > 0) });
}

function createProbeBlocks({ rows, manual }: HandStudy): Block[] {
  const results = [
    ...rows.flatMap(({ label, probe }) => (probe ? [{ label, ...probe }] : [])),
    ...(manual ? [{ label: `Manual features (${manual.hands.length} hands)`, ...manual }] : []),
  ];
  if (results.length === 0) return [];
  const [{ hands, findplaces, mostCommon }] = results;
  return [
    `Cross-validated logistic regression assigns ${hands.length} hands to ${findplaces.length} findplaces. Chance is the ` +
      'mean weighted F1 with permuted findplaces, and p is from that permutation test.',
    {
      columns: ['Model', 'Weighted F1', 'Macro F1', 'Chance', 'p'],
      rows: [
        ['Most common', ...formatScores([mostCommon])],
        ...results.map(({ label, f1, macroF1, chance, p }) => [label, ...formatScores([f1, macroF1, chance, p])]),
      ],
    },
  ];
}

function createQvecBlocks(rows: readonly StudyRow[], mainRow: StudyRow): Block[] {
  if (!mainRow.absoluteQvec) return [];
  const { hands, alignment, leftOut } = mainRow.absoluteQvec;
  const exclusions = Object.entries({
    'Hands without manual features': leftOut.withoutFeatures,
    'Hands with features and no glyphs': leftOut.withoutEmbedding,
    'Features that are constant or have fewer than three values': leftOut.features,
  }).flatMap(([description, names]) => (names.length > 0 ? [`${description}: ${names.join(', ')}.`] : []));
  return [
    `Each of ${alignment.length} manual features is aligned with the dimension that correlates best with it over ` +
      `${hands} hands, and the correlations are summed. Random embeddings also score high, so compare each score with chance.`,
    {
      columns: ['Model', 'QVEC', 'Chance', 'p', 'QVEC of |r|', 'Chance', 'p'],
      rows: rows.map(({ label, qvec, absoluteQvec }) => [
        label,
        ...formatScores([qvec!, absoluteQvec!].flatMap(({ score, chance, p }) => [score, chance, p])),
      ]),
    },
    {
      caption: `The best aligned features of ${mainRow.label}`,
      columns: ['Feature', 'Dimension', '|r|'],
      rows: alignment
        .toSorted((a, b) => b.r - a.r)
        .slice(0, MAX_ALIGNMENT_ROWS)
        .map(({ name, dimension, r }) => [name, dimension, ...formatScores([r])]),
    },
    ...(exclusions.length > 0 ? [{ list: exclusions }] : []),
  ];
}

async function createReconstructionBlocks({ reconstructions }: HandStudy): Promise<Block[]> {
  if (!reconstructions) return [];
  const { hands, signs, written, drawn } = reconstructions;
  const rows = hands.flatMap((hand, row) => [
    { label: hand, images: written[row] },
    { label: 'decoded', images: drawn[row] },
  ]);
  const caption =
    "For each hand, a real glyph above the decoder's output for the hand and sign embeddings. Below an empty cell, " +
    'the sign is not attested in that hand.';
  return [{ svg: await plotGlyphGrid(rows, signs), caption }];
}
