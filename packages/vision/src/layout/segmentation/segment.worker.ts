import type { NumericArray } from '@kalamos/core/array';
import { wrapImage } from '../../images/image.js';
import { cropLine, type LineOutline } from '../text-line.js';
import { detectLines } from './detect-lines.js';

/** An `ndarray` loses its methods in a message, so images cross threads as `{ shape, data }`. */
export type SerializedImage = NumericArray<Uint8Array>;
export type SerializedLine = LineOutline & { image: SerializedImage };

export default function segmentPhotograph({ shape, data }: SerializedImage): SerializedLine[] {
  const photograph = wrapImage(data, shape);
  return detectLines(photograph).map((outline) => {
    const { image } = cropLine(photograph, outline);
    return { ...outline, image: { shape: image.shape, data: image.data } };
  });
}
