import { join } from 'node:path';
import { readImage, segmentLines, writeImage } from '@kalamos/vision';
import { getDataPath } from '../../harness.js';
import type { Job } from '../job.js';

/** Writes a square RGB JPEG for each size in megapixels, by cropping or tiling a codex page. */
async function writePhotographs(directory: string, sizes: number[]): Promise<void> {
  const page = await readImage(getDataPath('hpgtr-pages', 'Barocci-132_fol-113r.jpg'), { color: true });
  const [height, width] = page.shape;
  for (const size of sizes) {
    const side = Math.round(1000 * Math.sqrt(size));
    const data = new Uint8Array(side * side * 3);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < 3 * side; x++)
        data[3 * y * side + x] = page.data[3 * (y % height) * width + (x % (3 * width))];
    }
    await writeImage(join(directory, `${size}.jpg`), { shape: [side, side, 3], data });
  }
}

export const jobs: Job[] = [
  {
    name: 'photograph',
    sizes: [1, 3, 30],
    unit: 'megapixels',
    inputs: writePhotographs,
    peer: { name: 'Pillow', script: 'image_reading.py' },
    async run({ directory, size, time }) {
      const image = await time('reading', () => readImage(join(directory, `${size}.jpg`)));
      await time('finding lines', () => segmentLines(image));
    },
  },
];
