/** Rec. 601 luma, as in Pillow and OpenCV. */
export function computeLuma(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** `x + 2⁵² − 2⁵²` rounds half to even, as a `Uint8ClampedArray` does. */
const ROUNDING_BIAS = 2 ** 52;

/**
 * The rounded luma of 8-bit samples, in fixed point with 22 fractional bits. The constant term is one half plus 2⁹, which
 * exceeds the error of the coefficients. So only a tie leaves bits 10 to 21 zero, and floating point then decides it.
 */
function computeLumaByte(red: number, green: number, blue: number): number {
  const sum = (Math.imul(red, 1254097) + Math.imul(green, 2462056) + Math.imul(blue, 478151) + 0x200200) | 0;
  return (sum & 0x3ffc00) === 0 ? (computeLuma(red, green, blue) + ROUNDING_BIAS - ROUNDING_BIAS) | 0 : sum >> 22;
}

/** Converts interleaved 8-bit RGB to luma. */
export function convertRgbToLuma(rgb: Uint8Array): Uint8Array {
  const luma = new Uint8Array(rgb.length / 3);
  // Four pixels at a time, from three little-endian words into one.
  const blockCount = rgb.byteOffset % 4 === 0 ? luma.length >> 2 : 0;
  const source = new Int32Array(rgb.buffer, rgb.byteOffset & ~3, 3 * blockCount);
  const target = new Int32Array(luma.buffer, 0, blockCount);
  for (let block = 0, offset = 0; block < target.length; block++, offset += 3) {
    const rgbr = source[offset];
    const gbrg = source[offset + 1];
    const brgb = source[offset + 2];
    target[block] =
      computeLumaByte(rgbr & 255, (rgbr >> 8) & 255, (rgbr >> 16) & 255) |
      (computeLumaByte(rgbr >>> 24, gbrg & 255, (gbrg >> 8) & 255) << 8) |
      (computeLumaByte((gbrg >> 16) & 255, gbrg >>> 24, brgb & 255) << 16) |
      (computeLumaByte((brgb >> 8) & 255, (brgb >> 16) & 255, brgb >>> 24) << 24);
  }
  for (let pixel = 4 * blockCount; pixel < luma.length; pixel++) {
    luma[pixel] = computeLumaByte(rgb[3 * pixel], rgb[3 * pixel + 1], rgb[3 * pixel + 2]);
  }
  return luma;
}

/** Converts interleaved 8-bit RGBA to luma. Returns `undefined` unless all pixels are opaque. */
export function convertOpaqueRgbaToLuma(rgba: Uint8Array): Uint8Array | undefined {
  const source = new DataView(rgba.buffer, rgba.byteOffset, rgba.length);
  const luma = new Uint8Array(rgba.length / 4);
  for (let pixel = 0; pixel < luma.length; pixel++) {
    const word = source.getInt32(4 * pixel, true);
    if (word >> 24 !== -1) return undefined;
    luma[pixel] = computeLumaByte(word & 255, (word >> 8) & 255, (word >> 16) & 255);
  }
  return luma;
}
