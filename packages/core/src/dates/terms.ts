import type { Era } from './eras.js';
import { DateSyntaxError } from './errors.js';
import type { DateToken } from './tokenizer.js';

type Link = 'range' | 'slash' | 'or';
type TokenOf<Kind> = DateToken & { kind: Kind };

/** One of the dates that dashes, slashes or "or" join. Years and centuries are unsigned; `era` gives the sign. */
export interface DateTerm {
  /** The connective between the previous term and this one. */
  link?: Link;
  bound?: 'after' | 'before';
  era?: Era;
  /** Whether the era is written before the number, as in "BC 332", and so applies to the following terms. */
  isEraPrefix?: boolean;
  /** Whether the era is written as a minus, which applies to its own number only. */
  isSigned?: boolean;
  century?: number;
  part?: { first: number; last: number };
  decade?: number;
  year?: number;
  /** The number of digits in the written year. */
  digitCount?: number;
  month?: number;
  day?: number;
}

const MAX_CENTURY = 21;
const MAX_DAY = 31;

/** Groups tokens into terms and classifies each number as a century, a year or a day. */
export function parseTerms(tokens: readonly DateToken[]): DateTerm[] {
  const groups: DateToken[][] = [[]];
  const links: (Link | undefined)[] = [undefined];
  for (const token of tokens) {
    if (token.kind === 'range' || token.kind === 'slash' || token.kind === 'or') {
      groups.push([]);
      links.push(token.kind);
    } else groups[groups.length - 1].push(token);
  }

  const terms = groups.map((group, index) => ({ link: links[index], ...parseContextFreeFields(group) }));
  const signatures = groups.map(getSignature);
  const lastCenturyWordIndex = groups.findLastIndex((group) => filterTokens(group, 'centuryWord').length > 0);
  // Trismegistos writes era, year, month, day; the other sources end with the year.
  const isYearFirst =
    signatures[0].startsWith('n') &&
    (terms[0].isEraPrefix === true || filterTokens(groups[0], 'number')[0].value > MAX_DAY);

  groups.forEach((group, index) => {
    const term = terms[index];
    const [first, second] = filterTokens(group, 'number');
    const setYear = ({ value, digitCount, isOrdinal }: TokenOf<'number'>): void => {
      if (isOrdinal && signatures[index] === 'n')
        throw new DateSyntaxError(`${value} could be a century or a day; add "century" or a month`);
      Object.assign(term, { year: value, digitCount });
    };
    const setYearAndDay = (year: TokenOf<'number'>, day: TokenOf<'number'>): void => {
      setYear(year);
      term.day = day.value;
    };
    const mayBeDay = first?.value <= MAX_DAY;
    const [previous, nextSignature] = [terms[index - 1] as DateTerm | undefined, signatures[index + 1]];

    switch (signatures[index]) {
      case 'n': {
        const isCentury =
          filterTokens(group, 'centuryWord').length > 0 ||
          (first.isOrdinal && index > lastCenturyWordIndex && lastCenturyWordIndex >= 0) ||
          (index < lastCenturyWordIndex && first.value <= MAX_CENTURY && (first.isOrdinal || !term.era));
        const isAdjacentToDay = isYearFirst
          ? previous?.day !== undefined
          : nextSignature === 'nmn' || (nextSignature === 'd' && first.isOrdinal);
        if (isCentury) term.century = first.value;
        else if (mayBeDay && isAdjacentToDay && !term.era) term.day = first.value;
        else setYear(first);
        break;
      }
      case 'nm':
        if (isYearFirst || !mayBeDay || (term.era && !first.isOrdinal)) setYear(first);
        else term.day = first.value;
        break;
      case 'mn':
        if (mayBeDay && !term.era && (isYearFirst || nextSignature === 'mnn' || nextSignature === 'nn'))
          term.day = first.value;
        else setYear(first);
        break;
      case 'nmn':
        if (!mayBeDay || (isYearFirst && !first.isOrdinal && second.value <= MAX_DAY)) setYearAndDay(first, second);
        else setYearAndDay(second, first);
        break;
      case 'mnn':
        setYearAndDay(second, first);
        break;
      case 'nn':
        // "BC 381 25", whose month is lost, and the end of "May 5-12, 105".
        if (terms[0].isEraPrefix && second.digitCount <= 2) setYearAndDay(first, second);
        else if (signatures[index - 1] === 'mn') setYearAndDay(second, first);
        else throw new DateSyntaxError('two numbers are adjacent without a separator');
        break;
      case '':
        if (!term.part) throw new DateSyntaxError('a year or century is missing');
        break;
      case 'm':
      case 'd':
      case 'c':
        break;
      default:
        throw new DateSyntaxError('its numbers do not form one date; join two dates with "-" or "or"');
    }
    validateTerm(term);
  });
  return terms;
}

function filterTokens<Kind extends DateToken['kind']>(group: readonly DateToken[], kind: Kind): TokenOf<Kind>[] {
  return group.filter((token): token is TokenOf<Kind> => token.kind === kind);
}

/** One letter for each number (n), month (m), complete calendar day (d) and century or decade (c), in order. */
function getSignature(group: readonly DateToken[]): string {
  const letters: Partial<Record<DateToken['kind'], string>> = {
    number: 'n',
    month: 'm',
    day: 'd',
    century: 'c',
    decade: 'c',
  };
  return group.map(({ kind }) => letters[kind] ?? '').join('');
}

/** The fields of a term that do not depend on the adjacent terms. */
function parseContextFreeFields(group: readonly DateToken[]): DateTerm {
  const term: DateTerm = {};
  const setEra = (era: Era): void => {
    if (term.era && term.era !== era) throw new DateSyntaxError('one year has two eras');
    term.era = era;
  };
  group.forEach((token, index) => {
    if ('sign' in token && token.sign) {
      setEra(token.sign);
      term.isSigned = true;
    }
    if (token.kind === 'era') {
      setEra(token.era);
      term.isEraPrefix = getSignature(group.slice(0, index)) === '';
    } else if (token.kind === 'part') {
      if (term.part) throw new DateSyntaxError('it names two parts of one century; join them with "-"');
      term.part = token;
    } else if (token.kind === 'day') Object.assign(term, { year: token.year, month: token.month, day: token.day });
    else if (token.kind === 'after' || token.kind === 'before') term.bound = token.kind;
    else if (token.kind === 'month' || token.kind === 'century' || token.kind === 'decade') {
      term[token.kind] = token.value;
    }
  });
  return term;
}

function validateTerm({ century, month, day }: DateTerm): void {
  const limits = { century: [century, MAX_CENTURY], month: [month, 12], day: [day, MAX_DAY] } as const;
  for (const [unit, [value, limit]] of Object.entries(limits)) {
    if (value !== undefined && (value < 1 || value > limit)) throw new DateSyntaxError(`there is no ${unit} ${value}`);
  }
}
