// The files that a training run writes beside its checkpoint.
import { format, parse } from 'node:path';
import { writeModelFile } from '@kalamos/core/model-file';
import { writeImage, type Image } from '@kalamos/vision';
import { createLabeledContactSheet } from '@kalamos/vision/images';
import { GENERATOR_FORMAT, toModelFile } from '../generator/format.js';
import type { GeneratorConfig, GeneratorModel } from '../generator/model.js';

const MAX_SHEET_ROWS = 100;
const MAX_SHEET_COLUMNS = 16;
const MIN_CELL_SIZE = 48;

function replaceExtension(path: string, extension: string): string {
  return format({ ...parse(path), base: '', ext: extension });
}

/** Writes `NAME.samples-IMAGES.png`, with one labeled row for each class. */
export async function writeSampleSheet(
  checkpointPath: string,
  imagesShown: number,
  imagesByClass: readonly Image[][],
  { labels, architecture }: GeneratorConfig,
): Promise<void> {
  const rows = imagesByClass.slice(0, MAX_SHEET_ROWS).map((images) => images.slice(0, MAX_SHEET_COLUMNS));
  const captions = rows.map((images, classIndex) => images.map(() => labels[classIndex]));
  const sheet = await createLabeledContactSheet(rows, captions, { cell: Math.max(MIN_CELL_SIZE, architecture.size) });
  await writeImage(replaceExtension(checkpointPath, `.samples-${String(imagesShown).padStart(8, '0')}.png`), sheet);
}

/** Writes `NAME.best.safetensors`. */
export function writeBestModel(checkpointPath: string, model: GeneratorModel): Promise<void> {
  return writeModelFile(replaceExtension(checkpointPath, '.best.safetensors'), GENERATOR_FORMAT, toModelFile(model));
}
