import { matchAbbreviation, normalizeDate } from './patterns.js';

export type Era = 'BCE' | 'CE';

/** Regular expression sources for normalized text, in English, German, French, Italian, Latin and Greek. */
export const ERA_PATTERNS: Record<Era, string> = {
  BCE: matchAbbreviation(
    'b c e|b c|before christ|v(?:or)? chr(?:istus)?|v u z|av(?:ant)? j -?c|a\\. c|a chr(?: n)?|π χ',
  ),
  CE: matchAbbreviation('a d|c e|n(?:ach)? chr(?:istus)?|u z|ap(?:r|res)? j -?c|d\\. c|p\\. c|p chr(?: n)?|μ χ'),
};

const ERA = `(?:(?<bce>${ERA_PATTERNS.BCE})|${ERA_PATTERNS.CE})`;
const ERA_LABEL = new RegExp(`^[([]?${ERA}[)\\]?]*$`, 'u');
const ERA_MENTION = new RegExp(`(?<!\\p{L})${ERA}`, 'gu');
/** A cheap test that every label passes, by its initial and length. Tables apply it to each of their cells. */
const POSSIBLE_LABEL = /^[([]?[a-dnpuvπμ]\D{1,19}$/i;

const toEra = (match: RegExpMatchArray): Era => (match.groups?.bce ? 'BCE' : 'CE');

/** The era of a text that consists of one era label, such as "B.C." or "n. Chr.". */
export function parseEra(text: string): Era | undefined {
  const match = POSSIBLE_LABEL.test(text) && ERA_LABEL.exec(normalizeDate(text));
  return match ? toEra(match) : undefined;
}

/** Every era that a text mentions, in order. */
export function findEras(text: string): Era[] {
  return /\p{L}/u.test(text) ? Array.from(normalizeDate(text).matchAll(ERA_MENTION), toEra) : [];
}
