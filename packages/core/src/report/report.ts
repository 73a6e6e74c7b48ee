import { escapeMarkup } from './escape.js';

/** Integers are shown in full and others to four significant digits; pass a string for any other format. */
export type Cell = string | number | null | undefined;

/** A string is a paragraph. All text is escaped; only `svg` is taken as markup, so pass it the result of `renderPlot`. */
export type Block =
  | string
  | { list: readonly string[] }
  | { columns: readonly string[]; rows: readonly (readonly Cell[])[]; caption?: string }
  | { svg: string; caption?: string }
  | { png: Uint8Array; caption?: string }
  | { jpeg: Uint8Array; caption?: string };

export interface Section {
  heading: string;
  blocks: readonly Block[];
}

export interface Report {
  title: string;
  /** Shown first, as a warning, if the result is not an answer: `{ status: 'unfamiliar', reason }`. */
  notice?: { status: string; reason: string };
  /** The main finding, shown under the title. */
  summary?: string;
  sections: readonly Section[];
}

const STYLE = `
body { max-width: 56rem; margin: 2.5rem auto; padding: 0 1.25rem; font: 16px/1.55 system-ui, sans-serif; color: #222; background: white; overflow-wrap: break-word; }
h1 { font-size: 1.8rem; line-height: 1.2; }
h2 { margin-top: 2.5rem; padding-bottom: 0.25rem; border-bottom: 1px solid #ddd; font-size: 1.25rem; }
.summary { padding: 0.75rem 1rem; border-left: 4px solid #0072b2; background: #f2f7fb; }
.notice { padding: 0.75rem 1rem; border-left: 4px solid #d55e00; background: #fdf3ec; }
.notice strong { margin-right: 0.4rem; font-size: 0.85rem; letter-spacing: 0.04em; text-transform: uppercase; }
figure { margin: 1.5rem 0; overflow-x: auto; }
figure > svg, figure > img { max-width: 100%; height: auto; }
figcaption { margin: 0.4rem 0; font-size: 0.9rem; color: #555; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.7rem; border-bottom: 1px solid #e4e4e4; text-align: left; vertical-align: top; }
th { border-bottom-color: #888; }
.number { text-align: right; white-space: nowrap; }`;

// The page can neither run a script nor fetch anything, whatever its figures hold.
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function formatCell(cell: Cell): string {
  if (typeof cell === 'string') return escapeMarkup(cell);
  if (typeof cell !== 'number' || Number.isNaN(cell)) return '–';
  return String(Math.abs(cell) >= 1000 ? Math.round(cell) : Number(cell.toPrecision(4)));
}

function renderTable(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const isNumeric = (cell: Cell): boolean => typeof cell !== 'string' || /^[-−+<]?[\d.,]*%?$/.test(cell);
  const classes = columns.map((_, column) => (rows.every((row) => isNumeric(row[column])) ? ' class="number"' : ''));
  const renderRow = (cells: readonly Cell[], tag: string): string =>
    `<tr>${classes.map((style, column) => `<${tag}${style}>${formatCell(cells[column])}</${tag}>`).join('')}</tr>\n`;
  const body = rows.map((row) => renderRow(row, 'td')).join('');
  return `<table><thead>${renderRow(columns, 'th')}</thead><tbody>${body}</tbody></table>`;
}

function renderBlock(block: Block): string {
  if (typeof block === 'string') return `<p>${escapeMarkup(block)}</p>`;
  if ('list' in block) return `<ul>${block.list.map((item) => `<li>${escapeMarkup(item)}</li>`).join('')}</ul>`;
  const text = escapeMarkup(block.caption ?? '');
  const caption = text && `<figcaption>${text}</figcaption>`;
  if ('rows' in block) return `<figure>${caption}${renderTable(block.columns, block.rows)}</figure>`;
  if ('svg' in block) return `<figure>${block.svg}${caption}</figure>`;
  const [format, bytes] = 'png' in block ? ['png', block.png] : ['jpeg', block.jpeg];
  const source = `data:image/${format};base64,${Buffer.from(bytes).toString('base64')}`;
  return `<figure><img alt="${text}" src="${source}">${caption}</figure>`;
}

/** One self-contained HTML page. */
export function renderReport({ title, notice, summary, sections }: Report): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
    `<title>${escapeMarkup(title)}</title><style>${STYLE}</style></head><body>`,
    `<h1>${escapeMarkup(title)}</h1>`,
    ...(notice
      ? [
          `<p class="notice" role="status"><strong>${escapeMarkup(notice.status)}</strong> ${escapeMarkup(notice.reason)}</p>`,
        ]
      : []),
    ...(summary ? [`<p class="summary">${escapeMarkup(summary)}</p>`] : []),
    ...sections.flatMap(({ heading, blocks }) => [`<h2>${escapeMarkup(heading)}</h2>`, ...blocks.map(renderBlock)]),
    '</body></html>\n',
  ].join('\n');
}
