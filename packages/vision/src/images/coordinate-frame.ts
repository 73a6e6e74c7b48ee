import { KalamosError } from '@kalamos/core';
import { sizeOf, type Image, type ImageInput, type Point, type Size } from './image.js';
import { loadImage, type ReadImageOptions } from './read-image.js';

/** The relative difference in aspect ratio that resizing to whole pixels can cause. */
const ASPECT_RATIO_TOLERANCE = 0.02;

function computeScale(image: Image, frame: Size): Point | undefined {
  const { width, height } = sizeOf(image);
  const scale = { x: width / frame.width, y: height / frame.height };
  return Math.abs(scale.x / scale.y - 1) < ASPECT_RATIO_TOLERANCE ? scale : undefined;
}

/**
 * Loads the image that the file `source` annotates in a coordinate frame of a declared size, and returns the pixels per
 * unit of that frame. Some annotation tools ignore the EXIF orientation: if only the stored pixels have the frame's
 * aspect ratio, those are returned.
 */
export async function loadImageInFrame(
  input: ImageInput,
  frame: Size | undefined,
  { source, color }: ReadImageOptions & { source: string },
): Promise<{ image: Image; scale: Point }> {
  const upright = await loadImage(input, { color });
  const uprightScale = frame ? computeScale(upright, frame) : { x: 1, y: 1 };
  if (uprightScale) return { image: upright, scale: uprightScale };
  const stored = await loadImage(input, { color, autoOrient: false });
  const storedScale = computeScale(stored, frame!);
  if (storedScale) return { image: stored, scale: storedScale };
  const { width, height } = sizeOf(upright);
  throw new KalamosError(
    'INVALID_INPUT',
    `${source} describes an image of ${frame!.width} × ${frame!.height}, but ${typeof input === 'string' ? input : 'the image'} ` +
      `has ${width} × ${height} pixels. It is a different image, or has been cropped or rotated.`,
  );
}
