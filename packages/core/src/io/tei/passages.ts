import { createNameSet, isDivision } from './elements.js';
import type { TeiToken } from './tokens.js';

/** A verse, line or section of a text. */
export interface TextPassage {
  reference: string;
  text: string;
}

const UNCITED_UNITS = createNameSet('pb cb gb space page para card');
const MAX_MILESTONE_LEVELS = 10;

/**
 * Groups the text under references made of its division, line and milestone numbers. A word that continues in the next
 * passage ends with a hyphen and a line break, as in print.
 */
export function splitPassages(tokens: readonly TeiToken[]): TextPassage[] {
  const passages: TextPassage[] = [];
  const divisions: string[] = [];
  /** The milestones in force, from the widest unit to the narrowest. */
  let milestones: { unit: string; number: string }[] = [];
  let reference: string | undefined;
  let isInsideWord = false;

  function formatReference(): string {
    const numbers = [...divisions, ...milestones.map(({ number }) => number)];
    // The Stephanus section 43a already contains its page, 43.
    const distinct = numbers.filter((number, level) => numbers[level + 1]?.replace(/[a-z]$/, '#') !== `${number}#`);
    return distinct.join('.') || '1';
  }

  function setMilestone(unit: string, number: string | null | undefined): void {
    // The lines of a printed page are cited only if nothing else is numbered, as in a papyrus.
    if (!number || UNCITED_UNITS.has(unit) || (unit === 'lb' && divisions.length > 0)) return;
    const level = milestones.findIndex((milestone) => milestone.unit === unit);
    milestones = [...milestones.slice(0, level < 0 ? MAX_MILESTONE_LEVELS - 1 : level), { unit, number }];
    reference = undefined;
  }

  function appendText(text: string): void {
    reference ??= formatReference();
    const last = passages.at(-1);
    if (last?.reference === reference) last.text += text;
    else {
      if (last && isInsideWord) last.text += '-\n';
      passages.push({ reference, text });
    }
    isInsideWord = false;
  }

  for (const token of tokens) {
    if (token.kind === 'text') appendText(token.text);
    else if (token.kind === 'milestone') {
      isInsideWord ||= token.isInsideWord;
      setMilestone(token.unit, token.number);
    } else if (token.kind !== 'gap') {
      const { kind, element } = token;
      const number = element.getAttribute('n');
      // Like a milestone, a verse number applies to the unnumbered verses after it.
      if (kind === 'start' && element.localName === 'l') setMilestone('line', number);
      if (!number || !isDivision(element) || element.getAttribute('type') === 'edition') continue;
      if (kind === 'start') divisions.push(number);
      else divisions.pop();
      [milestones, reference] = [[], undefined];
    }
  }
  return passages;
}
