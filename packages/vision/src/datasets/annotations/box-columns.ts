import { KalamosError } from '@kalamos/core';
import { findColumn, isMissing, type TableHeader, type TableRow } from '@kalamos/core/tables';
import type { AnnotationOptions, Region } from './annotations.js';

/** The column names for one axis, in order of precedence. */
function listAxisNames(
  axis: string,
  start: string,
  end: string,
  length: string,
): Record<'start' | 'center' | 'end' | 'length', string[]> {
  return {
    // In ImageJ's results BX and BY are the corner, while X and Y are the centroid.
    start: [`b${axis}`, `bbox_${axis}`, start, `${axis}Min`, `${axis}0`, `${axis}1`],
    center: [`${axis}Center`, `${axis}Centre`, `center_${axis}`, `centre_${axis}`, `c${axis}`, `${axis}c`],
    end: [end, `${axis}Max`, `${axis}2`, `${axis}1`],
    length: [`bbox_${length}`, length[0], length],
  };
}

const AXIS_NAMES = {
  x: listAxisNames('x', 'left', 'right', 'width'),
  y: listAxisNames('y', 'top', 'bottom', 'height'),
};

export const BOX_COLUMNS: readonly string[] = [
  'x',
  'y',
  ...Object.values(AXIS_NAMES).flatMap((names) => Object.values(names).flat()),
];

/** The two columns that give the extent of a box on one axis. */
interface AxisColumns {
  position: number;
  extent: number;
  /** What `position` holds. A column named only x or y does not say. */
  anchor: 'start' | 'center' | 'unspecified';
  /** Whether `extent` holds the far edge instead of the length. */
  hasEnd: boolean;
}

export type BoxColumns = readonly [x: AxisColumns, y: AxisColumns];

function findAxisColumns(table: TableHeader, axis: 'x' | 'y'): AxisColumns | undefined {
  const names = AXIS_NAMES[axis];
  const [start, center, end, length, bare] = [names.start, names.center, names.end, names.length, [axis]].map(
    (candidates) => findColumn(table, candidates),
  );
  // Edges take precedence, because a width beside them may be that of the photograph.
  const edge = start === end ? bare : (start ?? bare);
  if (edge !== undefined && end !== undefined) return { position: edge, extent: end, anchor: 'start', hasEnd: true };
  const position = start ?? center ?? bare;
  if (position === undefined || length === undefined) return undefined;
  const anchor = position === start ? 'start' : position === center ? 'center' : 'unspecified';
  return { position, extent: length, anchor, hasEnd: false };
}

export function findBoxColumns(table: TableHeader): BoxColumns | undefined {
  const [x, y] = [findAxisColumns(table, 'x'), findAxisColumns(table, 'y')];
  return x && y && [x, y];
}

export function listColumnIndices(boxColumns: BoxColumns): number[] {
  return boxColumns.flatMap(({ position, extent }) => [position, extent]);
}

/** Returns NaN unless the cell is an unambiguous number. In 1,263 the comma may separate thousands or decimals. */
export function parseCoordinate(cell: string): number {
  const isNumber = /^[-+]?(?:\d+(?:\.\d*|,\d\d?|,\d{4,})?|0,\d{3}|\.\d+)(?:e[-+]?\d+)?$/i.test(cell);
  return isNumber ? Number(cell.replace(',', '.')) : NaN;
}

/** Returns the region of each row, or `undefined` for a row whose box cells are all empty. */
export function readRegions(
  table: TableHeader,
  rows: readonly TableRow[],
  boxColumns: BoxColumns,
  { boxFormat }: AnnotationOptions,
): (Region | undefined)[] {
  const indices = listColumnIndices(boxColumns);
  const coordinates = rows.map(({ number, cells }) => {
    if (indices.every((index) => isMissing(cells[index]))) return undefined;
    return indices.map((index) => {
      const value = parseCoordinate(cells[index]);
      if (!Number.isNaN(value)) return value;
      const message = `${table.path}, row ${number}: ${table.columns[index]} is "${cells[index]}"; expected a number such as 1263 or 12.5.`;
      throw new KalamosError('INVALID_INPUT', message);
    });
  });
  const extents = coordinates.flatMap((values) => (values ? [values[1], values[3]] : []));
  const isNormalized = extents.every((extent) => extent < 2) && !extents.every(Number.isInteger);
  if (isNormalized && !boxFormat && boxColumns[0].anchor === 'unspecified') {
    throw new KalamosError(
      'INVALID_INPUT',
      `${table.path} gives boxes as fractions of the image, where x and y may be the center (as in YOLO) or the top left ` +
        "corner. Pass { boxFormat: 'cxcywh' } or { boxFormat: 'xywh' }.",
    );
  }
  return coordinates.map((values) => {
    if (!values) return undefined;
    const [[x, width], [y, height]] = boxColumns.map(({ anchor, hasEnd }, axis) => {
      const [position, extent] = [values[2 * axis], values[2 * axis + 1]];
      if (hasEnd) return [position, extent - position];
      const isCenter = anchor === 'center' || (anchor === 'unspecified' && boxFormat === 'cxcywh');
      return [isCenter ? position - extent / 2 : position, extent];
    });
    return { box: { x, y, width, height }, frame: isNormalized ? 'normalized' : undefined };
  });
}
