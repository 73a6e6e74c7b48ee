import { z } from 'zod';
import { KalamosError } from '../error.js';
import { describeType, parseOptions, type OptionsShape } from '../internal/index.js';
import { parseEra, type Era } from './eras.js';
import { DateSyntaxError, UnrecognizedDateError } from './errors.js';
import { normalizeDate } from './patterns.js';
import { parseTerms, type DateTerm } from './terms.js';
import { tokenizeDate, type DateToken } from './tokenizer.js';
import { axisToYear, yearToAxis, type DateRange, type OpenDateRange } from './years.js';

export interface ParseDateOptions {
  /** Accepts a date that lacks one bound ("after 105") or both ("unknown"), and omits those keys. Default false. */
  open?: boolean;
  /** The era of a date that names none, such as `'BCE'`. Default CE. */
  era?: string;
}

const PARSE_DATE_OPTIONS = z.strictObject({
  open: z.boolean().default(false),
  era: z.string().optional(),
} satisfies OptionsShape<ParseDateOptions>);

const MAX_LENGTH = 200;
const MIN_YEAR = -9999;
const MAX_YEAR = 2100;
const UNKNOWN_WORDS = 'unbekannt|unknown|uncertain|undat(?:ed|iert|e?able)|not (?:dated|known)|no date|[ns]\\. ?d';
/** "Unknown.", "Undated (?)", "date uncertain" or "(?)". */
const UNKNOWN_DATE = new RegExp(`^[([]?(?:(?:date )?(?:${UNKNOWN_WORDS})(?: date)?|\\?)[ .?()[\\]]*$`);
const HIJRI = /(?<![a-z])(?:a\.? ?h|h|hijr[ai]|he[gj]ira)(?![a-z])/;

/**
 * Parses a date as catalogs write it: "AD 175 - 225", "30. Jan. 3 v.Chr.", "late 3rd century BC", "II/III". The second
 * century is 101–200, "ca." and "?" do not widen a date, and alternatives give the range that spans them. Throws on a
 * date that is unrecognized, ambiguous or reversed.
 */
export function parseDate(text: string, options?: ParseDateOptions & { open?: false }): DateRange;
export function parseDate(text: string, options: ParseDateOptions): OpenDateRange;
export function parseDate(text: string, options?: ParseDateOptions): OpenDateRange {
  const { open, era } = parseOptions('parseDate', PARSE_DATE_OPTIONS, options);
  if (typeof text !== 'string' && typeof text !== 'number') {
    throw new KalamosError('INVALID_DATE', `parseDate: text must be a string; got ${describeType(text)}.`);
  }
  const trimmed = String(text).trim();
  try {
    if (trimmed.length > MAX_LENGTH) throw new UnrecognizedDateError(`it is over ${MAX_LENGTH} characters long`);
    const range = parseNormalizedDate(normalizeDate(trimmed), era);
    if (!open && (range.from === undefined || range.to === undefined)) {
      throw new DateSyntaxError('it lacks an earliest or a latest year (parseDate accepts that with { open: true })');
    }
    return range;
  } catch (cause) {
    if (!(cause instanceof DateSyntaxError)) throw cause;
    const excerpt = trimmed.length > 80 ? `${trimmed.slice(0, 80)}…` : trimmed;
    throw new KalamosError('INVALID_DATE', `Cannot read the date "${excerpt}": ${cause.message}.`, { cause });
  }
}

function requireEra(label: string): Era {
  const era = parseEra(label.trim());
  if (!era) throw new DateSyntaxError(`its era "${label.slice(0, 80)}" is neither BCE nor CE`);
  return era;
}

function parseNormalizedDate(text: string, defaultEra: string | undefined): OpenDateRange {
  if (UNKNOWN_DATE.test(text)) return {};
  if (HIJRI.test(text)) throw new UnrecognizedDateError('it is a Hijri date; give the year CE');
  if (/^-\d+(?:-| ?\/ ?)\d+$/.test(text) && !/^-0\d{3}-\d\d$/.test(text)) {
    throw new DateSyntaxError('its second year could be BCE or CE; write "-250 to -200" or "250-200 BCE"');
  }
  const tokens = tokenizeDate(text);
  const hasToken = (kind: DateToken['kind']): boolean => tokens.some((token) => token.kind === kind);
  const terms = parseTerms(tokens);
  if (hasToken('between') && !hasToken('range')) throw new DateSyntaxError('its range has no end');
  if (hasToken('remark') && !hasToken('era')) throw new DateSyntaxError('a date with a remark must name its era');

  propagateEras(terms, defaultEra);
  expandAbbreviatedYears(terms);
  inferMissingUnits(terms);
  return computeRange(terms);
}

/** "BC 332 - 30" and "332 - 30 BC" are entirely BCE. In "332 BC - 30" the second era is ambiguous. */
function propagateEras(terms: DateTerm[], defaultEra: string | undefined): void {
  const labeledTerms = terms.map((term) => (term.era && !term.isSigned ? { ...term } : undefined));
  terms.forEach((term, index) => {
    if (term.era) return;
    const before = labeledTerms.slice(0, index).findLast(Boolean);
    const after = labeledTerms.slice(index + 1).find(Boolean);
    const hasOwnYear = (term.year ?? term.century ?? term.decade) !== undefined;
    if (
      before?.era === 'BCE' &&
      !before.isEraPrefix &&
      !after &&
      hasOwnYear &&
      !isAbbreviatedYear(terms[index - 1], term)
    ) {
      throw new DateSyntaxError('its last year could be BCE or CE; name the era');
    }
    term.era = ((before?.isEraPrefix ? before : after) ?? before)?.era;
    if (defaultEra !== undefined) term.era ??= requireEra(defaultEra);
  });
}

function isAbbreviatedYear(previous: DateTerm, term: DateTerm): boolean {
  return term.link === 'slash' && (term.digitCount ?? Infinity) < (previous.digitCount ?? 0);
}

/**
 * "109/10" is 109/110, "250/49 BC" is 250/249 and "AD 357-58" is 357-358. Without an era, only the next year is
 * expanded, because "124/3" and "150-75" are typical BCE ranges.
 */
function expandAbbreviatedYears(terms: DateTerm[]): void {
  terms.forEach((term, index) => {
    const previous = terms[index - 1];
    if (previous?.year === undefined || term.year === undefined || term.month || term.era !== previous.era) return;
    const { digitCount = Infinity } = term;
    const isSlashed = isAbbreviatedYear(previous, term);
    if (!isSlashed && !(term.link === 'range' && term.era === 'CE' && digitCount < (previous.digitCount ?? 0))) return;
    if (previous.month && !isSlashed) return;

    const [modulus, step] = [10 ** digitCount, term.era === 'BCE' ? -1 : 1];
    const expandedYear = previous.year - (previous.year % modulus) + term.year;
    if ((previous.year + step) % modulus === term.year) term.year = previous.year + step;
    else if (term.era && (expandedYear - previous.year) * step > 0) term.year = expandedYear;
    else if (isSlashed && digitCount === 1) term.year = expandedYear;
    else return;
    term.digitCount = previous.digitCount;
  });
}

/** Completes "Jun 19 - 29", "26 April - 25 May 279" and "early to mid 2nd century" from the adjacent terms. */
function inferMissingUnits(terms: DateTerm[]): void {
  const inferFrom = (term: DateTerm, source: DateTerm | undefined, step: number): void => {
    if (!source || (term.year ?? term.century ?? term.decade) !== undefined) return;
    if (term.month === undefined && term.day === undefined) {
      Object.assign(term, { century: source.century, era: source.era });
    } else if (source.year !== undefined && (source.month ?? source.day) !== undefined) {
      term.month ??= source.month;
      // "Dec 10 - Jan 8" runs into the next year.
      const crossesNewYear = ((term.month ?? NaN) - (source.month ?? NaN)) * step < 0;
      const year = axisToYear(yearToAxis(applyEra(source.year, source.era)) + (crossesNewYear ? step : 0));
      term.year = Math.abs(year);
      term.era = year < 0 ? 'BCE' : source.era && 'CE';
    }
  };
  for (let index = terms.length - 1; index >= 0; index--) inferFrom(terms[index], terms[index + 1], -1);
  terms.forEach((term, index) => inferFrom(term, terms[index - 1], 1));
}

function applyEra(year: number, era: Era | undefined): number {
  return era === 'BCE' ? -year : year;
}

function getTermRange({ era, year, decade, century, part = { first: 1, last: 100 } }: DateTerm): DateRange {
  if (year === 0) throw new DateSyntaxError('there is no year 0; 1 BCE is followed by 1 CE');
  if (year !== undefined) return { from: applyEra(year, era), to: applyEra(year, era) };
  if (decade !== undefined) {
    return era === 'BCE' ? { from: -decade - 9, to: -decade } : { from: decade, to: decade + 9 };
  }
  if (century === undefined) throw new DateSyntaxError('a year or century is missing');
  const yearBefore = era === 'BCE' ? -100 * century - 1 : 100 * (century - 1);
  return { from: yearBefore + part.first, to: yearBefore + part.last };
}

function computeRange(terms: readonly DateTerm[]): OpenDateRange {
  const ranges = terms.map(getTermRange);
  for (const { from, to } of ranges) {
    if (from < MIN_YEAR || to > MAX_YEAR) {
      throw new DateSyntaxError(`years run from ${-MIN_YEAR} BCE to ${MAX_YEAR} CE`);
    }
  }
  let rangeCount = 0;
  terms.forEach((term, index) => {
    if (index === 0) return;
    rangeCount = term.link === 'or' ? 0 : rangeCount + Number(term.link === 'range');
    if (rangeCount > 1) throw new DateSyntaxError('a range has only two ends');
    if (term.link === 'or' && term.era) return;
    if (term.link === 'slash' && terms[index - 1].link === 'range' && term.era) return;
    if (ranges[index - 1].from > ranges[index].to || isEarlierInYear(term, terms[index - 1])) {
      throw new DateSyntaxError(`it ends before it begins${term.era ? '' : '; if its years are BCE, add the era'}`);
    }
  });

  const from = Math.min(...ranges.filter((_, index) => terms[index].link !== 'range').map((range) => range.from));
  const to = Math.max(...ranges.filter((_, index) => terms[index + 1]?.link !== 'range').map((range) => range.to));
  const bounds = terms.flatMap(({ bound }) => bound ?? []).join(' ');
  if (bounds === 'after') return { from };
  if (bounds === 'before' && (terms[0].bound || terms.at(-1)?.link !== 'range')) return { to };
  if (['', 'before', 'after before'].includes(bounds)) return { from, to };
  throw new DateSyntaxError('its "before" and "after" do not form one range');
}

function isEarlierInYear(term: DateTerm, other: DateTerm): boolean {
  if (term.year !== other.year || term.era !== other.era || !term.month || !other.month) return false;
  return term.month === other.month ? (term.day ?? Infinity) < (other.day ?? 0) : term.month < other.month;
}
