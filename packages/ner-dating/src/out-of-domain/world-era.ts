import type { DateRange } from '@kalamos/core';
import { formatRange, formatYear } from '@kalamos/core/dates';
import { foldGreek } from '@kalamos/core/greek';
import type { DocumentFeatures } from '../features/tokens.js';

/** Year 5509 of the Byzantine world era (anno mundi) is mostly 1 CE. */
const WORLD_ERA_OFFSET = 5508;
/** The alphabetic numerals 1–9, 10–90 and 100–900. */
const NUMERALS = 'αβγδεϛζηθικλμνξοπϙρστυφχψωϡ';
/** The spellings of 6 and 7, as a fast test before folding. */
const THOUSANDS_NUMERALS = 'ϛϚϝϜζΖ';
const YEAR_WORD = /^(?:ετουσ|ετει|ετοσ|κοσμου)$/;
/**
 * 6000 or 7000, followed by at least two more numerals in descending order. With fewer, it could be a year of the
 * Seleucid era, which is written in ascending order.
 */
const WORLD_ERA_YEAR = /^[ϛζ](?=..)[ρστυφχψωϡ]?[ικλμνξοπϙ]?[αβγδεϛζηθ]?$/;

function parseWorldEraYear(folded: string): number {
  const [thousands, ...others] = Array.from(folded, (letter) => {
    const index = NUMERALS.indexOf(letter);
    return ((index % 9) + 1) * 10 ** Math.floor(index / 9);
  });
  return others.reduce((sum, value) => sum + value, 1000 * thousands);
}

/**
 * The reason why a text is out of domain, if it states a year of the world era after `years`. Medieval deeds continue
 * the formulae of late papyri so closely that their wording alone does not identify them.
 */
export function describeLateWorldEraYear({ tokens, pairs }: DocumentFeatures, years: DateRange): string | undefined {
  for (const { first, second } of pairs) {
    if (!THOUSANDS_NUMERALS.includes(tokens[second].text[0])) continue;
    const numeral = foldGreek(tokens[second].text);
    if (!WORLD_ERA_YEAR.test(numeral) || !YEAR_WORD.test(foldGreek(tokens[first].text))) continue;
    const eraYear = parseWorldEraYear(numeral);
    if (eraYear - WORLD_ERA_OFFSET <= years.to) continue;
    return (
      `It states the year ${eraYear} of the Byzantine world era, about ${formatYear(eraYear - WORLD_ERA_OFFSET)}, ` +
      `and the model covers ${formatRange(years)}.`
    );
  }
  return undefined;
}
