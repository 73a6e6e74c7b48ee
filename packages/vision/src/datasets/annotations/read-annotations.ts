import { dirname } from 'node:path';
import { getErrorMessage, KalamosError } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { isDirectory } from '../file-system.js';
import { createSkipWarning, type AnnotationOptions, type Annotations, type Region } from './annotations.js';
import { isCoco, parseCoco } from './coco.js';
import { readAnnotationTable } from './table.js';
import { parseViaJson } from './via.js';
import { readYoloDataset, readYoloFile } from './yolo.js';

const TABLE_ONLY_OPTIONS = ['image', 'boxes', 'boxFormat', 'sheet', 'delimiter', 'headerRow'] as const;

async function readJsonAnnotations(path: string): Promise<Annotations> {
  const text = await readText(path);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new KalamosError('INVALID_INPUT', `${path} is not valid JSON: ${getErrorMessage(cause)}`, { cause });
  }
  const annotations = isCoco(json) ? parseCoco(json, path) : parseViaJson(json, path);
  if (annotations) return annotations;
  throw new KalamosError(
    'INVALID_INPUT',
    `${path} is neither COCO JSON (with "images" and "annotations") nor an export of VIA 1 or 2.`,
  );
}

/** Returns `undefined` for a table. */
async function readNonTabular(path: string): Promise<Annotations | undefined> {
  if (await isDirectory(path)) return readYoloDataset(path);
  if (/\.ya?ml$/i.test(path)) return readYoloDataset(dirname(path), path);
  if (/\.json(?:\.gz)?$/i.test(path)) return readJsonAnnotations(path);
  return /\.txt$/i.test(path) ? readYoloFile(path) : undefined;
}

/** Describes a defect that does not depend on the image file, if the region has one. */
function findRegionDefect({ box, frame }: Region): string | undefined {
  if (!(box.width > 0 && box.height > 0)) return `the box has no area (${box.width} × ${box.height})`;
  const size = frame === 'normalized' ? { width: 1, height: 1 } : frame;
  const isOutside =
    size && (box.x >= size.width || box.y >= size.height || box.x + box.width <= 0 || box.y + box.height <= 0);
  return isOutside ? 'the box lies outside the image' : undefined;
}

/**
 * Reads a table, COCO or VIA JSON, or YOLO labels. `knownColumns` are the column names that the caller will look up;
 * they help to locate the header of a table. Records that are skipped are listed in `warnings`.
 */
export async function readAnnotations(
  path: string,
  { knownColumns = [], ...options }: AnnotationOptions & { knownColumns?: readonly string[] },
): Promise<Annotations> {
  const nonTabular = await readNonTabular(path);
  const tableOption = TABLE_ONLY_OPTIONS.find((name) => options[name] !== undefined);
  if (nonTabular && tableOption) {
    throw new KalamosError('INVALID_OPTION', `The option ${tableOption} applies to tables, but ${path} is not one.`);
  }
  const annotations = nonTabular ?? (await readAnnotationTable(path, knownColumns, options));
  const records = annotations.records.filter(({ location, region }) => {
    const defect = region && findRegionDefect(region);
    if (defect) annotations.warnings.push(createSkipWarning(path, location, defect));
    return !defect;
  });
  return { ...annotations, records };
}
