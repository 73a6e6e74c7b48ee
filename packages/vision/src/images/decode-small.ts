// A libvips pipeline costs about 1 ms to set up, ten times the decoding time of a letter crop. Small files that need no
// color management or rotation are therefore decoded by WebAssembly codecs, whose output is bit-identical.
import { wrapImage, type Image } from './image.js';

/** The codecs run on the calling thread; above this size libvips is as fast. */
const MAX_SMALL_PIXELS = 2 ** 16;
const MAX_SMALL_BYTES = 2 ** 17;

type Decoder = (bytes: ArrayBuffer) => Promise<{ data: Uint8ClampedArray; width: number; height: number }>;

let jpegDecoder: Promise<Decoder> | undefined;
let pngDecoder: Promise<Decoder> | undefined;

async function loadJpegDecoder(): Promise<Decoder> {
  const { default: decode, init } = await import('@jsquash/jpeg/decode.js');
  // libjpeg reports truncation only as a warning on stderr, which Emscripten passes to `printErr`.
  const printErr = (warning: string): never => {
    throw new Error(warning);
  };
  await init({ printErr } as Parameters<typeof init>[0]);
  return decode;
}

async function loadPngDecoder(): Promise<Decoder> {
  return (await import('@jsquash/png/decode.js')).default;
}

const JPEG_MARKERS = {
  startOfImage: 0xffd8,
  startOfScan: 0xffda,
  /** Baseline and progressive. */
  startOfFrame: [0xffc0, 0xffc2],
  /** APP0 (JFIF), comment, quantization table, Huffman table and restart interval. */
  neutral: [0xffe0, 0xfffe, 0xffdb, 0xffc4, 0xffdd],
};

/** Whether the header has a small grayscale or YCbCr frame, and no EXIF, ICC or Adobe segment. */
function isSmallPlainJpeg(view: DataView): boolean {
  if (view.getUint16(0) !== JPEG_MARKERS.startOfImage) return false;
  for (let offset = 2; offset + 10 <= view.byteLength; offset += 2 + view.getUint16(offset + 2)) {
    const marker = view.getUint16(offset);
    if (marker === JPEG_MARKERS.startOfScan) return true;
    if (JPEG_MARKERS.startOfFrame.includes(marker)) {
      const pixelCount = view.getUint16(offset + 5) * view.getUint16(offset + 7);
      if (pixelCount > MAX_SMALL_PIXELS || view.getUint8(offset + 9) > 3) return false;
    } else if (!JPEG_MARKERS.neutral.includes(marker)) return false;
  }
  return false;
}

const PNG_SIGNATURE = 0x89504e47;
/** The chunk types iCCP, cICP and eXIf. */
const PNG_METADATA_CHUNKS = [0x69434350, 0x63494350, 0x65584966];

/** Whether the image is small, has at most 8 bits per sample, and has no color profile or EXIF chunk. */
function isSmallPlainPng(view: DataView): boolean {
  if (view.getUint32(0) !== PNG_SIGNATURE) return false;
  if (view.getUint32(16) * view.getUint32(20) > MAX_SMALL_PIXELS || view.getUint8(24) > 8) return false;
  for (let offset = 8; offset + 8 <= view.byteLength; offset += 12 + view.getUint32(offset)) {
    if (PNG_METADATA_CHUNKS.includes(view.getUint32(offset + 4))) return false;
  }
  return true;
}

/** Decodes a small plain JPEG or PNG to `[height, width, 4]`. Returns `undefined` for any other or corrupt file. */
export async function decodeSmallImage(bytes: Uint8Array): Promise<Image | undefined> {
  if (bytes.length < 32 || bytes.length > MAX_SMALL_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let decoder: Promise<Decoder>;
  if (isSmallPlainJpeg(view)) decoder = jpegDecoder ??= loadJpegDecoder();
  else if (isSmallPlainPng(view)) decoder = pngDecoder ??= loadPngDecoder();
  else return undefined;
  const decode = await decoder;
  try {
    const { data, width, height } = await decode(new Uint8Array(bytes).buffer);
    return wrapImage(new Uint8Array(data.buffer, data.byteOffset, data.length), [height, width, 4]);
  } catch {
    // An exception unwinds libjpeg without freeing its memory, so the next file gets a new instance.
    if (decoder === jpegDecoder) jpegDecoder = undefined;
    return undefined;
  }
}
