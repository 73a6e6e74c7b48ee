import type { Image } from '../images/image.js';

/** A 64-bit multiplicative hash of a contiguous image, as a key for finding exact duplicates. */
export function hashImage({ shape, data }: Image): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < data.length; index++) {
    low = Math.imul(low ^ data[index], 0x01000193);
    high = Math.imul(high ^ low ^ (high >>> 15), 0x85ebca6b);
  }
  return `${shape.join()}:${low}:${high}`;
}
