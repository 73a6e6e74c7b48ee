import { KalamosError } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';
import { assertNotInput, writeAtomically } from '@kalamos/core/internal/files';
import { FORMAT_BY_EXTENSION, getImageFormat, type ImageFormat } from './formats.js';
import { sizeOf, type Image, type ImageInput } from './image.js';
import { loadImage } from './read-image.js';
import { getSourcePaths } from './source-paths.js';

export async function encodeImage(input: ImageInput, format: ImageFormat): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const image = await loadImage(input, { color: true });
  // Sharp's default TIFF compression is JPEG, which is lossy.
  return sharp(image.data, { raw: { ...sizeOf(image), channels: 3 } })
    .toFormat(format, format === 'tiff' ? { compression: 'lzw' } : {})
    .toBuffer();
}

/** Writes an image in the format that the extension of `path` denotes. */
export async function writeImage(path: string, image: ImageInput): Promise<void> {
  if (typeof path !== 'string') {
    throw new KalamosError(
      'INVALID_INPUT',
      `writeImage(path, image): path must be a string; got ${describeType(path)}.`,
    );
  }
  const format = getImageFormat(path);
  if (!format) {
    const extensions = Object.keys(FORMAT_BY_EXTENSION).join(', ');
    throw new KalamosError('INVALID_OPTION', `Cannot write ${path}: expected one of the extensions ${extensions}.`);
  }
  const sourcePaths =
    typeof image === 'string' ? [image] : getSourcePaths([(image as Partial<Image> | undefined)?.data]);
  await assertNotInput(path, sourcePaths);
  await writeAtomically(path, await encodeImage(image, format));
}
