import {
  axisToYear,
  hasBound,
  parseDate,
  spanDateRanges,
  validateDateRange,
  type OpenDateRange,
} from '../../dates/index.js';
import { KalamosError } from '../../error.js';
import { findDescendants, hasAncestor, type XmlElement } from '../xml/index.js';
import { formatLocation, type TeiContext } from './context.js';
import { findHeaderElements, getFieldText } from './header.js';

const BOUND_ATTRIBUTES = { from: ['notBefore', 'from', 'when'], to: ['notAfter', 'to', 'when'] };

/** The elements that give the date of origin: `origDate`, or else a `date` in `origin`, or else a dated `origin`. */
export function findOriginDates(root: XmlElement): XmlElement[] {
  const origDates = findHeaderElements(root, 'origDate');
  if (origDates.length > 0) return origDates;
  return findHeaderElements(root, 'origin').flatMap((origin) => {
    if ([...origin.attributes].some(({ name }) => /^(?:when|notBefore|notAfter|from|to)\b/.test(name))) return origin;
    return findDescendants(origin, 'date').filter((date) => !hasAncestor(date, 'bibl') && !hasAncestor(date, 'note'));
  });
}

/** The range that spans the alternative dates in `elements`. If one is unreadable, it warns and returns `undefined`. */
export function readOriginDate(elements: readonly XmlElement[], context: TeiContext): OpenDateRange | undefined {
  const alternatives: OpenDateRange[] = [];
  for (const element of elements) {
    try {
      alternatives.push(parseDateElement(element));
    } catch (error) {
      if (!(error instanceof KalamosError)) throw error;
      context.warnings.push({ location: formatLocation(context, element), message: `Left undated. ${error.message}` });
      return undefined;
    }
  }
  return spanDateRanges(alternatives);
}

/** Reads the attributes of `att.datable`, or else the element's text. */
function parseDateElement(element: XmlElement): OpenDateRange {
  const text = getFieldText(element) ?? '';
  const isJulianOrGregorian = /^$|julian|gregorian/i.test(element.getAttribute('datingMethod') ?? '');
  const suffixes = isJulianOrGregorian ? ['', '-iso', '-custom'] : ['', '-iso'];
  const readBound = (bound: 'from' | 'to'): number | undefined => {
    for (const name of BOUND_ATTRIBUTES[bound].flatMap((base) => suffixes.map((suffix) => base + suffix))) {
      const value = element.getAttribute(name)?.trim();
      if (value) return name.endsWith('-iso') ? parseIsoYear(value, bound) : parseW3cYear(value);
    }
    return undefined;
  };
  const date = validateDateRange({ from: readBound('from'), to: readBound('to') });

  if (!hasBound(date)) {
    if (!isJulianOrGregorian) throw new KalamosError('INVALID_DATE', `The date "${text}" is in another calendar.`);
    return text ? parseDate(text, { open: true }) : {};
  }
  if ((date.from ?? date.to)! > 0 && startsBce(text)) {
    throw new KalamosError('INVALID_DATE', `The date "${text}" is BCE, but its attributes lack the minus.`);
  }
  return date;
}

/** XML Schema 1.0 has no year 0: `-0005` is 5 BCE. */
function parseW3cYear(value: string): number {
  return parseDate(value.replace(/^(-?\d+)-\d\d.*/, '$1')).from;
}

/** ISO 8601 counts 1 BCE as year 0, so `-0005` is 6 BCE. `start/end` is an interval. */
function parseIsoYear(value: string, bound: 'from' | 'to'): number {
  const year = /^[+-]?\d{4}(?=$|-|\d{4}(?!\d))/.exec(value.split('/').at(bound === 'from' ? 0 : -1)!)?.[0];
  if (!year)
    throw new KalamosError('INVALID_DATE', `"${value.slice(0, 80)}" is not an ISO 8601 date with a full year.`);
  return axisToYear(Number(year));
}

function startsBce(text: string): boolean {
  try {
    const { from, to } = parseDate(text, { open: true });
    return (from ?? to ?? 0) < 0;
  } catch {
    return false; // Beside attributes, the text can be any prose.
  }
}
