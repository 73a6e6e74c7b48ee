import { argmax } from '@kalamos/core/array';
import { plotBars } from '@kalamos/core/plots';
import { formatFixed, formatPercent, type Block } from '@kalamos/core/report';
import { distanceTree, MAX_LEAVES, plotTree } from '@kalamos/core/trees';
import { formatUniqueWorkNames, type WorkLabel } from '../corpus/work.js';
import type { Consensus } from './consensus.js';
import type { DistanceTable } from './distances.js';
import type { Zeta, ZetaMarker } from './zeta.js';
import { createFigure, type Plots, type Presenter } from '../presentation.js';

const BARS_PER_SIDE = 15;

function createAuthorLookup(works: readonly WorkLabel[]): (name: string) => string | undefined {
  const authors = new Map(formatUniqueWorkNames(works).map((name, index) => [name, works[index].author]));
  return (name) => authors.get(name);
}

export const distancesPresenter: Presenter<DistanceTable> = {
  async renderPlots({ works, distances, measure }): Promise<Plots> {
    if (works.length > MAX_LEAVES) return {};
    const tree = distanceTree(distances, formatUniqueWorkNames(works), { method: 'ward' });
    return {
      dendrogram: await plotTree(tree, {
        title: `Ward's clustering of ${measure} distances`,
        groupOf: createAuthorLookup(works),
      }),
    };
  },
  createReport({ works, distances, measure, featureCount }, plots) {
    const names = formatUniqueWorkNames(works);
    const rows = distances.map((row, index) => {
      const nearestIndex = argmax(row.map((distance) => -distance).with(index, -Infinity));
      return [names[index], names[nearestIndex], formatFixed(row[nearestIndex], 3)];
    });
    return {
      title: 'Distances between works',
      summary: `${works.length} works, by the ${measure} distance over ${featureCount} features.`,
      sections: [
        {
          heading: 'Nearest neighbours',
          blocks: [...createFigure(plots.dendrogram), { columns: ['Work', 'Nearest', 'Distance'], rows }],
        },
      ],
    };
  },
};

export const consensusPresenter: Presenter<Consensus> = {
  renderPlots: async ({ tree, works, treeCount }) => ({
    tree: await plotTree(tree, {
      title: `Consensus of ${treeCount} trees, with support in percent`,
      groupOf: createAuthorLookup(works),
    }),
  }),
  createReport: ({ works, measure, treeCount, newick }, plots) => ({
    title: 'Bootstrap consensus tree',
    summary: `The branches that most of ${treeCount} trees of ${works.length} works share, by the ${measure} distance. The tree is unrooted.`,
    sections: [
      { heading: 'Tree', blocks: createFigure(plots.tree) },
      { heading: 'Newick', blocks: [newick] },
    ],
  }),
};

function createMarkerTable(markers: readonly ZetaMarker[]): Block {
  return {
    columns: ['Feature', 'Zeta', 'Primary', 'Secondary'],
    rows: markers.map(({ feature, zeta, primary, secondary }) => [
      feature,
      formatFixed(zeta),
      formatPercent(primary),
      formatPercent(secondary),
    ]),
  };
}

export const zetaPresenter: Presenter<Zeta> = {
  async renderPlots({ preferred, avoided }): Promise<Plots> {
    const markers = [...preferred.slice(0, BARS_PER_SIDE), ...avoided.slice(0, BARS_PER_SIDE).reverse()];
    if (markers.length === 0) return {};
    const bars = markers.map(({ feature, zeta }) => ({ label: feature, value: zeta }));
    return { markers: await plotBars(bars, { title: 'What the primary side prefers and avoids', xLabel: 'Zeta' }) };
  },
  createReport: ({ preferred, avoided, segmentCounts, segmentWords }, plots) => ({
    title: 'Zeta',
    summary: `The fraction of segments that contain each feature, among ${segmentCounts.primary} primary and ${segmentCounts.secondary} secondary segments of ${segmentWords} words.`,
    sections: [
      {
        heading: 'Strongest markers',
        blocks: plots.markers ? createFigure(plots.markers) : ['No feature distinguishes the two sides.'],
      },
      { heading: 'Preferred', blocks: [createMarkerTable(preferred)] },
      { heading: 'Avoided', blocks: [createMarkerTable(avoided)] },
    ],
  }),
};
