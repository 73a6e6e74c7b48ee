import { KalamosError, getErrorMessage } from '@kalamos/core';
import type { Metadata } from 'sharp';
import { decodeSmallImage } from './decode-small.js';
import { decodeScientificTiff, isTiff } from './decode-tiff.js';
import { MAX_PIXELS, wrapImage, type Image } from './image.js';

interface DecodeOptions {
  /** Whether the caller needs RGB. libvips expands grayscale to it faster than a loop here. */
  color: boolean;
  autoOrient: boolean;
}

function isOrdinary({ depth, space, channels }: Metadata): boolean {
  return (depth === 'uchar' || depth === 'ushort') && channels === (space === 'b-w' || space === 'grey16' ? 1 : 3);
}

async function decodeAnyImage(bytes: Uint8Array, { color, autoOrient }: DecodeOptions): Promise<Image> {
  const { default: sharp } = await import('sharp');
  // Scanners often write files that cause harmless warnings, so only errors and truncation fail.
  const pipeline = sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error', autoOrient });
  // libvips rejects the header of a TIFF with 64-bit samples or many bands. Other errors recur in `toBuffer`.
  const metadata = await pipeline.metadata().catch(() => undefined);
  if (isTiff(bytes) && !(metadata && isOrdinary(metadata))) {
    const pixels = await decodeScientificTiff(bytes, autoOrient);
    if (pixels) return pixels;
  }
  const isPlainGray = metadata?.space === 'b-w' && metadata.channels === 1 && !metadata.hasProfile;
  const { data, info } = await pipeline
    .toColourspace(isPlainGray && !color ? 'b-w' : 'srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return wrapImage(new Uint8Array(data.buffer, data.byteOffset, data.length), [info.height, info.width, info.channels]);
}

/** Decodes an image file to 8-bit sRGB `[height, width, 1, 3 or 4]`. `name` identifies the file in errors. */
export async function decodeImage(bytes: Uint8Array, name: string, options: DecodeOptions): Promise<Image> {
  try {
    return (await decodeSmallImage(bytes)) ?? (await decodeAnyImage(bytes, options));
  } catch (cause) {
    if (getErrorMessage(cause).includes('pixel limit')) {
      throw new KalamosError('LIMIT_EXCEEDED', `Cannot read ${name}: the limit is ${MAX_PIXELS / 1e6} million pixels.`);
    }
    const message = `Cannot read ${name} as a JPEG, PNG, TIFF or WebP image: ${getErrorMessage(cause).trim()}`;
    throw new KalamosError('FILE_UNREADABLE', message, { cause });
  }
}
