import type * as Plot from '@observablehq/plot';
import { escapeMarkup, stripControlCharacters } from '../report/escape.js';
import { drawHeader } from './header.js';
import { colors, FONT_SIZE, palette } from './style.js';

/** The Observable Plot module. */
export type PlotLibrary = typeof Plot;

/** Plot's options. `title` and `color: { legend: true }` (ordinal or continuous) are drawn inside the SVG. */
export interface PlotSpec extends Omit<Plot.PlotOptions, 'title' | 'subtitle' | 'caption' | 'figure' | 'document'> {
  title?: string;
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * Draws an Observable Plot as a standalone SVG in the shared style. Plot is loaded on the first call and passed to
 * `build`, as in `await renderPlot((Plot) => ({ title, marks: [Plot.dot(rows, { x: 'a', y: 'b' })] }))`.
 */
export async function renderPlot(build: (plot: PlotLibrary) => PlotSpec): Promise<string> {
  const [library, { DOMParser }] = await Promise.all([import('@observablehq/plot'), import('linkedom')]);
  const { title, color: { legend, ...color } = {}, ...spec } = build(library);
  // An XML document, because an HTML one leaves `<` and `&` unescaped in attributes.
  const document = new DOMParser().parseFromString('<svg/>', 'image/svg+xml') as unknown as Document;
  const draw = (colorOptions: Plot.ScaleOptions): ReturnType<PlotLibrary['plot']> =>
    library.plot({
      width: 680,
      marginLeft: 56,
      marginTop: 28,
      marginBottom: 42,
      style: { fontSize: `${FONT_SIZE}px` },
      ...spec,
      color: colorOptions,
      document,
    });
  let plot = draw(color);
  // Only Plot knows whether it infers categories from the data; a palette would distort a continuous scale.
  if (plot.scale('color')?.type === 'ordinal' && !color.range && !color.scheme)
    plot = draw({ ...color, range: palette });

  const [width, plotHeight] = ['width', 'height'].map((name) => Number(plot.getAttribute(name)));
  const header = drawHeader(width, title, legend ? plot.scale('color') : undefined, color.label ?? undefined);
  const height = header.height + plotHeight;
  plot.setAttribute('y', String(header.height));
  return (
    `<svg xmlns="${SVG_NAMESPACE}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"` +
    ` aria-label="${escapeMarkup(title ?? 'Plot')}" font-family="system-ui, sans-serif" font-size="${FONT_SIZE}"` +
    ` color="${colors.ink}" fill="currentColor"><rect width="100%" height="100%" fill="white"/>` +
    `${header.markup}${stripControlCharacters(plot.outerHTML)}</svg>`
  );
}
