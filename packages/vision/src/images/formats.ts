export type ImageFormat = 'png' | 'jpeg' | 'tiff' | 'webp';

export const FORMAT_BY_EXTENSION: Readonly<Record<string, ImageFormat | undefined>> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.tif': 'tiff',
  '.tiff': 'tiff',
  '.webp': 'webp',
};

/** Returns the image format that the extension of `path` denotes, if it is supported. */
export function getImageFormat(path: string): ImageFormat | undefined {
  return FORMAT_BY_EXTENSION[/\.\w+$/.exec(path)?.[0].toLowerCase() ?? ''];
}
