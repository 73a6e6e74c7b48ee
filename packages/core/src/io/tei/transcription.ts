import { GAP } from '../../greek/index.js';
import { hasAncestor, type XmlElement } from '../xml/index.js';
import { isDivision } from './elements.js';
import type { TeiToken } from './tokens.js';

/** One reading of an edition, with the layout that its text does not show. */
export interface Transcription {
  /** Running text in NFC, with Leiden signs. */
  text: string;
  /** For each `…` of `text`, its width in characters, or null if that is unknown. */
  gaps: (number | null)[];
  /** The lines on the object. `start` is an offset in `text`, and `part` numbers the side, column or fragment. */
  lines: { number: string; start: number; part?: string }[];
}

/** Marks the start of a line until the text is final. XML cannot contain this character. */
const LINE_MARK = '\0';
const UNDERDOT = '\u0323';

const WHITESPACE_RUN = /[\s\0]{2,}|[^\S ]/g;
const ADJACENT_RESTORATIONS = /\]( ?\0*)\[/g;
/** Each pattern matches every gap, together with the gaps that it merges with: adjacent ones, then free-standing ones. */
const GAP_RUNS = [/…(?:\0*…)*/g, /…(?<=(?:^| )\0*…)(?: \0*…)+(?= |\0*$)|…/g];

/** The Leiden signs that enclose an element's content, if any. */
function getSigns(element: XmlElement): string | undefined {
  switch (element.localName) {
    case 'supplied':
      return /omitted|subaudible/.test(element.getAttribute('reason') ?? '') ? '<>' : '[]';
    case 'ex':
      return '()';
    case 'surplus':
      return '{}';
    case 'del':
      return '⟦⟧';
    case 'add':
      return /^(?:inline|overstrike)$/.test(element.getAttribute('place') ?? '') ? undefined : '\\/';
    default:
      return undefined;
  }
}

/**
 * Renders tokens with Leiden signs: `[restored]`, `(expanded)`, `<omitted>`, `{surplus}`, `⟦deleted⟧`, `\inserted/`, `…`
 * and underdots. Signs of one kind do not nest.
 */
export function renderTranscription(tokens: readonly TeiToken[]): Transcription {
  const fragments: string[] = [];
  const gaps: Transcription['gaps'] = [];
  const lines: Omit<Transcription['lines'][number], 'start'>[] = [];
  const parts: string[] = [];
  /** The number of open elements for each pair of signs, and for `unclear`. */
  const depths = new Map<string, number>();
  const changeDepth = (key: string, step: number): number => depths.set(key, (depths.get(key) ?? 0) + step).get(key)!;

  /** Gap signs that do not come from a `gap` element have no known width. */
  function appendText(text: string): void {
    fragments.push(text);
    for (let index = text.indexOf(GAP); index >= 0; index = text.indexOf(GAP, index + 1)) gaps.push(null);
  }

  function startElement(element: XmlElement): void {
    const signs = getSigns(element);
    if (signs && changeDepth(signs, 1) === 1) appendText(signs[0]);
    if (element.localName === 'unclear') changeDepth(UNDERDOT, 1);
    if (isTextPart(element)) parts.push(element.getAttribute('n')!);
  }

  function endElement(element: XmlElement): void {
    const signs = getSigns(element);
    // A trailing space in an expansion stands for an ending that the editor leaves open.
    if (signs === '()' && /\s$/.test(fragments.at(-1)!)) {
      fragments.push(fragments.pop()!.slice(0, -1));
      appendText(GAP);
    }
    if ((signs === '()' || signs === '[]') && element.getAttribute('cert') === 'low') appendText('?');
    if (signs && changeDepth(signs, -1) === 0) appendText(signs[1]);
    if (element.localName === 'abbr' && !hasAncestor(element, 'expan')) appendText(`(${GAP})`);
    if (element.localName === 'unclear') changeDepth(UNDERDOT, -1);
    if (isTextPart(element)) parts.pop();
  }

  function startLine(number: string | undefined): void {
    const part = parts.join('.') || undefined;
    const previousNumber = lines.at(-1)?.part === part ? parseInt(lines.at(-1)?.number ?? '') || 0 : 0;
    lines.push({ number: number ?? String(previousNumber + 1), ...(part && { part }) });
    fragments.push(LINE_MARK);
  }

  let hasContent = false;
  for (const token of tokens) {
    const isContent = token.kind === 'gap' || (token.kind === 'text' && /\S/.test(token.text));
    const isLineBreak = token.kind === 'milestone' && token.unit === 'lb';
    // Corpora that use `lb` as a separator omit it before the first line.
    if (isLineBreak && hasContent && lines.length === 0) {
      fragments.unshift(LINE_MARK);
      lines.push({ number: String(Math.max(1, (parseInt(token.number ?? '') || 2) - 1)) });
    }
    hasContent ||= isContent;
    if (token.kind === 'text') {
      appendText(depths.get(UNDERDOT) ? token.text.replace(/\p{L}\p{M}*/gu, `$&${UNDERDOT}`) : token.text);
    } else if (token.kind === 'gap') {
      fragments.push(GAP);
      gaps.push(token.width);
    } else if (token.kind === 'start') startElement(token.element);
    else if (token.kind === 'end') endElement(token.element);
    else if (isLineBreak) startLine(token.number);
  }

  const collapsed = fragments
    .join('')
    .replace(WHITESPACE_RUN, (run) => (/\s/.test(run) ? ` ${run.replace(/\s/g, '')}` : run))
    .replace(ADJACENT_RESTORATIONS, '$1');
  const merged = GAP_RUNS.reduce(mergeGaps, { text: collapsed, gaps });
  const segments = merged.text.trimStart().normalize('NFC').split(LINE_MARK);
  const text = segments.join('').trimEnd();
  let offset = 0;
  return {
    text,
    gaps: merged.gaps,
    lines: lines.map((line, index) => ({ ...line, start: Math.min((offset += segments[index].length), text.length) })),
  };
}

function isTextPart(element: XmlElement): boolean {
  return isDivision(element) && element.getAttribute('type') === 'textpart' && element.hasAttribute('n');
}

type TextWithGaps = Pick<Transcription, 'text' | 'gaps'>;

/** Replaces each match of `pattern` with one gap. Its width is the sum of the widths, if all are known. */
function mergeGaps({ text, gaps }: TextWithGaps, pattern: RegExp): TextWithGaps {
  const mergedGaps: Transcription['gaps'] = [];
  let gapIndex = 0;
  const mergedText = text.replace(pattern, (run) => {
    const widths = gaps.slice(gapIndex, (gapIndex += run.split(GAP).length - 1));
    mergedGaps.push(widths.reduce((sum, width) => (sum === null || width === null ? null : sum + width)));
    return GAP + run.replace(/[… ]/g, '');
  });
  return { text: mergedText, gaps: mergedGaps };
}
