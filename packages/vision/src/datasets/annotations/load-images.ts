import { KalamosError } from '@kalamos/core';
import { assertWithinLimit, groupIndices } from '@kalamos/core/internal';
import { describeColumns } from '@kalamos/core/tables';
import { loadImageInFrame } from '../../images/coordinate-frame.js';
import {
  clipBox,
  sizeOf,
  getCropView,
  wrapImage,
  type Box,
  type Image,
  type ImageInput,
  type Size,
} from '../../images/image.js';
import type { ReadImageOptions } from '../../images/read-image.js';
import { IMAGE_COLUMNS } from '../columns.js';
import { createFileFinder } from '../file-system.js';
import { createAggregateError } from '../sample.js';
import type { AnnotationOptions, AnnotationRecord, Annotations, Region } from './annotations.js';

/** Crops are held in memory. A million letters of 64 × 64 pixels are half of this. */
const MAX_CROP_PIXELS = 2 ** 33;

interface Crop {
  image: Image;
  /** In pixels of the photograph. */
  box: Box;
}

type BoxRecord = Pick<AnnotationRecord, 'location'> & { region: Region };

/** Decodes a photograph, and converts the regions of its records to pixels. They must share one frame. */
async function loadPhotograph(
  input: ImageInput,
  records: readonly BoxRecord[],
  options: ReadImageOptions & { source: string },
): Promise<{ image: Image; boxes: Box[] }> {
  const frame = records[0]?.region.frame;
  const { image, scale } = await loadImageInFrame(input, frame === 'normalized' ? undefined : frame, options);
  const [scaleY, scaleX] = frame === 'normalized' ? image.shape : [scale.y, scale.x];
  const boxes = records.map(({ region: { box } }) => {
    if (scaleX === 1 && scaleY === 1) return box;
    const [x, y] = [Math.round(box.x * scaleX), Math.round(box.y * scaleY)];
    return {
      x,
      y,
      width: Math.max(1, Math.round(box.width * scaleX)),
      height: Math.max(1, Math.round(box.height * scaleY)),
    };
  });
  return { image, boxes };
}

/** Copies the rows of a view, so that a crop does not retain its photograph. */
function copyView({ data, shape, stride, offset }: Image): Image {
  const rowLength = shape[1] * stride[1];
  const copy = new Uint8Array(shape[0] * rowLength);
  for (let y = 0, start = offset; y < shape[0]; y++, start += stride[0])
    copy.set(data.subarray(start, start + rowLength), y * rowLength);
  return wrapImage(copy, shape);
}

/** Boxes that overhang the image are clipped. */
function cropBoxes(image: Image, boxes: readonly Box[], describeBox: (index: number) => string): Crop[] {
  return boxes.map((box, index) => ({ box, image: copyView(getCropView(image, box, describeBox(index))) }));
}

/** Crops the regions of one photograph. `source` names the annotations in errors. */
export async function cropRegions(
  photograph: ImageInput,
  records: readonly BoxRecord[],
  options: ReadImageOptions & { source: string },
): Promise<Crop[]> {
  const { image, boxes } = await loadPhotograph(photograph, records, options);
  return cropBoxes(image, boxes, (index) => `${options.source}, ${records[index].location}: the box`);
}

/** Returns the path of each record's image. Missing files are one error. */
async function resolveImagePaths(
  annotations: Annotations,
  records: readonly AnnotationRecord[],
  directory: string,
): Promise<string[]> {
  if (!annotations.hasFiles) {
    const names = IMAGE_COLUMNS.map((name) => `"${name}"`).join(' or ');
    throw new KalamosError(
      'INVALID_INPUT',
      `${annotations.path} has no column named ${names}. ${describeColumns(annotations)}`,
    );
  }
  const findFile = createFileFinder();
  const [paths, missing]: string[][] = [[], []];
  for (const { file, location } of records) {
    const path = file && (await findFile(directory, file));
    if (path) paths.push(path);
    else missing.push(`${location}: ${file || 'no file name'}`);
  }
  if (missing.length === 0) return paths;
  const summary = `${annotations.path} names images that are missing (paths start at imageDirectory, which is ${directory})`;
  throw createAggregateError('FILE_UNREADABLE', summary, missing);
}

function hasSize({ width, height }: Box, size: Size): boolean {
  return Math.abs(width - size.width) <= 1 && Math.abs(height - size.height) <= 1;
}

/** Returns for each record the checked path of its image or, if it has a box, the crop. Decodes each photograph once. */
export async function loadAnnotatedImages(
  annotations: Annotations,
  records: readonly AnnotationRecord[],
  { imageDirectory = annotations.directory, color }: AnnotationOptions = {},
): Promise<{ image: string | Image; box?: Box }[]> {
  const paths = await resolveImagePaths(annotations, records, imageDirectory);
  const results: { image: string | Image; box?: Box }[] = paths.map((image) => ({ image }));
  if (!records.some(({ region }) => region)) return results;
  let pixelCount = 0;
  for (const [path, indices] of groupIndices(paths)) {
    const boxRecords = indices.map((index) => records[index] as BoxRecord);
    const { image, boxes } = await loadPhotograph(path, boxRecords, { source: annotations.path, color });
    // A table of crops may record where in its photograph each file was cut.
    if (boxes.length === 1 && hasSize(boxes[0], sizeOf(image))) continue;
    const describeBox = (index: number): string => `${annotations.path}, ${boxRecords[index].location}: the box`;
    if (boxes.length === 1 && !clipBox(boxes[0], sizeOf(image))) {
      throw new KalamosError(
        'INVALID_INPUT',
        `${describeBox(0)} lies outside ${path}. If the files are already cropped, pass { boxes: false }.`,
      );
    }
    for (const { width, height } of boxes) pixelCount += Math.min(image.size, Math.round(width * height));
    assertWithinLimit('pixels in boxes', pixelCount, MAX_CROP_PIXELS, `Split ${annotations.path} into several files.`);
    cropBoxes(image, boxes, describeBox).forEach((crop, position) => (results[indices[position]] = crop));
  }
  return results;
}
