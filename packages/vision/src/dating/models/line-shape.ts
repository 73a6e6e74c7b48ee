import { KalamosError } from '@kalamos/core';
import { sizeOf, type Image } from '../../images/image.js';

/** A line of a hundred letters has an aspect ratio of about 50. */
const MAX_ASPECT_RATIO = 500;
/** The aspect ratio that separates lines from letter crops and photographs. */
export const MIN_LINE_ASPECT_RATIO = 2.5;
/** An image with a lower aspect ratio is a short line only up to this height. */
const MAX_SHORT_LINE_HEIGHT = 600;

export function getAspectRatio({ shape: [height, width] }: Image): number {
  return width / height;
}

/** Rejects an image that cannot be a line, such as a whole photograph. */
export function assertLineShape(image: Image, name: string): void {
  const { width, height } = sizeOf(image);
  const subject = `${name} has ${width} × ${height} pixels`;
  if (getAspectRatio(image) > MAX_ASPECT_RATIO) {
    throw new KalamosError('LIMIT_EXCEEDED', `${subject}; the aspect ratio of a line is at most ${MAX_ASPECT_RATIO}.`);
  }
  if (height > MAX_SHORT_LINE_HEIGHT && getAspectRatio(image) < MIN_LINE_ASPECT_RATIO) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${subject}, like a whole photograph. Use datePhotograph, or cut it with segmentLines.`,
    );
  }
}
