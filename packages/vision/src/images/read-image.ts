import { toArray } from '@kalamos/core/array';
import { parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { z } from 'zod';
import { decodeImage } from './decode.js';
import type { Image, ImageInput } from './image.js';
import { convertPixels, fromPixels } from './pixels.js';
import { readImageFile } from './read-file.js';
import { recordSourcePath } from './source-paths.js';

export interface ReadImageOptions {
  /** Keep three channels. Default false: one grayscale channel, which is the models' input. */
  color?: boolean;
}

export const COLOR_OPTION = { color: z.boolean().optional() } satisfies OptionsShape<ReadImageOptions>;

const READ_IMAGE_OPTIONS = z.strictObject(COLOR_OPTION);

/** As `readImage`. With `autoOrient: false`, it ignores the EXIF orientation and returns the pixels as stored. */
export async function loadImage(
  input: ImageInput,
  { color = false, autoOrient = true }: ReadImageOptions & { autoOrient?: boolean } = {},
): Promise<Image> {
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) return fromPixels(input, { color });
  const [bytes, name] = typeof input === 'string' ? [await readImageFile(input), input] : [input, 'the image bytes'];
  return convertPixels(toArray(await decodeImage(bytes, name, { color, autoOrient }), { dtype: 'source' }), color);
}

/** Reads an image as 8-bit sRGB pixels, upright according to its EXIF orientation and composited over white. */
export async function readImage(input: ImageInput, options?: ReadImageOptions): Promise<Image> {
  const image = await loadImage(input, parseOptions('readImage', READ_IMAGE_OPTIONS, options));
  if (typeof input === 'string') recordSourcePath(image.data, input);
  // Small files are loaded without asynchronous I/O, so a loop over them would otherwise starve timers.
  await yieldToEventLoop();
  return image;
}
