import { ERA_PATTERNS, type Era } from './eras.js';
import { DateSyntaxError, UnrecognizedDateError } from './errors.js';
import { matchWord } from './patterns.js';

export type DateToken =
  | { kind: 'number'; value: number; digitCount: number; isOrdinal: boolean; sign?: Era }
  | { kind: 'day'; year: number; month: number; day?: number; sign?: Era }
  | { kind: 'month' | 'century' | 'decade'; value: number }
  /** A part of a century: its years `first` to `last`, counted chronologically from 1 to 100. */
  | { kind: 'part'; first: number; last: number }
  | { kind: 'era'; era: Era }
  | { kind: 'centuryWord' | 'after' | 'before' | 'between' | 'range' | 'slash' | 'or' | 'remark' };

/** Returns the token for a match, or `undefined` to skip the matched text. */
type TokenFactory = (match: RegExpExecArray) => DateToken | undefined;
type Rule = [pattern: string, createToken: TokenFactory];

const ROMAN_NUMERALS = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');
const ORDINALS = [
  'first|erste[ns]?',
  'second|zweite[ns]?',
  'third|dritte[ns]?',
  'fourth|vierte[ns]?',
  ...'fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth'.split(' '),
];
const MONTHS = [
  'jan(?:uary?)?',
  'feb(?:r|ruary?)?',
  'mar(?:ch|z)?|maerz',
  'apr(?:il)?',
  'ma[iy]',
  'jun[ei]?',
  'jul[iy]?',
  'aug(?:ust)?',
  'sep(?:t|tember)?',
  'o[ck]t(?:ober)?',
  'nov(?:ember)?',
  'de[cz](?:ember)?',
];

const { BCE, CE } = ERA_PATTERNS;
const APPROXIMATION = 'circa|ca|about|around|approx|um|etwa|probably|perhaps|possibly|wohl';
const UNCERTAINTY = '(?:jahr|monat|tag|und|,| )*unsicher|uncertain';
/** Captures a hyphen as a minus sign, unless it follows a date and so marks a range. */
const MINUS = `((?<=^|[-/~] ?|\\b(?:to|until|bis|or|oder|and|und|from|between|after|before|nach|vor|${APPROXIMATION})\\.? |^c\\.? )-)?`;

const parseOrdinal = (text: string): number =>
  parseInt(text) || ORDINALS.findIndex((pattern) => new RegExp(`^(?:${pattern})$`).test(text)) + 1;
const parseSign = (minus: string | undefined): Era | undefined => (minus ? 'BCE' : undefined);
const emit =
  (value?: DateToken): TokenFactory =>
  () =>
    value;
const emitPart = (first: number, last: number): TokenFactory => emit({ kind: 'part', first, last });

function createFractionToken([, ordinal, unit]: RegExpExecArray): DateToken {
  const partCount = /^h/.test(unit) ? 2 : /^(?:third|drittel)/.test(unit) ? 3 : 4;
  const partNumber = /^l/.test(ordinal) ? partCount : parseOrdinal(ordinal);
  if (partNumber > partCount) throw new DateSyntaxError(`a century has no "${ordinal} ${unit}"`);
  return {
    kind: 'part',
    first: Math.round((100 * (partNumber - 1)) / partCount) + 1,
    last: Math.round((100 * partNumber) / partCount),
  };
}

function createDayToken(year: string, month: string, day: string | undefined, minus?: string): DateToken {
  // In 1/31/209 the month comes first. Only the year is kept, so the ambiguity of 1/2/209 is harmless.
  if (Number(month) > 12 && day) [month, day] = [day, month];
  return { kind: 'day', year: +year, month: +month, day: day ? +day : undefined, sign: parseSign(minus) };
}

function reject(reason: string): TokenFactory {
  return () => {
    throw new DateSyntaxError(reason);
  };
}

/** At each position in the text, the first rule that matches applies. */
const createRules = (): Rule[] => [
  [`[ ,?~]+|${matchWord(UNCERTAINTY)}`, emit()],
  [BCE, emit({ kind: 'era', era: 'BCE' })],
  [CE, emit({ kind: 'era', era: 'CE' })],
  [
    `${MINUS}(\\d{3,4})([-/])(\\d\\d)\\3(\\d\\d)(?!\\d)`,
    ([, minus, year, , month, day]) => createDayToken(year, month, day, minus),
  ],
  [`${MINUS}(0\\d{3})-(\\d\\d)(?!\\d)`, ([, minus, year, month]) => createDayToken(year, month, undefined, minus)],
  ['\\d\\d?/\\d\\d?/\\d\\d?(?!\\d)', reject('it could be one day or three years; name the month, or use "or"')],
  ['(\\d\\d?)([./]) ?(\\d\\d?)\\2 ?(\\d{1,4})(?!\\d)', ([, day, , month, year]) => createDayToken(year, month, day)],
  [
    `([1-4](?:\\.|st|nd|rd|th)|${ORDINALS.slice(0, 4).join('|')}|last|letzte[ns]?) ?` +
      matchWord('(half|halfte|haelfte|third|drittel|quarter|viertel)'),
    createFractionToken,
  ],
  [`${matchWord('early|beginning|start|anfang|fruhe[sn]?')}(?:-(?=\\d))?`, emitPart(1, 25)],
  [`${matchWord('middle|mid|mitte')}(?:-(?!late))?`, emitPart(26, 75)],
  [`${matchWord('late|end|ende|spate[sn]?')}(?:-(?=\\d))?`, emitPart(76, 100)],
  ["(\\d{0,2}[1-9]0)'?s(?!\\p{L})", ([, value]) => ({ kind: 'decade', value: +value })],
  [
    `${MINUS}(\\d+)(?:\\.0+(?!\\d)|(\\.|(?:st|nd|rd|th)(?!\\p{L})))?`,
    ([, minus, digits, suffix]) => ({
      kind: 'number',
      value: +digits,
      digitCount: digits.length,
      isOrdinal: suffix !== undefined && +digits <= 31,
      sign: parseSign(minus),
    }),
  ],
  [
    matchWord(`(${ORDINALS.join('|')})`),
    ([, name]) => ({ kind: 'number', value: parseOrdinal(name), digitCount: 1, isOrdinal: true }),
  ],
  ...MONTHS.map((names, index): Rule => [matchWord(names), emit({ kind: 'month', value: index + 1 })]),
  [
    matchWord(`(${ROMAN_NUMERALS.join('|')})`),
    ([, numeral]) => ({ kind: 'century', value: ROMAN_NUMERALS.indexOf(numeral) + 1 }),
  ],
  ['c(\\d)(?!\\d)(?:st|nd|rd|th)?', ([, value]) => ({ kind: 'century', value: +value })],
  [`-?${matchWord('century|centuries|cent|cc|jh|jhd?t?|jahrhunderts?|saec|sec|s')}`, emit({ kind: 'centuryWord' })],
  // "c." is "century" after a number and "circa" elsewhere.
  [
    `(?<=(?:\\d(?:st|nd|rd|th)?|\\b(?:[ivx]+|${ORDINALS.join('|')}))\\.? ?)${matchWord('c')}`,
    emit({ kind: 'centuryWord' }),
  ],
  [matchWord('or later|oder spater|after|not before|nach|nicht vor|post'), emit({ kind: 'after' })],
  [matchWord('or earlier|oder fruher|before|not after|vor|nicht nach|ante'), emit({ kind: 'before' })],
  [matchWord('between|from|zwischen|von'), emit({ kind: 'between' })],
  [`-(?:-(?!\\d))?|${matchWord('to|until|bis|and|und')}`, emit({ kind: 'range' })],
  ['/', emit({ kind: 'slash' })],
  [matchWord('or|oder'), emit({ kind: 'or' })],
  [matchWord(`${APPROXIMATION}|c|of|the|des`), emit()],
  [`\\((?:\\?|${UNCERTAINTY})\\)|[([](?=${BCE}|${CE})|(?<=${BCE}|${CE})[)\\]]`, emit()],
  [
    `${matchWord('roman|ptolemaic|byzantine')}|\\(ca?\\.? ?\\d+\\)|[([](?![^)\\]]*\\b(?:${BCE}|${CE}))[^\\d)\\]]*[)\\]]`,
    emit({ kind: 'remark' }),
  ],
];

let compiledRules: [RegExp, TokenFactory][] | undefined;

/** Tokenizes a normalized date. An unknown word is an error, because it might name an era or another calendar. */
export function tokenizeDate(text: string): DateToken[] {
  compiledRules ??= createRules().map(([pattern, createToken]) => [new RegExp(pattern, 'uy'), createToken]);
  const tokens: DateToken[] = [];
  let position = 0;
  nextToken: while (position < text.length) {
    for (const [pattern, createToken] of compiledRules) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      const token = createToken(match);
      if (token) tokens.push(token);
      position = pattern.lastIndex;
      continue nextToken;
    }
    throw new UnrecognizedDateError(
      `"${text.slice(position).split(' ')[0]}" is not understood; ` +
        'expected a date such as "209", "250-200 BCE", "23 Jan 209" or "2nd c. CE"',
    );
  }
  return tokens;
}
