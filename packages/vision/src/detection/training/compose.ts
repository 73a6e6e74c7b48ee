import type { Random } from '@kalamos/core/random';
import { clipBox, createPlane, sizeOf, type Box, type Plane } from '../../images/image.js';
import { warpAffine } from '../../images/resample.js';
import type { Material } from '../materials.js';
import { clampUnit, sampleItem, sampleLogUniform, sampleUniform } from './sampling.js';
import type { Sprite } from './sprites.js';
import { WINDOW_SIZE, type TargetBox } from './window.js';

/** Lines of letters as ink coverage, before they are rendered on a surface. */
export interface InkLayer {
  ink: Plane;
  targets: TargetBox[];
}

interface PenStyle {
  /** Coverage below this level is removed, which thins the strokes. */
  threshold: number;
  gain: number;
  slant: number;
}

/** The fractions of layers that are blank, and that have letters at a scale which the detector must ignore. */
const BLANK_RATE = 0.06;
const OFF_SCALE_RATE = 0.07;

/** Draws a sprite into `box`. Coverage is combined by maximum, so that overlapping crops leave no seam. */
function drawSprite(layer: Plane, { ink }: Sprite, box: Box, { threshold, gain, slant }: PenStyle): void {
  const region = clipBox({ ...box, x: box.x - 2, width: box.width + 4 }, WINDOW_SIZE);
  if (!region) return;
  const source = sizeOf(ink);
  const [scaleX, scaleY] = [source.width / box.width, source.height / box.height];
  const [left, top] = [region.x - box.x, region.y - box.y];
  const offsetX = scaleX * (left + slant * (top - box.height / 2));
  const patch = warpAffine(ink, [scaleX, scaleX * slant, offsetX, 0, scaleY, scaleY * top], region, 0).data;
  for (let y = 0, index = 0; y < region.height; y++) {
    for (let x = 0, offset = (region.y + y) * WINDOW_SIZE.width + region.x; x < region.width; x++, offset++) {
      layer.data[offset] = Math.max(layer.data[offset], clampUnit((patch[index++] - threshold) * gain));
    }
  }
}

/** Sets random sprites of one document in lines, with random scale, spacing, skew, pen width and margins. */
export function composeInkLayer(sprites: readonly Sprite[], material: Material, random: Random): InkLayer {
  const ink = createPlane(WINDOW_SIZE);
  const targets: TargetBox[] = [];
  const kind = random.uniform();
  if (kind < BLANK_RATE) return { ink, targets };
  const isOffScale = kind < BLANK_RATE + OFF_SCALE_RATE;
  const scale = isOffScale ? sampleItem(random, [0.3, 0.4, 2.4, 3, 4, 5.5]) : sampleLogUniform(random, 0.76, 1.32);
  const letterHeight = scale * material.letterHeight;
  // A book hand is closer to bilinear than a cursive one: its sizes are pulled toward a square.
  const sizeExponent = random.uniform() < 0.6 ? sampleUniform(random, 0.4, 0.8) : 1;
  const widthExponent = Math.max(sizeExponent, 0.75);
  const stretch = sampleLogUniform(random, 0.8, 1.15);
  const leading = letterHeight * sampleLogUniform(random, 1, 1.9);
  const meanGap = letterHeight * sampleUniform(random, -0.16, 0.14);
  const skew = 0.04 * random.normal();
  const threshold = sampleUniform(random, 0.08, 0.42);
  const pen = { threshold, gain: sampleUniform(random, 1, 1.35) / (1 - threshold), slant: 0.08 * random.normal() };
  const sampleMargin = (): number => (random.uniform() < 0.1 ? sampleUniform(random, 10, 45) : -letterHeight);
  const [left, top] = [sampleMargin(), sampleMargin()];
  const [right, bottom] = [WINDOW_SIZE.width - sampleMargin(), WINDOW_SIZE.height - sampleMargin()];

  for (let lineY = top + leading * random.uniform(); lineY < bottom; lineY += leading) {
    for (let x = left - letterHeight * random.uniform(); x < right;) {
      const sprite = sampleItem(random, sprites);
      const size = letterHeight * Math.exp(0.05 * random.normal());
      const height = size * sprite.size.height ** sizeExponent;
      const width = size * stretch * sprite.size.width ** widthExponent;
      const shift = 0.05 * letterHeight * random.normal() + (height - letterHeight) * sampleUniform(random, -0.2, 0.5);
      const box = { x, y: lineY + skew * x + shift - height / 2, width, height };
      drawSprite(ink, sprite, box, pen);
      if (!isOffScale) targets.push({ box, classIndex: sprite.classIndex });
      const space = random.uniform() < 0.04 ? random.uniform() : 0;
      x += Math.max(width + meanGap + letterHeight * (0.06 * random.normal() + space), 0.3 * letterHeight);
    }
  }
  return { ink, targets };
}
