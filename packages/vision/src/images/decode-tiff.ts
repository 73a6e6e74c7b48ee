// Scientific TIFFs: samples that are floats, signed or 32 bits wide, and extra bands. libvips casts such samples
// without scaling, and takes any extra band for alpha.
import type { TypedArray } from '@kalamos/core/array';
import { MAX_PIXELS, wrapImage, type Image } from './image.js';

const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2 };
const UNSIGNED_INTEGER_FORMAT = 1;
/** The ExtraSamples value of a band that is not alpha. */
const UNSPECIFIED_SAMPLE = 0;
/** Contrast stretching saturates this fraction of the samples at each end, so that hot pixels do not set the range. */
const SATURATED_FRACTION = 0.001;
const MAX_RANGE_SAMPLES = 2 ** 20;
/** Floats in [0, 1] are taken as normalized if they reach this value; smaller ones are radiances. */
const MIN_NORMALIZED_PEAK = 0.25;

/** Returns the sample values that map to black and white. */
function estimateDisplayRange(samples: TypedArray): [low: number, high: number] {
  if (samples instanceof Uint8Array) return [0, 255];
  if (samples instanceof Uint16Array) return [0, 65535];
  const count = Math.min(samples.length, MAX_RANGE_SAMPLES);
  const sorted = Float64Array.from(
    { length: count },
    (_, index) => samples[Math.floor((index * samples.length) / count)],
  )
    .filter(Number.isFinite)
    .sort();
  const margin = Math.floor(SATURATED_FRACTION * sorted.length);
  // On a nearly empty page both quantiles are the background, and only the extremes include the ink.
  const trimCount = sorted[margin] < sorted[sorted.length - 1 - margin] ? margin : 0;
  const [low, high] = [sorted[trimCount], sorted[sorted.length - 1 - trimCount]];
  const isNormalized = low >= 0 && high <= 1 && high >= MIN_NORMALIZED_PEAK;
  return isNormalized || !(low < high) ? [0, 1] : [low, high];
}

/** Maps samples linearly to 8 bits. NaN, which marks missing data, becomes white. */
function quantizeSamples(samples: TypedArray, isInverted: boolean): Uint8Array {
  const [low, high] = estimateDisplayRange(samples);
  const [black, white] = isInverted ? [high, low] : [low, high];
  const gain = 255 / (white - black);
  const bytes = new Uint8ClampedArray(samples.length);
  for (let index = 0; index < samples.length; index++) {
    bytes[index] = Number.isNaN(samples[index]) ? 255 : (samples[index] - black) * gain;
  }
  return new Uint8Array(bytes.buffer);
}

/** Returns an upright view of pixels stored with an EXIF `orientation` from 1 to 8. */
function applyOrientation(pixels: Image, orientation: number = 1): Image {
  const transposed = orientation >= 5 ? pixels.transpose(1, 0, 2) : pixels;
  return transposed.step([3, 4, 7, 8].includes(orientation) ? -1 : 1, [2, 3, 6, 7].includes(orientation) ? -1 : 1, 1);
}

export function isTiff(bytes: Uint8Array): boolean {
  return ['II', 'MM'].includes(String.fromCharCode(...bytes.subarray(0, 2)));
}

/**
 * Decodes the first page of a scientific TIFF to 8-bit `[height, width, 1 or 3]`, without its extra bands. Returns
 * `undefined` for an ordinary TIFF.
 */
export async function decodeScientificTiff(bytes: Uint8Array, autoOrient: boolean): Promise<Image | undefined> {
  const { fromArrayBuffer } = await import('geotiff');
  const page = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const tags = page.getFileDirectory();
  const photometric = tags.getValue('PhotometricInterpretation') ?? PHOTOMETRIC.blackIsZero;
  const colorBands = photometric === PHOTOMETRIC.rgb ? [0, 1, 2] : [0];
  const extraBandCount = page.getSamplesPerPixel() - colorBands.length;
  const hasExtraBands = extraBandCount > 1 || tags.getValue('ExtraSamples')?.[0] === UNSPECIFIED_SAMPLE;
  const hasOrdinarySamples = page.getBitsPerSample() <= 16 && page.getSampleFormat() === UNSIGNED_INTEGER_FORMAT;
  if (photometric > PHOTOMETRIC.rgb || (hasOrdinarySamples && !hasExtraBands)) return undefined;
  const shape = [page.getHeight(), page.getWidth(), colorBands.length];
  if (shape[0] * shape[1] > MAX_PIXELS) throw new RangeError('The image exceeds the pixel limit.');
  const samples = await page.readRasters({ samples: colorBands, interleave: true });
  const pixels = wrapImage(quantizeSamples(samples, photometric === PHOTOMETRIC.whiteIsZero), shape);
  return autoOrient ? applyOrientation(pixels, await tags.loadValue('Orientation')) : pixels;
}
