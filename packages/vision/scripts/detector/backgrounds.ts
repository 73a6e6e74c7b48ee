// Synthetic inventory labels and rulers: what photographs show beside the papyrus, and a detector must ignore.
import { range } from '@kalamos/core/internal';
import { createRandom, type Random } from '@kalamos/core/random';
import sharp from 'sharp';
import type { AnnotatedPage } from '../../src/detection/training/dataset.js';
import { sampleItem, sampleLogUniform, sampleUniform } from '../../src/detection/training/sampling.js';

const SIDE = 320;
const WORDS =
  'P. Inv. Nr. No. Pap. recto verso cm mm Library MUSEUM Papyrus Collection BOX Plate A.D. XIV II Fragment OXY Berol. Kodak Color TM University'.split(
    ' ',
  );

function drawText(random: Random, y: number, size: number): string {
  const words = range(10).map(() => (random.uniform() < 0.35 ? random.integer(3000) : sampleItem(random, WORDS)));
  const family = sampleItem(random, ['serif', 'sans-serif', 'monospace']);
  const weight = sampleItem(random, ['normal', 'bold']);
  return `<text y="${y}" font-size="${size}" font-family="${family}" font-weight="${weight}">${words.join(' ')}</text>`;
}

function drawRuler(random: Random, y: number, size: number): string {
  const spacing = sampleLogUniform(random, 2, 14);
  const hasBlocks = random.uniform() < 0.4;
  const marks = range(Math.ceil(SIDE / spacing)).map((index) => {
    const x = index * spacing;
    const tick = `<rect x="${x}" y="${y - size}" width="1" height="${size * (index % 5 === 0 ? 0.6 : 0.35)}"/>`;
    if (index % 10 > 0) return tick;
    const block = hasBlocks ? `<rect x="${x}" y="${y - size}" width="${5 * spacing}" height="${size / 2}"/>` : '';
    return `${tick}${block}<text x="${x}" y="${y + size / 3}" font-size="${size}">${index / 10}</text>`;
  });
  return marks.join('');
}

export async function synthesizeBackgrounds(pageCount: number): Promise<AnnotatedPage[]> {
  return Array.fromAsync(range(pageCount), async (pageIndex) => {
    const random = createRandom(0, 'background', pageIndex);
    const rows: string[] = [];
    for (let y = 0; y < SIDE;) {
      const size = sampleUniform(random, 12, 28);
      y += size * sampleUniform(random, 1.2, 2);
      rows.push((random.uniform() < 0.75 ? drawText : drawRuler)(random, y, size));
    }
    const formatGray = (min: number, max: number): string =>
      `hsl(0,0%,${Math.round(sampleUniform(random, min, max))}%)`;
    const [paper, ink] = [formatGray(70, 100), formatGray(0, 45)];
    const [background, foreground] = random.uniform() < 0.15 ? [ink, paper] : [paper, ink];
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}"><rect width="100%" height="100%" fill="${background}"/><g fill="${foreground}">${rows.join('')}</g></svg>`;
    const image = await sharp(Buffer.from(svg))
      .rotate(sampleItem(random, [0, 0, 0, 90, 270]))
      .blur(sampleUniform(random, 0.3, 1))
      .jpeg()
      .toBuffer();
    return { image, letters: [] };
  });
}
