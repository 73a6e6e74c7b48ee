// Synthetic Greek book hands. The open crops are mostly documentary cursive, and lack the majuscules of literary papyri.
import { createRandom, type Random } from '@kalamos/core/random';
import type { ImageSample } from '../../src/datasets/sample.js';
import { clampUnit, sampleItem, sampleUniform } from '../../src/detection/training/sampling.js';
import { computeBoundingBox, createPlane, toImage, type Image, type Point } from '../../src/images/image.js';

/**
 * The relative frequency and the forms of each letter. A form is strokes separated by commas, and a stroke is the x and y
 * of its spline's points, in tenths of the letter height from the top left.
 */
const LETTER_FORMS: Record<string, [frequency: number, ...forms: string[]]> = {
  Alpha: [
    5,
    '5 0 0 10, 5 0 10 10, 2 6 8 6',
    '3 0 10 10, 5 3 0 9, 0 9 8 7',
    '3 0 6 5 10 10, 5 3 1 6 0 9 3 10 7 6',
    '7 1 3 3 0 8 2 10 6 6 7 1, 7 1 8 8 11 10',
    '4 0 0 10, 4 0 10 10, 0 10 7 5',
  ],
  Beta: [1, '0 -1 0 11, 0 -1 5 0 5 3 1 5, 1 5 6 6 6 10 0 11', '1 -2 1 11, 1 -2 5 0 2 4, 2 4 7 7 6 10, -1 11 7 11'],
  Gamma: [2, '0 0 0 10, 0 0 8 0', '1 0 1 6 0 10, -1 0 8 0'],
  Delta: [2, '5 0 0 10, 5 0 10 10, 0 10 10 10', '3 -2 10 10, 5 1 0 10, -1 10 11 10'],
  Epsilon: [
    5,
    '7 1 4 0 1 2 0 5 1 8 4 10 8 9, 0 5 7 5',
    '6 0 2 1 0 6 1 10 5 9, 0 5 7 5',
    '7 0 1 0, 1 0 0 6 1 10 7 10, 0 5 6 5',
    '8 2 5 0 1 2 0 6 4 10 8 8, 1 5 9 5',
  ],
  Zeta: [1, '0 0 9 0, 9 0 0 10, 0 10 10 10', '0 1 8 0, 8 0 0 9, 0 9 5 9 10 11', '0 0 9 0, 5 0 4 10, 0 10 9 10'],
  Eta: [3, '0 0 0 10, 8 0 8 10, 0 5 8 5', '0 0 0 10, 9 0 8 5 9 10, 0 3 8 3', '0 -1 0 10, 0 5 7 3, 7 2 7 8 9 10'],
  Theta: [2, '4 0 1 2 0 5 1 8 4 10 7 8 8 5 7 2 4 0, 0 5 8 5', '3 0 0 3 0 8 3 10 5 7 5 2 3 0, -1 5 7 5'],
  Iota: [5, '0 0 0 10', '0 -1 0 13', '-1 0 0 1 0 9 -1 10'],
  Kappa: [3, '0 0 0 10, 7 0 0 5, 0 5 8 10', '0 -1 0 11, 8 0 4 2 1 5, 1 5 5 9 9 10'],
  Lambda: [3, '5 0 0 10, 5 0 10 10', '3 -1 6 5 10 10, 5 3 0 10'],
  Mu: [
    3,
    '0 10 1 0, 1 0 5 8, 5 8 10 0, 10 0 11 10',
    '0 10 2 6 2 0, 2 0 3 7 6 9 9 6 10 0, 10 0 10 7 13 10',
    '0 12 1 0, 1 0 3 5 6 6 10 0, 10 0 11 10',
  ],
  Nu: [5, '0 10 0 0, 0 0 9 10, 9 10 9 0', '0 11 0 0, 0 0 8 7, 8 7 9 -1', '0 10 1 0, -1 0 4 5 8 9, 8 9 9 0'],
  Xi: [1, '0 0 9 0, 3 5 6 5, 0 10 9 10', '0 -1 7 -1, 7 -1 2 3 6 4, 6 4 0 10, 0 10 6 10 9 12'],
  Omicron: [5, '5 0 1 2 0 5 1 8 5 10 8 8 9 5 8 2 5 0', '3 2 0 4 1 7 4 8 6 5 5 3 3 2', '4 1 1 2 0 6 3 9 7 7 7 3 4 1'],
  Pi: [3, '1 0 1 10, 8 0 8 10, -1 0 10 0', '1 0 0 10, 0 0 9 0, 8 0 7 6 10 10'],
  Rho: [3, '0 0 0 14, 0 0 4 0 5 3 3 5 0 5', '1 0 0 12, 1 0 4 0 5 2 1 5', '0 0 0 10, 0 0 5 1 5 4 0 6'],
  Sigma: [4, '8 1 4 0 1 2 0 5 1 8 4 10 8 9', '7 0 2 1, 2 1 0 6 2 10 6 9', '8 2 5 0 1 2 0 6 3 10 7 9'],
  Tau: [4, '0 0 10 0, 5 0 5 10', '0 1 1 0 10 0, 5 0 5 8 4 12'],
  Upsilon: [3, '0 0 5 5, 10 0 5 5, 5 5 5 13', '0 0 3 2 5 6, 9 0 5 6 4 11', '0 0 4 5, 9 -1 4 6 1 12'],
  Phi: [1, '5 -4 5 15, 5 2 1 3 0 6 5 8 10 6 9 3 5 2', '5 -4 4 14, 5 2 0 7, 0 7 10 7, 10 7 5 2'],
  Chi: [2, '0 0 9 10, 9 0 0 10', '0 0 4 4 10 10, 9 0 0 12'],
  Psi: [1, '5 -4 5 14, 0 1 2 5 5 6 8 5 10 1', '5 -4 5 14, 0 1 5 7, 10 1 5 7', '5 -4 5 14, 0 4 10 4'],
  Omega: [3, '2 1 0 5 2 10 5 8 6 3, 6 3 7 8 10 10 12 5 10 1', '1 2 0 6 2 8 6 6, 6 4 7 8 10 8 12 5 11 2'],
};

/** The height of a letter's body in pixels. */
const BODY_HEIGHT = 20;
const SAMPLES_PER_SEGMENT = 12;

interface HandStyle {
  stretch: number;
  slant: number;
  penRadius: number;
  /** How much thinner horizontal strokes are than vertical ones. */
  shading: number;
  serifLength: number;
  margin: number;
}

function parseForm(form: string): Point[][] {
  return form.split(',').map((stroke) => {
    const values = stroke.trim().split(' ').map(Number);
    return Array.from({ length: values.length / 2 }, (_, index) => ({
      x: values[2 * index],
      y: values[2 * index + 1],
    }));
  });
}

/** Displaces all points by one smooth random field, so that strokes which meet stay joined. */
function distortForm(strokes: Point[][], amplitude: number, random: Random): Point[][] {
  const createWave = (): ((point: Point) => number) => {
    const [frequencyX, frequencyY, phase] = [0.3 * random.normal(), 0.3 * random.normal(), 7 * random.uniform()];
    return ({ x, y }) => amplitude * (Math.sin(frequencyX * x + frequencyY * y + phase) + 0.4 * random.normal());
  };
  const [shiftX, shiftY] = [createWave(), createWave()];
  return strokes.map((stroke) => stroke.map((point) => ({ x: point.x + shiftX(point), y: point.y + shiftY(point) })));
}

/** Samples the Catmull–Rom spline through `points`. */
function sampleSpline(points: Point[]): Point[] {
  const sampleCount = points.length === 2 ? 2 * SAMPLES_PER_SEGMENT : SAMPLES_PER_SEGMENT;
  return points.slice(1).flatMap((end, index) => {
    const [start, before, after] = [points[index], points[index - 1] ?? points[index], points[index + 2] ?? end];
    return Array.from({ length: sampleCount + 1 }, (_, step) => {
      const t = step / sampleCount;
      const interpolate = (axis: keyof Point): number => {
        const [a, b, c, d] = [before[axis], start[axis], end[axis], after[axis]];
        return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      };
      return { x: interpolate('x'), y: interpolate('y') };
    });
  });
}

function renderLetter(form: Point[][], style: HandStyle, random: Random): Image {
  const unit = BODY_HEIGHT / 10;
  const strokes = distortForm(form, 0.45, random).map((stroke) =>
    stroke.map(({ x, y }) => ({ x: unit * (x * style.stretch - y * style.slant), y: unit * y })),
  );
  const serifs = strokes
    .filter((stroke) => stroke.length === 2 && style.serifLength > 0)
    .flatMap((stroke) => stroke.filter(() => random.uniform() < 0.5))
    .map(({ x, y }) => [
      { x: x - style.serifLength, y },
      { x: x + style.serifLength / 2, y },
    ]);
  const curves = [...strokes, ...serifs].map(sampleSpline);
  const bounds = computeBoundingBox(curves.flat());
  const sampleMargin = (): number => Math.round(style.penRadius + style.margin * sampleUniform(random, 0.5, 1.5));
  const sidePadding = Math.max(0, Math.round((5 - bounds.width) / 2));
  const [left, top] = [sampleMargin() + sidePadding, sampleMargin()];
  const width = bounds.width + left + sampleMargin() + sidePadding;
  const height = bounds.height + top + sampleMargin();
  const plane = createPlane({ width, height }, 1);
  for (const curve of curves) {
    const [pressure, taper] = [sampleUniform(random, 0.85, 1.2), sampleUniform(random, -0.1, 0.35)];
    for (const [index, point] of curve.entries()) {
      const [previous, next] = [curve[index - 1] ?? point, curve[index + 1] ?? point];
      const horizontality = Math.cos(Math.atan2(next.y - previous.y, next.x - previous.x)) ** 2;
      const radius =
        style.penRadius * pressure * (1 - style.shading * horizontality) * (1 - (taper * index) / curve.length);
      const [centerX, centerY] = [point.x - bounds.x + left, point.y - bounds.y + top];
      for (let y = Math.max(0, Math.floor(centerY - radius - 1)); y < Math.min(height, centerY + radius + 1); y++) {
        for (let x = Math.max(0, Math.floor(centerX - radius - 1)); x < Math.min(width, centerX + radius + 1); x++) {
          const distance = Math.sqrt((x + 0.5 - centerX) ** 2 + (y + 0.5 - centerY) ** 2);
          plane.data[y * width + x] = Math.min(plane.data[y * width + x], clampUnit(distance - radius + 0.5));
        }
      }
    }
  }
  return toImage(plane);
}

/** Returns letter crops of `handCount` hands, each with its own forms and pen. */
export function synthesizeBookHands(handCount: number): ImageSample[] {
  return Array.from({ length: handCount }, (_, handIndex) => {
    const random = createRandom(0, 'book-hand', handIndex);
    const style: HandStyle = {
      stretch: sampleUniform(random, 0.8, 1.2),
      slant: random.uniform() < 0.3 ? sampleUniform(random, 0.1, 0.3) : 0.04 * random.normal(),
      penRadius: sampleUniform(random, 1.3, 2.6),
      shading: sampleUniform(random, 0, 0.45),
      serifLength: random.uniform() < 0.4 ? sampleUniform(random, 1.5, 3) : 0,
      margin: sampleUniform(random, 0.6, 2.2),
    };
    return Object.entries(LETTER_FORMS).flatMap(([label, [frequency, ...forms]]) => {
      const form = distortForm(parseForm(sampleItem(random, forms)), 0.5, random);
      return Array.from({ length: frequency }, () => ({
        image: renderLetter(form, style, random),
        label,
        group: `book-hand-${handIndex}`,
        synthetic: true,
      }));
    });
  }).flat();
}
