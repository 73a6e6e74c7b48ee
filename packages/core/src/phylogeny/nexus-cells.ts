/** The cells of a NEXUS MATRIX command (Maddison, Swofford and Maddison 1997), as the FORMAT command defines them. */

import type { CharacterValue } from './character-matrix.js';
import { createSyntaxError, isToken, tokenizeCommands, type Token } from './nexus-tokens.js';

/** The subcommands of DIMENSIONS and FORMAT, by upper-case name. A bare keyword has the value `YES`. */
export type Settings = ReadonlyMap<string, Token>;

export function isEnabled(settings: Settings, name: string): boolean {
  return (settings.get(name)?.text ?? 'NO').toUpperCase() !== 'NO';
}

export interface MatrixRow {
  taxon: string;
  values: CharacterValue[];
}

const CLOSING_BRACKETS = new Map([
  ['(', ')'],
  ['{', '}'],
]);
/** The most symbols that a range in SYMBOLS may span. */
const MAX_RANGE_LENGTH = 256;

export class CellParser {
  private readonly isCaseSensitive: boolean;
  private readonly isContinuous: boolean;
  /** Whether a cell is a whole word. Otherwise each character of a word is a cell. */
  private readonly usesTokens: boolean;
  private readonly missingSymbols: string[];
  private readonly matchSymbol?: string;
  /** In the order that ranges follow: SYMBOLS, then the remaining digits. */
  private readonly symbols: string[];
  private readonly equates: Map<string, CharacterValue> = new Map();

  constructor(
    settings: Settings,
    private readonly source: string,
  ) {
    this.isCaseSensitive = isEnabled(settings, 'RESPECTCASE');
    this.isContinuous = settings.get('DATATYPE')?.text.toUpperCase() === 'CONTINUOUS';
    this.usesTokens = this.isContinuous || isEnabled(settings, 'TOKENS');
    const getSetting = (name: string): string => this.foldCase(settings.get(name)?.text ?? '');
    this.missingSymbols = [getSetting('MISSING') || '?', getSetting('GAP') || '-'];
    this.symbols = [...new Set([...this.parseSymbols(settings.get('SYMBOLS')), ...'0123456789'])];
    this.parseEquates(settings.get('EQUATE'));
    // The standard has no default MATCHCHAR, but DendroPy reads an otherwise undefined period as one.
    const isPeriodDefined = [...this.symbols, ...this.missingSymbols, ...this.equates.keys()].includes('.');
    this.matchSymbol = getSetting('MATCHCHAR') || (isPeriodDefined ? undefined : '.');
  }

  /**
   * Appends the cells that start at `tokens[start]` to `row`, and returns the index of the next token. MATCHCHAR copies
   * from `firstRow`.
   */
  parse(tokens: readonly Token[], start: number, row: MatrixRow, firstRow: MatrixRow): number {
    const { line } = tokens[start];
    const createError = (cell: string, expected: string): Error =>
      createSyntaxError(
        this.source,
        line,
        `character ${row.values.length + 1} of "${row.taxon}" is "${cell.slice(0, 40)}"; expected ${expected}. ` +
          'The row may also be too short',
      );
    const { cells, end } = this.readCells(tokens, start, createError);
    for (const cell of cells) {
      const index = row.values.length;
      if (typeof cell !== 'string') row.values.push(cell);
      else if (cell !== this.matchSymbol) row.values.push(this.parseSymbol(cell, createError));
      else if (index < firstRow.values.length) row.values.push(firstRow.values[index]);
      else throw createError(cell, 'a state, because the first row has no value to match');
    }
    return end;
  }

  /** Reads one word as unparsed cells, or one bracketed group as a parsed set of states. */
  private readCells(
    tokens: readonly Token[],
    start: number,
    createError: ErrorFactory,
  ): { cells: (string | string[])[]; end: number } {
    const closingBracket = tokens[start].quoted ? undefined : CLOSING_BRACKETS.get(tokens[start].text);
    if (!closingBracket) return { cells: this.splitWord(tokens[start]), end: start + 1 };
    let end = start + 1;
    while (end < tokens.length && !isToken(tokens[end], closingBracket)) end++;
    const members = tokens.slice(start + 1, end).flatMap((token) => (isToken(token, ',') ? [] : this.splitWord(token)));
    if (end === tokens.length || members.length === 0) {
      throw createError(tokens[start].text, `states followed by ${closingBracket}`);
    }
    return { cells: [this.parseStateSet(members, createError)], end: end + 1 };
  }

  /** Polymorphism `(01)` and uncertainty `{01}` are both read as the set of states. `0~2` is a range of SYMBOLS. */
  private parseStateSet(members: readonly string[], createError: ErrorFactory): string[] {
    const states = members.flatMap((member, index) => {
      if (member === '~') {
        const [from, to] = [members[index - 1], members[index + 1]].map((bound) => this.symbols.indexOf(bound));
        if (from < 0 || to < from) throw createError(members.join(''), 'a range in the order of SYMBOLS, such as 0~2');
        return this.symbols.slice(from, to);
      }
      const value = this.parseSymbol(member, createError);
      if (!Array.isArray(value)) throw createError(member, 'a discrete state inside brackets');
      return value;
    });
    return [...new Set(states)].sort();
  }

  private parseSymbol(symbol: string, createError: ErrorFactory): CharacterValue {
    if (this.missingSymbols.includes(symbol)) return null;
    if (this.equates.has(symbol)) return this.equates.get(symbol)!;
    if (this.isContinuous) {
      if (symbol.trim() === '' || !Number.isFinite(Number(symbol))) throw createError(symbol, 'a number');
      return Number(symbol);
    }
    if (!this.usesTokens && !this.symbols.includes(symbol)) throw createError(symbol, 'a digit or one of SYMBOLS');
    return [symbol];
  }

  /** Parses `SYMBOLS="0~3 A~D X"`. A range follows code points. */
  private parseSymbols(setting?: Token): string[] {
    if (!setting) return [];
    const characters = [...this.foldCase(setting.text).replace(/\s/g, '')];
    return characters.flatMap((character, index) => {
      if (character !== '~') return [character];
      const [from, to] = [characters[index - 1], characters[index + 1]].map((bound) => bound?.codePointAt(0) ?? NaN);
      if (!(to > from && to - from < MAX_RANGE_LENGTH)) {
        throw createSyntaxError(this.source, setting.line, 'SYMBOLS has an invalid range; expected one such as A~D');
      }
      return Array.from({ length: to - from }, (_, offset) => String.fromCodePoint(from + offset));
    });
  }

  /** Parses `EQUATE="R={01} X=(0~2) N=?"`. */
  private parseEquates(setting?: Token): void {
    if (!setting) return;
    const createError: ErrorFactory = (text, expected) =>
      createSyntaxError(this.source, setting.line, `EQUATE has "${text.slice(0, 40)}"; expected ${expected}`);
    const tokens = tokenizeCommands(setting.text, `${this.source}, EQUATE`).flat();
    for (let start = 0; start < tokens.length;) {
      const { text } = tokens[start];
      if (!isToken(tokens[start + 1], '=') || !tokens[start + 2]) throw createError(text, 'symbol=states');
      const { cells, end } = this.readCells(tokens, start + 2, createError);
      if (cells.length !== 1) throw createError(tokens[start + 2].text, 'one state, or several in brackets');
      const [cell] = cells;
      this.equates.set(this.foldCase(text), typeof cell === 'string' ? this.parseSymbol(cell, createError) : cell);
      start = end;
    }
  }

  private splitWord({ text }: Token): string[] {
    return this.usesTokens ? [this.foldCase(text)] : [...this.foldCase(text)];
  }

  private foldCase(text: string): string {
    return this.isCaseSensitive ? text : text.toUpperCase();
  }
}

type ErrorFactory = (text: string, expected: string) => Error;
