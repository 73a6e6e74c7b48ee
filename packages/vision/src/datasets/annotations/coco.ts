import { dirname } from 'node:path';
import { KalamosError } from '@kalamos/core';
import type { ReadWarning } from '@kalamos/core/internal';
import { z } from 'zod';
import {
  createSkipWarning,
  describeSchemaError,
  tabulateAttributes,
  type Annotations,
  type AttributeRecord,
} from './annotations.js';

const ID = z.union([z.number(), z.string()]).transform(String);
/** Converters from XML formats often leave numbers as strings. */
const NUMBER = z.preprocess((value) => (typeof value === 'string' && value !== '' ? Number(value) : value), z.number());

const DATASET = z.object({
  images: z.array(z.looseObject({ id: ID, file_name: z.string(), width: NUMBER.nullish(), height: NUMBER.nullish() })),
  categories: z.array(z.object({ id: ID, name: z.string() })).default([]),
  annotations: z.array(z.unknown()),
});

const ANNOTATION = z.looseObject({
  image_id: ID,
  category_id: ID.nullish(),
  /** [x, y, width, height] of the top left corner, in pixels. */
  bbox: z.tuple([NUMBER, NUMBER, NUMBER, NUMBER]),
});

export function isCoco(json: unknown): boolean {
  return json instanceof Object && 'images' in json && 'annotations' in json;
}

/**
 * Reads COCO object detection annotations. The category becomes the column `label`. Other scalar fields of an annotation
 * or its image, and CVAT's `attributes`, become columns too.
 */
export function parseCoco(json: unknown, path: string): Annotations {
  const dataset = DATASET.safeParse(json);
  if (!dataset.success) {
    throw new KalamosError('INVALID_INPUT', `${path} is not valid COCO JSON: ${describeSchemaError(dataset.error)}.`);
  }
  const imageById = new Map(dataset.data.images.map((image) => [image.id, image]));
  const labelById = new Map(dataset.data.categories.map(({ id, name }) => [id, name]));

  /** Returns the record, or the reason why there is none. */
  function parseAnnotation(value: unknown, location: string): AttributeRecord | string {
    const parsed = ANNOTATION.safeParse(value);
    if (!parsed.success) return describeSchemaError(parsed.error);
    const { image_id: imageId, category_id: categoryId, bbox, iscrowd, attributes, ...fields } = parsed.data;
    const image = imageById.get(imageId);
    const label = categoryId ? labelById.get(categoryId) : '';
    if (!image) return `image_id ${imageId} is not in images`;
    if (label === undefined) return `category_id ${categoryId} is not in categories`;
    if (Number(iscrowd)) return 'iscrowd marks a box around several objects';
    const [x, y, width, height] = bbox;
    const frame = image.width && image.height ? { width: image.width, height: image.height } : undefined;
    return {
      location,
      file: image.file_name,
      region: { box: { x, y, width, height }, frame },
      attributes: { ...image, ...fields, ...(attributes as object), label },
    };
  }

  const records: AttributeRecord[] = [];
  const warnings: ReadWarning[] = [];
  for (const [index, value] of dataset.data.annotations.entries()) {
    const location = `annotations[${index}]`;
    const result = parseAnnotation(value, location);
    if (typeof result === 'string') warnings.push(createSkipWarning(path, location, result));
    else records.push(result);
  }
  return { path, directory: dirname(path), hasFiles: true, ...tabulateAttributes(records), warnings };
}
