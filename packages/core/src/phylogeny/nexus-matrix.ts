import { KalamosError } from '../error.js';
import { attachWarnings, describeType, type ReadWarning, type WithWarnings } from '../internal/index.js';
import { readText } from '../io/files/index.js';
import type { CharacterMatrix } from './character-matrix.js';
import { CellParser, isEnabled, type MatrixRow, type Settings } from './nexus-cells.js';
import { createSyntaxError, getName, isToken, tokenizeCommands, type Token } from './nexus-tokens.js';

const MAX_BYTES = 2 ** 24;
const MATRIX_BLOCKS = ['TAXA', 'DATA', 'CHARACTERS'];
const DATA_TYPES = ['STANDARD', 'RESTRICTION', 'CONTINUOUS'];

/** Reads the first DATA or CHARACTERS block of a NEXUS file: standard or continuous characters, interleaved or not. */
export async function readNexusMatrix(path: string): Promise<WithWarnings<CharacterMatrix>> {
  return parseNexusMatrix(await readText(path, { maxBytes: MAX_BYTES }), path);
}

/** `source` names the text in error messages and warnings. */
export function parseNexusMatrix(text: string, source: string = 'NEXUS text'): WithWarnings<CharacterMatrix> {
  if (typeof text !== 'string') {
    throw new KalamosError('INVALID_INPUT', `text must be a string; got ${describeType(text)}.`);
  }
  const settings = new Map<string, Token>();
  const characterNames = new Map<number, string>();
  const warnings: ReadWarning[] = [];
  let matrix: CharacterMatrix | undefined;
  let isInMatrixBlock = false;
  for (const tokens of tokenizeCommands(text.normalize('NFC'), source)) {
    const [command, ...operands] = isToken(tokens[0], '#NEXUS') ? tokens.slice(1) : tokens;
    if (isToken(command, 'BEGIN')) {
      isInMatrixBlock = MATRIX_BLOCKS.some((name) => isToken(operands[0], name));
    } else if (!isInMatrixBlock) {
      continue;
    } else if (isToken(command, 'DIMENSIONS') || isToken(command, 'FORMAT')) {
      parseSettings(operands, settings);
    } else if (isToken(command, 'CHARLABELS')) {
      operands.forEach((token, index) => characterNames.set(index, getName(token)));
    } else if (isToken(command, 'CHARSTATELABELS')) {
      parseCharacterNames(operands, characterNames);
    } else if (isToken(command, 'MATRIX') && matrix) {
      warnings.push({ location: `${source}, line ${command.line}`, message: 'Skipped a MATRIX after the first.' });
    } else if (isToken(command, 'MATRIX')) {
      const rows = parseRows(command, operands, settings, source);
      const characters = rows[0].values.map((_, index) => ({
        name: characterNames.get(index) || `character ${index + 1}`,
        values: rows.map(({ values }) => values[index]),
      }));
      matrix = { taxa: rows.map(({ taxon }) => taxon), characters };
    }
  }
  if (!matrix) throw new KalamosError('INVALID_INPUT', `${source} has no DATA or CHARACTERS block with a MATRIX.`);
  return attachWarnings(matrix, warnings);
}

/** Parses `KEY=value` and bare `KEY` subcommands. Repeated EQUATE lists accumulate. */
function parseSettings(tokens: readonly Token[], settings: Map<string, Token>): void {
  for (let index = 0; index < tokens.length; index++) {
    const key = tokens[index];
    const name = key.text.toUpperCase();
    const value = isToken(tokens[index + 1], '=') ? (tokens[(index += 2)]?.text ?? '') : 'YES';
    const previous = name === 'EQUATE' ? settings.get(name) : undefined;
    settings.set(name, { ...key, text: previous ? `${previous.text} ${value}` : value });
  }
}

/** Parses `1 name / state state, 2 name, …`. State names are not retained. */
function parseCharacterNames(tokens: readonly Token[], names: Map<number, string>): void {
  tokens.forEach((token, index) => {
    const name = tokens[index + 1];
    const startsEntry = index === 0 || isToken(tokens[index - 1], ',');
    if (startsEntry && name && !isToken(name, '/') && !isToken(name, ',')) {
      names.set(Number(token.text) - 1, getName(name));
    }
  });
}

function parseRows(command: Token, tokens: readonly Token[], settings: Settings, source: string): MatrixRow[] {
  const createError = (message: string, { line }: Token = command): Error => createSyntaxError(source, line, message);
  const characterCount = Number(settings.get('NCHAR')?.text);
  if (!(Number.isInteger(characterCount) && characterCount > 0)) {
    throw createError('MATRIX must be preceded by DIMENSIONS NCHAR=n');
  }
  const dataType = settings.get('DATATYPE')?.text.toUpperCase() ?? 'STANDARD';
  if (!DATA_TYPES.includes(dataType)) throw createError(`DATATYPE is ${dataType}; expected STANDARD or CONTINUOUS`);
  const unsupported = ['TRANSPOSE', 'NOLABELS'].find((name) => isEnabled(settings, name));
  if (unsupported) throw createError(`FORMAT ${unsupported} is not supported; export the matrix without it`);

  const isInterleaved = isEnabled(settings, 'INTERLEAVE');
  const parser = new CellParser(settings, source);
  const rowsByTaxon = new Map<string, MatrixRow>();
  let firstRow: MatrixRow | undefined;
  for (let index = 0; index < tokens.length;) {
    const label = tokens[index++];
    const taxon = getName(label);
    if (rowsByTaxon.has(taxon) && !isInterleaved) {
      throw createError(`"${taxon}" has a second row, but FORMAT does not declare INTERLEAVE`, label);
    }
    const row = rowsByTaxon.getOrInsert(taxon, { taxon, values: [] });
    firstRow ??= row;
    // An interleaved row ends with its line. Any other row may span lines.
    const hasMoreCells = (): boolean =>
      isInterleaved ? tokens[index].line === label.line : row.values.length < characterCount;
    while (index < tokens.length && hasMoreCells()) index = parser.parse(tokens, index, row, firstRow);
    if (row.values.length > characterCount) {
      throw createError(`"${taxon}" has ${row.values.length} or more characters; NCHAR is ${characterCount}`, label);
    }
  }

  const rows = [...rowsByTaxon.values()];
  const shortRow = rows.find(({ values }) => values.length < characterCount);
  if (shortRow) {
    throw createError(`"${shortRow.taxon}" has ${shortRow.values.length} characters; NCHAR is ${characterCount}`);
  }
  const taxonCount = Number(settings.get('NTAX')?.text ?? Math.max(1, rows.length));
  if (rows.length !== taxonCount || rows.length === 0) {
    throw createError(`MATRIX has ${rows.length} rows; NTAX is ${taxonCount}`);
  }
  return rows;
}
