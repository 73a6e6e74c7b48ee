// Renders Greek capitals as polylines on a textured background, for the sample files and for tests.
import type { Random } from '@kalamos/core/random';
import {
  createPlane,
  mapPlane,
  toImage,
  type Box,
  type Image,
  type Plane,
  type Point,
  type Size,
} from '../src/images/image.js';

/** The polylines of each letter. A vertex is two digits, x and y, on a grid from 0 to 8. */
const STROKES: Record<string, string> = {
  Alpha: '08 40 88, 25 65',
  Delta: '08 40 88 08',
  Epsilon: '80 20 03 05 28 88, 04 64',
  Eta: '00 08, 80 88, 04 84',
  Kappa: '00 08, 70 04 88',
  Nu: '08 00 88 80',
  Omicron: '30 50 83 85 58 38 05 03 30',
  Tau: '00 80, 40 48',
};

export const LETTERS: readonly string[] = Object.keys(STROKES);

export interface Hand {
  /** The height of a letter, in pixels. */
  size: number;
  /** The horizontal shear: the offset of a letter's top from its bottom, in letter heights. */
  slant: number;
}

export function createBlankSheet(size: Size, random: Random): Plane {
  const fiberNoise = Array.from({ length: size.height }, () => 0.015 * random.normal());
  return mapPlane(
    createPlane(size),
    (_, index) => 0.62 + fiberNoise[Math.floor(index / size.width)] + 0.04 * random.uniform(),
  );
}

function drawStroke(sheet: Plane, start: Point, end: Point, radius: number): void {
  const [height, width] = sheet.shape;
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const getPixelRange = (a: number, b: number, limit: number): number[] => [
    Math.max(0, Math.floor(Math.min(a, b) - radius - 1)),
    Math.min(limit - 1, Math.max(a, b) + radius + 1),
  ];
  const [[left, right], [top, bottom]] = [getPixelRange(start.x, end.x, width), getPixelRange(start.y, end.y, height)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const fraction = Math.min(1, Math.max(0, ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy)));
      const distance = Math.hypot(x - start.x - fraction * dx, y - start.y - fraction * dy);
      const intensity = 0.2 + 0.5 * Math.max(0, distance - radius + 0.5);
      sheet.data[y * width + x] = Math.min(sheet.data[y * width + x], intensity);
    }
  }
}

/** Draws a letter with its top left corner at `corner`, and returns its box. */
export function drawLetter(sheet: Plane, label: string, corner: Point, { size, slant }: Hand, random: Random): Box {
  const toJitteredPoint = ([x, y]: string): Point => ({
    x: corner.x + size * (0.1 * Number(x) + slant * (0.5 - Number(y) / 8) + 0.03 * random.normal()),
    y: corner.y + size * (Number(y) / 8 + 0.03 * random.normal()),
  });
  for (const stroke of STROKES[label].split(', ')) {
    const points = stroke.split(' ').map(toJitteredPoint);
    points.slice(1).forEach((point, index) => drawStroke(sheet, points[index], point, size / 14));
  }
  const margin = Math.round(size / 5);
  return {
    x: Math.round(corner.x) - margin,
    y: Math.round(corner.y) - margin,
    width: Math.round(0.8 * size) + 2 * margin,
    height: size + 2 * margin,
  };
}

/** Draws `count` random letters from `start` to the right. */
function drawLine(
  sheet: Plane,
  start: Point,
  count: number,
  hand: Hand,
  random: Random,
): { label: string; box: Box }[] {
  return Array.from({ length: count }, (_, index) => {
    const label = LETTERS[random.integer(LETTERS.length)];
    return {
      label,
      box: drawLetter(sheet, label, { x: start.x + 1.15 * hand.size * index, y: start.y }, hand, random),
    };
  });
}

/** Renders `count` random letters on a strip that is two letters high. */
export function renderLine(count: number, hand: Hand, random: Random): Image {
  const sheet = createBlankSheet(
    { width: Math.round((1.15 * count + 0.6) * hand.size), height: 2 * hand.size },
    random,
  );
  drawLine(sheet, { x: hand.size / 2, y: hand.size / 2 }, count, hand, random);
  return toImage(sheet);
}

/** A synthetic trend for daters to learn: the slant is 0 in 100 CE, and grows by 0.2 per century. */
export function getSlantForYear(year: number): number {
  return (year - 100) / 500;
}

/** Renders a sheet with a hole and `columnCount` columns of eight lines, on a white backdrop beside a ruler. */
export function renderPhotograph(
  columnCount: number,
  hand: Hand,
  random: Random,
): { image: Plane; lines: ReturnType<typeof drawLine>[] } {
  const { size } = hand;
  const [width, height] = [(12 + 16 * columnCount) * size, 26 * size];
  const sheet = createBlankSheet({ width, height }, random);
  const lines = Array.from({ length: 8 * columnCount }, (_, index) =>
    drawLine(sheet, { x: (8 + 16 * Math.floor(index / 8)) * size, y: (5 + 2 * (index % 8)) * size }, 11, hand, random),
  );
  const image = mapPlane(sheet, (value, index) => {
    const [x, y] = [(index % width) / size, index / width / size];
    if (x > 1 && x < 3) return x < 2 && y % 1 < 0.15 ? 0.1 : 0.6;
    const isSheet = x > 6 + 0.3 * Math.sin(2 * y) && x < width / size - 5 && y > 3 + 0.3 * Math.sin(x) && y < 23;
    return isSheet && Math.hypot(x - 14, y - 11.5) > 0.9 ? value : 0.97;
  });
  return { image, lines };
}
