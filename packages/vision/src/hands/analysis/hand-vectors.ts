import { KalamosError } from '@kalamos/core';
import { isArrayLike, splitRows, toArray, transpose, type ArrayInput } from '@kalamos/core/array';
import { describeType } from '@kalamos/core/internal';
import type { CharacterMatrix } from '@kalamos/core/trees';

type Row = ArrayLike<number | null>;

/**
 * One vector per hand: rows by name, as in a model's `embeddings`; a character matrix, as from `readFeatures`; or an
 * array [hands, columns] without names. NaN and null are missing values.
 */
export type HandVectors = Readonly<Record<string, Row>> | CharacterMatrix | readonly Row[] | ArrayInput;

export interface Column {
  name: string;
  /** One value per hand. NaN is missing. */
  values: Float64Array;
}

export interface HandTable {
  /** The name of each row, if the input has names. */
  hands?: string[];
  rowCount: number;
  columns: Column[];
}

export function isCharacterMatrix(vectors: HandVectors): vectors is CharacterMatrix {
  const { taxa, characters } = vectors as CharacterMatrix;
  return Array.isArray(taxa) && Array.isArray(characters) && typeof characters[0] !== 'number';
}

/** Converts and validates the argument `parameter`. */
export function toHandTable(vectors: HandVectors, parameter: string): HandTable {
  if (typeof vectors !== 'object' || vectors === null) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${parameter} must be rows of numbers, by hand or in an array; got ${describeType(vectors)}.`,
    );
  }
  if (isCharacterMatrix(vectors)) {
    return { hands: vectors.taxa, rowCount: vectors.taxa.length, columns: encodeOneHot(vectors) };
  }
  const isShaped = 'shape' in vectors && 'data' in vectors;
  const hands = isShaped || Array.isArray(vectors) ? undefined : Object.keys(vectors);
  const rows = isShaped ? vectors : Object.values(vectors).map(replaceNulls);
  const matrix = toArray(rows as ArrayInput, { name: parameter, dtype: 'float64' });
  if (
    matrix.shape.length !== 2 ||
    matrix.data.length === 0 ||
    matrix.data.some((value) => Math.abs(value) === Infinity)
  ) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${parameter} must have one non-empty row of finite numbers per hand; got the shape [${matrix.shape.join(', ')}].`,
    );
  }
  const columns = splitRows(transpose(matrix)).map((values, index) => ({ name: String(index), values }));
  return { hands, rowCount: matrix.shape[0], columns };
}

function replaceNulls(row: unknown): unknown {
  return isArrayLike(row) ? Array.from(row, (value) => (value === null ? NaN : value)) : row;
}

/** One column per state, or a single column for a binary character. A polymorphic cell splits its 1 among its states. */
function encodeOneHot({ taxa, characters }: CharacterMatrix): Column[] {
  return characters.flatMap(({ name, values }) => {
    if (values.length !== taxa.length) {
      throw new KalamosError(
        'INVALID_INPUT',
        `The character "${name}" has ${values.length} values for ${taxa.length} taxa.`,
      );
    }
    const states = [...new Set(values.flatMap((value) => (Array.isArray(value) ? value : [])))].sort();
    if (states.length === 0) {
      return [{ name, values: Float64Array.from(values, (value) => (value as number | null) ?? NaN) }];
    }
    return states.slice(states.length === 2 ? 1 : 0).map((state) => ({
      name: `${name}: ${state}`,
      values: Float64Array.from(values, (value) =>
        Array.isArray(value) ? Number(value.includes(state)) / value.length : NaN,
      ),
    }));
  });
}

export function dropMissing(values: Float64Array): Float64Array {
  return values.filter((value) => !Number.isNaN(value));
}
