import { KalamosError } from '../../error.js';
import { findChildren, isElement, isText, type XmlElement, type XmlNode } from '../xml/index.js';
import { formatLocation, type TeiContext } from './context.js';
import {
  EDITORIAL_ELEMENTS,
  getGapWidth,
  getLanguage,
  isBlock,
  isJoined,
  isNonBreaking,
  isParatext,
  MILESTONE_ELEMENTS,
  PHRASE_ELEMENTS,
  REJECTED_ELEMENTS,
  selectAlternative,
  selectLemma,
  WORD_ELEMENTS,
  type Reading,
} from './elements.js';
import { formatUndefinedEntity, UNDEFINED_ENTITY } from './entities.js';
import { TokenWriter, type TeiToken } from './tokens.js';

export interface TokenizerOptions {
  reading: Reading;
  /** `'object'` is everything that is written. `'work'` is the author's text, without paratext and deletions. */
  scope: 'object' | 'work';
}

/** What an element inherits from its ancestors. */
interface InheritedState {
  language?: string;
  isInsideWord: boolean;
}

/** Flattens `roots` to one reading: resolves `choice`, `app` and `subst`, and omits the editor's remarks. */
export function tokenizeTei(
  roots: readonly XmlElement[],
  { reading, scope }: TokenizerOptions,
  context: TeiContext,
): TeiToken[] {
  const writer = new TokenWriter();

  function visitElement(element: XmlElement, inherited: InheritedState): void {
    const name = element.localName!;
    if (scope === 'work' && isParatext(element)) return writer.writeText(' ');
    if (EDITORIAL_ELEMENTS.has(name) || (scope === 'work' && REJECTED_ELEMENTS.has(name))) return;
    if (MILESTONE_ELEMENTS.has(name)) return visitMilestone(element);
    if (name === 'gap') return writer.writeGap(getGapWidth(element));
    if (name === 'g' && /punct|hedera/.test(element.getAttribute('type') ?? element.getAttribute('ref') ?? '')) {
      writer.markEdge('separate');
    }

    const markEdge = (side: 'left' | 'right'): void => {
      if (isBlock(element)) writer.writeText(' ');
      else if (PHRASE_ELEMENTS.has(name)) writer.markEdge(isJoined(element, side) ? 'join' : 'separate');
    };
    markEdge('left');
    writer.tokens.push({ kind: 'start', element });
    visitContent(element, inherited);
    writer.tokens.push({ kind: 'end', element });
    markEdge('right');
  }

  function visitContent(element: XmlElement, inherited: InheritedState): void {
    const name = element.localName!;
    const state = {
      language: name.startsWith('TEI') ? undefined : (getLanguage(element) ?? inherited.language),
      isInsideWord: inherited.isInsideWord || WORD_ELEMENTS.has(name),
    };
    // The content of `app`, `choice` and `subst` is elements only, so whitespace between them is insignificant.
    if (name === 'app') {
      const lemma = selectLemma(element);
      if (lemma) visitContent(lemma, state);
    } else if (name === 'choice') {
      const alternative = selectAlternative(element, reading);
      if (alternative) visitElement(alternative, state);
    } else if (name === 'subst') {
      for (const child of findChildren(element)) visitElement(child, state);
    } else {
      for (let child = element.firstChild; child; child = child.nextSibling) {
        if (isElement(child)) visitElement(child, state);
        if (!isText(child)) continue;
        const text = replaceUndefinedEntities(child, child.data, context);
        writer.writeText(state.isInsideWord ? trimIndentation(text) : text, state.language);
      }
    }
  }

  function visitMilestone(element: XmlElement): void {
    const name = element.localName!;
    const isInsideWord = isNonBreaking(element) || (name.endsWith('b') && writer.endsWithHyphen);
    if (isInsideWord) writer.joinWord();
    else writer.writeText(' ');
    const unit = name === 'milestone' ? (element.getAttribute('unit') ?? '').toLowerCase() : name;
    writer.tokens.push({ kind: 'milestone', unit, number: element.getAttribute('n') || undefined, isInsideWord });
  }

  for (const root of roots) visitElement(root, { language: findLanguage(root), isInsideWord: false });
  return writer.tokens;
}

/** The language in force at `node`. The root element's is ignored, because corpora use it for the header's language. */
export function findLanguage(node: XmlNode | null): string | undefined {
  if (!node || !isElement(node) || node.localName!.startsWith('TEI')) return undefined;
  return getLanguage(node) ?? findLanguage(node.parentNode);
}

/** Removes leading and trailing whitespace that contains a line break. */
function trimIndentation(text: string): string {
  const start = text.length - text.trimStart().length;
  const end = text.trimEnd().length;
  return text.slice(text.slice(0, start).includes('\n') ? start : 0, text.includes('\n', end) ? end : text.length);
}

/** An undefined entity between words becomes a space and a warning. Inside a word, it is an error. */
function replaceUndefinedEntities(node: XmlNode, text: string, context: TeiContext): string {
  if (text.search(UNDEFINED_ENTITY) < 0) return text;
  let [lineOffset, scannedLength] = [0, 0];
  return text.replace(UNDEFINED_ENTITY, (match, offset: number) => {
    lineOffset += text.slice(scannedLength, offset).split('\n').length - 1;
    scannedLength = offset;
    const location = formatLocation(context, node, lineOffset);
    const entity = formatUndefinedEntity(match);
    if (/^\p{L}{2}$/u.test(text.charAt(offset - 1) + text.charAt(offset + match.length))) {
      throw new KalamosError(
        'INVALID_INPUT',
        `${location}: the entity ${entity} is undefined and inside a word. Replace it with its character.`,
      );
    }
    context.warnings.push({ location, message: `The entity ${entity} is undefined and was read as a space.` });
    return ' ';
  });
}
