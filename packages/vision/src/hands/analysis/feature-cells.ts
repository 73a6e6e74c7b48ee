import { KalamosError } from '@kalamos/core';
import type { CharacterValue } from '@kalamos/core/trees';
import { isUnknownValue } from '../glyphs/read-glyphs.js';

/** A spreadsheet's error value, or the date to which it has converted states such as `1/2`. */
const SPREADSHEET_ARTIFACT = /^(?:#\p{L}|\d+[-. ]+\p{L}{3}|\p{L}{3}-\d\d$|\d{4}-\d\d-\d\d|\d+[/.]\d+[/.]\d{4})/u;

/**
 * Infers from all of a column's cells whether it is continuous or discrete, and returns the parser of one cell. A
 * non-numeric cell in a continuous column is an error: as a discrete column, each value would become its own feature.
 */
export function createCellParser(
  column: readonly string[],
  isDeclaredNumeric: boolean,
): (cell: string) => CharacterValue {
  const cells = column.map(normalizeCell).filter((cell) => !isMissingCell(cell));
  // 1,250 has a decimal comma, unless the column also has a value such as 1.5 or 980.
  const isCommaGrouping = cells.some((cell) => /^[-+]?(?:\d*\.\d+|\d{3})$/.test(cell));
  const numbers = cells.map((cell) => parseNumber(cell, isCommaGrouping)).filter((value) => !Number.isNaN(value));
  const measurements = numbers.filter((value) => !isStateCode(String(value)));
  const hasStateCodes = measurements.length < numbers.length;
  const isContinuous =
    isDeclaredNumeric ||
    measurements.some((value) => !Number.isInteger(value)) ||
    (measurements.length > 0 && (numbers.length === cells.length || measurements.length > cells.length / 2));

  return (rawCell) => {
    const cell = normalizeCell(rawCell);
    if (isMissingCell(cell)) return null;
    const createError = (expected: string): KalamosError =>
      new KalamosError('INVALID_INPUT', `The cell is "${rawCell}"; expected ${expected}.`);
    if (isContinuous) {
      const value = parseNumber(cell, isCommaGrouping);
      if (Number.isNaN(value)) throw createError('a number, because the column is continuous');
      return value;
    }
    if (hasStateCodes && SPREADSHEET_ARTIFACT.test(cell)) {
      throw createError('a state. Write two states as 1&2, which spreadsheets do not convert to a date');
    }
    if (/^\d\?$/.test(cell)) throw createError('a state, or ? alone');
    return parseStates(cell);
  };
}

function normalizeCell(cell: string): string {
  return cell.normalize('NFKC').replace('−', '-');
}

/** Accepts a decimal point or comma, and any common thousands separator. Returns NaN for other text. */
function parseNumber(cell: string, isCommaGrouping: boolean): number {
  const separator = /^[-+]?[1-9]\d{0,2}([ '’,.])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(cell)?.[1];
  const isDecimal = /^[-+]?\d+[.,]\d{3}$/.test(cell) && !(separator === ',' && isCommaGrouping);
  const literal = (separator && !isDecimal ? cell.replaceAll(separator, '') : cell).replace(',', '.');
  return /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?$/i.test(literal) ? Number(literal) : NaN;
}

/** "none" is a state, as in "serif: none". */
function isMissingCell(cell: string): boolean {
  return isUnknownValue(cell) && !/^none$/i.test(cell);
}

/** One digit, or `1.0`, which pandas writes for an integer column with missing values. */
function isStateCode(cell: string): boolean {
  return /^\d(?:[.,]0+)?$/.test(cell);
}

function parseStates(cell: string): string[] {
  const bracketed = /^[({](.+)[)}]$/.exec(cell)?.[1];
  const parts =
    bracketed && /^\d[\d ,]*$/.test(bracketed) ? bracketed.match(/\d/g)! : (bracketed ?? cell).split(/[/&|]/);
  const states = parts.map((part) => part.trim().toLowerCase().replace(/\.$/, '')).filter((state) => state !== '');
  return [
    ...new Set((states.length > 0 ? states : [cell]).map((state) => (isStateCode(state) ? state[0] : state))),
  ].sort();
}
