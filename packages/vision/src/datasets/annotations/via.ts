// The VGG Image Annotator, versions 1 and 2: CSV and JSON exports, and project files.
import { dirname } from 'node:path';
import { KalamosError } from '@kalamos/core';
import type { ReadWarning } from '@kalamos/core/internal';
import { findColumn, requireColumn, type Table } from '@kalamos/core/tables';
import { z } from 'zod';
import { computeBoundingBox, type Box } from '../../images/image.js';
import { createSkipWarning, tabulateAttributes, type Annotations, type AttributeRecord } from './annotations.js';

export const VIA_COLUMNS = ['region_shape_attributes', 'region_attributes', 'file_attributes'] as const;

const ATTRIBUTES = z.record(z.string(), z.unknown()).default({});
const REGION = z.object({ shape_attributes: z.unknown(), region_attributes: ATTRIBUTES });
const FILES = z.record(
  z.string(),
  z.object({
    filename: z.string(),
    file_attributes: ATTRIBUTES,
    // Version 1 keys the regions by their index.
    regions: z.union([z.array(REGION), z.record(z.string(), REGION).transform((regions) => Object.values(regions))]),
  }),
);

const SHAPE = z.discriminatedUnion('name', [
  z.object({ name: z.literal('rect'), x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  z.object({ name: z.literal('circle'), cx: z.number(), cy: z.number(), r: z.number() }),
  z.object({
    name: z.literal('ellipse'),
    cx: z.number(),
    cy: z.number(),
    rx: z.number(),
    ry: z.number(),
    theta: z.number().default(0),
  }),
  z.object({
    name: z.enum(['polygon', 'polyline']),
    all_points_x: z.array(z.number()),
    all_points_y: z.array(z.number()),
  }),
]);

interface ViaRegion extends z.output<typeof REGION> {
  location: string;
  filename: string;
  file_attributes: Record<string, unknown>;
}

function computeShapeBox(shape: z.output<typeof SHAPE>): Box {
  if (shape.name === 'rect') return { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
  if ('all_points_x' in shape)
    return computeBoundingBox(shape.all_points_x.map((x, index) => ({ x, y: shape.all_points_y[index] })));
  const { rx, ry, theta } = shape.name === 'circle' ? { rx: shape.r, ry: shape.r, theta: 0 } : shape;
  const [cos, sin] = [Math.cos(theta), Math.sin(theta)];
  const [halfWidth, halfHeight] = [Math.hypot(rx * cos, ry * sin), Math.hypot(rx * sin, ry * cos)];
  return { x: shape.cx - halfWidth, y: shape.cy - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
}

/** Region and file attributes become columns. A sole region attribute is also the column `label`, whatever its name. */
function convertRegions(regions: readonly ViaRegion[], path: string, warnings: ReadWarning[]): Annotations {
  const attributeNames = [...new Set(regions.flatMap((region) => Object.keys(region.region_attributes)))];
  const labelAttribute =
    attributeNames.length === 1 && !/^label$/i.test(attributeNames[0]) ? attributeNames[0] : undefined;
  const records: AttributeRecord[] = [];
  for (const { location, filename, ...region } of regions) {
    const shape = SHAPE.safeParse(region.shape_attributes);
    if (!shape.success) {
      warnings.push(createSkipWarning(path, location, 'the shape is not a rect, circle, ellipse, polygon or polyline'));
      continue;
    }
    const attributes = { ...region.file_attributes, ...region.region_attributes };
    if (labelAttribute) attributes.label = attributes[labelAttribute];
    records.push({ location, file: filename, region: { box: computeShapeBox(shape.data) }, attributes });
  }
  return { path, directory: dirname(path), hasFiles: true, ...tabulateAttributes(records), warnings };
}

/** Returns `undefined` if `json` is neither an export nor a project. */
export function parseViaJson(json: unknown, path: string): Annotations | undefined {
  const files = FILES.safeParse(json instanceof Object && '_via_img_metadata' in json ? json._via_img_metadata : json);
  if (!files.success) return undefined;
  const regions = Object.values(files.data).flatMap(({ regions: fileRegions, ...file }) =>
    fileRegions.map((region, index) => ({ ...file, ...region, location: `${file.filename}, regions[${index}]` })),
  );
  return convertRegions(regions, path, []);
}

export function isViaTable(table: Table): boolean {
  return findColumn(table, [VIA_COLUMNS[0]]) !== undefined;
}

export function parseViaTable(table: Table): Annotations {
  const fileColumn = requireColumn(table, ['filename']);
  const jsonColumns = VIA_COLUMNS.map((name) => findColumn(table, [name]));
  const regions = table.rows.map(({ number, cells }): ViaRegion => {
    const [shape, regionAttributes, fileAttributes] = jsonColumns.map((column) => {
      if (column === undefined || cells[column] === '') return {};
      try {
        return ATTRIBUTES.parse(JSON.parse(cells[column]));
      } catch (cause) {
        const message = `${table.path}, row ${number}: ${table.columns[column]} is not a JSON object: ${cells[column].slice(0, 80)}`;
        throw new KalamosError('INVALID_INPUT', message, { cause });
      }
    });
    return {
      location: `row ${number}`,
      filename: cells[fileColumn],
      shape_attributes: shape,
      region_attributes: regionAttributes,
      file_attributes: fileAttributes,
    };
  });
  return convertRegions(regions, table.path, table.warnings);
}
