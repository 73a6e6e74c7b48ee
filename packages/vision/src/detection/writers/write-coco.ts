import { parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { assertNotInput, writeAtomically } from '@kalamos/core/internal/files';
import { z } from 'zod';
import { sizeOf } from '../../images/image.js';
import { loadImage } from '../../images/read-image.js';
import { assertDetectedLetters, type DetectedLetter } from '../letter.js';

export interface CocoOptions {
  /** The path of the photograph. */
  image: string;
}

const COCO_OPTIONS = z.strictObject({ image: z.string() } satisfies OptionsShape<CocoOptions>);

/** Writes detected letters as a COCO dataset of one image, which annotation tools and `cutLetters` read. */
export async function writeCoco(path: string, letters: readonly DetectedLetter[], options: CocoOptions): Promise<void> {
  const { image } = parseOptions('writeCoco', COCO_OPTIONS, options);
  assertDetectedLetters(letters);
  await assertNotInput(path, [image]);
  // All of the detector's labels are categories, so the identifiers agree between photographs.
  const labels = [
    ...new Set(letters.flatMap(({ label, probabilities }) => [label, ...Object.keys(probabilities)])),
  ].sort();
  const dataset = {
    images: [{ id: 1, file_name: image.split(/[\\/]/).at(-1), ...sizeOf(await loadImage(image)) }],
    categories: labels.map((name, index) => ({ id: index + 1, name })),
    annotations: letters.map(({ box: { x, y, width, height }, label, score, lineIndex }, index) => ({
      id: index + 1,
      image_id: 1,
      category_id: labels.indexOf(label) + 1,
      bbox: [x, y, width, height],
      area: width * height,
      iscrowd: 0,
      score,
      line_index: lineIndex,
    })),
  };
  await writeAtomically(path, `${JSON.stringify(dataset)}\n`);
}
