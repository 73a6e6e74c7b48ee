import type { Random } from '@kalamos/core/random';
import { applyGaussianBlur } from '../../images/filters.js';
import { clipBox, mapPlane, type Box, type Plane } from '../../images/image.js';
import type { InkLayer } from './compose.js';
import { clampUnit, sampleLogUniform, sampleNoise, sampleUniform } from './sampling.js';
import { WINDOW_SIZE, type TrainingWindow } from './window.js';

/** A letter with less than this fraction of its ink left is background. */
const MIN_VISIBLE_FRACTION = 0.4;

/** Returns 1 where the papyrus is missing: holes, cracks along the fibers, and beyond a torn edge. */
function sampleHoleMask(random: Random): Plane {
  const coarse = sampleNoise(random, WINDOW_SIZE, sampleLogUniform(random, 4, 20), sampleLogUniform(random, 6, 40));
  const fine = sampleNoise(random, WINDOW_SIZE, 3).data;
  const level = random.uniform() < 0.55 ? sampleUniform(random, 0.5, 0.95) : Infinity;
  const edgeDistance = random.uniform() < 0.3 ? sampleUniform(random, -10, 40) : Infinity;
  const angle = (Math.PI / 2) * (random.integer(4) + 0.25 * random.normal());
  const [cos, sin, roughness] = [Math.cos(angle), Math.sin(angle), sampleUniform(random, 0, 16)];
  const { width, height } = WINDOW_SIZE;
  return mapPlane(coarse, (value, index) => {
    const noise = value + 0.2 * fine[index];
    const distance = cos * ((index % width) - width / 2) + sin * (index / width - height / 2);
    return clampUnit(Math.max(12 * (noise - level), distance + roughness * noise - edgeDistance));
  });
}

function sumInBox({ data }: Plane, box: Box): number {
  const { x, y, width, height } = clipBox(box, WINDOW_SIZE) ?? { x: 0, y: 0, width: 0, height: 0 };
  let sum = 0;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) sum += data[row * WINDOW_SIZE.width + column];
  }
  return sum;
}

/** Renders ink on synthetic papyrus, with fibers, stains, abrasion, holes and their shadows. */
export function renderOnPapyrus({ ink, targets }: InkLayer, random: Random): TrainingWindow {
  const sampleLayer = (cellWidth: number, cellHeight?: number): Float32Array =>
    sampleNoise(random, WINDOW_SIZE, cellWidth, cellHeight).data;
  const [fiberLength, fiberWidth] = [sampleLogUniform(random, 8, 32), sampleLogUniform(random, 1.1, 3.5)];
  const [horizontalFibers, verticalFibers] = [
    sampleLayer(fiberLength, fiberWidth),
    sampleLayer(fiberWidth, fiberLength),
  ];
  const [stains, grain, flakes] = [sampleLayer(14), sampleLayer(1.2), sampleLayer(sampleUniform(random, 1.5, 4))];
  const fading = sampleLayer(sampleUniform(random, 6, 24));
  const mottling = sampleLayer(sampleLogUniform(random, 2, 7), sampleLogUniform(random, 2, 7));
  const holes = sampleHoleMask(random);
  const shadows = applyGaussianBlur(holes, 2.5).data;

  const opacity = sampleUniform(random, 0.3, 0.85);
  const sampleAmplitude = (max: number): number => opacity * max * sampleLogUniform(random, 0.15, 1);
  const [horizontalGain, verticalGain, stainGain, grainGain, mottlingGain] = [0.36, 0.3, 0.35, 0.22, 0.3].map(
    sampleAmplitude,
  );
  const [abrasion, unevenness] = [1.3 * random.uniform() ** 2, sampleUniform(random, 0, 0.6)];
  const speckleLevel = sampleUniform(random, 0.65, 1.2);
  const surfaceLevel = sampleUniform(random, 0.3, 0.75);
  const backdropLevel = random.uniform() < 0.85 ? sampleUniform(random, 0.8, 1) : sampleUniform(random, 0.02, 0.3);
  const [shadowDepth, rimDepth] = [random.uniform() ** 2, 0.9 * random.uniform() ** 2];

  const visibleInk = mapPlane(ink, (value, index) => value * (1 - holes.data[index]));
  const plane = mapPlane(ink, (value, index) => {
    const wear = clampUnit(1 - abrasion * Math.max(0, flakes[index] + 0.5 * fading[index]));
    const speckle = clampUnit(4 * (-flakes[index] - speckleLevel));
    const coverage = Math.max(value * wear * (1 - (unevenness * (fading[index] + 1)) / 2), speckle);
    const fibers = horizontalGain * horizontalFibers[index] + verticalGain * verticalFibers[index];
    const texture = 1 + fibers + stainGain * stains[index] + grainGain * grain[index] + mottlingGain * mottling[index];
    const surface = surfaceLevel * texture * (1 - opacity * coverage) * (1 - rimDepth * shadows[index]);
    const backdrop = backdropLevel * (1 - shadowDepth * (1 - shadows[index]));
    return clampUnit(surface + (backdrop - surface) * holes.data[index]);
  });
  return {
    plane,
    targets: targets.filter(({ box }) => sumInBox(visibleInk, box) > MIN_VISIBLE_FRACTION * sumInBox(ink, box)),
  };
}

/** Renders ink as a line drawing on white. */
export function renderOnPaper({ ink, targets }: InkLayer, random: Random): TrainingWindow {
  const opacity = sampleUniform(random, 0.6, 1);
  return { plane: mapPlane(ink, (value) => 1 - opacity * value), targets };
}
