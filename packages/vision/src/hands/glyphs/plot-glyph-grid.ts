import { renderPlot, estimateTextWidth } from '@kalamos/core/plots';

export interface GlyphGridRow {
  label: string;
  /** Data URLs, or null for an empty cell. */
  images: readonly (string | null)[];
}

const CELL_SIZE = 60;

/** Plots images in a grid with row and column labels, as SVG. */
export function plotGlyphGrid(rows: readonly GlyphGridRow[], columnLabels: readonly string[]): Promise<string> {
  const cells = rows.flatMap(({ images }, y) => images.flatMap((src, x) => (src === null ? [] : [{ x, y, src }])));
  const marginLeft = 16 + Math.min(240, Math.max(...rows.map(({ label }) => estimateTextWidth(label))));
  // The domain holds indices, because labels can repeat.
  const createBandScale = (labels: readonly string[]): object => ({
    type: 'band',
    domain: [...labels.keys()],
    tickFormat: (index: number) => labels[index],
    tickSize: 0,
    label: null,
    padding: 0,
  });
  return renderPlot((Plot) => ({
    width: marginLeft + CELL_SIZE * columnLabels.length + 8,
    height: CELL_SIZE * rows.length + 32,
    marginLeft,
    marginRight: 8,
    marginTop: 24,
    marginBottom: 8,
    x: { ...createBandScale(columnLabels), axis: 'top' },
    y: createBandScale(rows.map(({ label }) => label)),
    marks: [Plot.image(cells, { x: 'x', y: 'y', src: 'src', width: CELL_SIZE - 4 })],
  }));
}
