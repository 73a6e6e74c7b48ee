import { readdir } from 'node:fs/promises';
import { readTable } from '@kalamos/core/tables';
import { cutLetters, readImage, type AnnotatedPage, type Box, type ImageSample } from '@kalamos/vision';
import { createPlane, resize, toImage, toPlane } from '@kalamos/vision/images';
import { getDataPath } from '../../harness.js';

export interface Drawing extends AnnotatedPage {
  tablet: string;
  glyphs: ImageSample[];
}

const DRAWING_MARGIN = 20;

/** In sorted file order, the photographs at even indices (from 0) choose settings, and the others are the test set. */
export async function readIliadPages(): Promise<Record<'validation' | 'test', (AnnotatedPage & { image: string })[]>> {
  const names = (await readdir(getDataPath('iliad-fragments'))).filter((name) => name.endsWith('.jpg')).sort();
  const pages = await Array.fromAsync(names, async (name) => {
    const image = getDataPath('iliad-fragments', name);
    const crops = await cutLetters(image, image.replace(/\.jpg$/, '.letters.csv'));
    return { image, letters: crops.map(({ box, label }) => ({ box, label })) };
  });
  return {
    validation: pages.filter((_, index) => index % 2 === 0),
    test: pages.filter((_, index) => index % 2 === 1),
  };
}

/** Pastes the crops of one drawing on white at their recorded boxes. Overlaps keep the darker pixel. */
async function reassembleDrawing(records: readonly Record<string, string>[]): Promise<Drawing> {
  const { tablet } = records[0];
  const glyphs = records.map(({ file, sign }) => ({
    image: getDataPath('linear-b-knossos', file),
    label: sign,
    group: tablet,
  }));
  const boxes = records.map((record): Box => {
    const [x, y, width, height] = record.box.split(' ').map(Number);
    return { x: x + DRAWING_MARGIN, y: y + DRAWING_MARGIN, width, height };
  });
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + DRAWING_MARGIN;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + DRAWING_MARGIN;
  const page = createPlane({ width, height }, 1);
  for (const [glyphIndex, box] of boxes.entries()) {
    const { data } = resize(toPlane(await readImage(glyphs[glyphIndex].image)), box);
    for (let index = 0; index < data.length; index++) {
      const offset = (box.y + Math.floor(index / box.width)) * width + box.x + (index % box.width);
      page.data[offset] = Math.min(page.data[offset], data[index]);
    }
  }
  const letters = boxes.map((box, index) => ({ box, label: glyphs[index].label }));
  return { image: toImage(page), letters, tablet, glyphs };
}

/** Splits the tablets in sorted order: of every five, three train, the second validates and the fourth tests. */
export async function readKnossosDrawings(): Promise<Record<'training' | 'validation' | 'test', Drawing[]>> {
  const { columns, rows } = await readTable(getDataPath('linear-b-knossos', 'labels.csv'));
  const records = rows.map(({ cells }) => Object.fromEntries(columns.map((name, index) => [name, cells[index]])));
  const drawings = await Array.fromAsync(Map.groupBy(records, ({ image }) => image).values(), reassembleDrawing);
  const tablets = [...new Set(drawings.map(({ tablet }) => tablet))].sort();
  const select = (...remainders: number[]): Drawing[] =>
    drawings.filter(({ tablet }) => remainders.includes(tablets.indexOf(tablet) % 5));
  return { training: select(0, 2, 4), validation: select(1), test: select(3) };
}
