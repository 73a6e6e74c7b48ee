import { cutLetters, readImageSet, type ImageSample } from '@kalamos/vision';

/** The user's labelled crops or, without a path, the sample letters. */
export function readCrops(path?: string): Promise<ImageSample[]> {
  return path ? readImageSet(path) : cutLetters('examples/samples/papyrus.jpg', 'examples/samples/papyrus-letters.csv');
}
