import { softmax } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import { getCorners, sizeOf, type Box, type Size } from '../images/image.js';
import { cropWithPadding } from '../images/resample.js';
import { scaleBox } from './boxes.js';
import type { Material } from './materials.js';
import { ANCHOR_SIDE, normalizeContrast, STRIDE } from './network.js';
import type { ImagePyramid } from './pyramid.js';

/** A local maximum of the center heat map. */
export interface Candidate {
  box: Box;
  score: number;
  /** By class index. */
  probabilities: Float64Array;
}

export interface Scanner {
  material: Material;
  /** Runs the network on one tile [1, side, side, 1]. The output `centers` holds probabilities. */
  runTile(tile: Arrays[string]): Promise<Arrays>;
}

/** All tiles have one size, so the network is compiled once and memory does not depend on the photograph. */
const TILE_SIZE: Size = { width: 192, height: 192 };
const GRID_SIDE = TILE_SIZE.width / STRIDE;

/** The context on each side of a tile, in pixels. Peaks in it belong to the adjacent tile. */
const TILE_MARGIN = 16;

const MIN_CANDIDATE_SCORE = 0.1;

function isLocalMaximum(scores: ArrayLike<number>, cell: number): boolean {
  for (let row = -1; row <= 1; row++) {
    for (let column = -1; column <= 1; column++)
      if (scores[cell + row * GRID_SIDE + column] > scores[cell]) return false;
  }
  return true;
}

/** Decodes the peaks of a tile whose top left corner is (`left`, `top`). */
function decodeTile({ centers, boxes, classes }: Arrays, left: number, top: number): Candidate[] {
  const classCount = classes.shape[3];
  const margin = TILE_MARGIN / STRIDE;
  const candidates: Candidate[] = [];
  for (let row = margin; row < GRID_SIDE - margin; row++) {
    for (let column = margin; column < GRID_SIDE - margin; column++) {
      const cell = row * GRID_SIDE + column;
      if (centers.data[cell] < MIN_CANDIDATE_SCORE || !isLocalMaximum(centers.data, cell)) continue;
      const [offsetX, offsetY, logWidth, logHeight] = boxes.data.subarray(4 * cell, 4 * cell + 4);
      const [width, height] = [ANCHOR_SIDE * Math.exp(logWidth), ANCHOR_SIDE * Math.exp(logHeight)];
      const x = left + (column + 0.5 + offsetX) * STRIDE - width / 2;
      const y = top + (row + 0.5 + offsetY) * STRIDE - height / 2;
      candidates.push({
        box: { x, y, width, height },
        score: centers.data[cell],
        probabilities: softmax(classes.data.subarray(cell * classCount, (cell + 1) * classCount)),
      });
    }
  }
  return candidates;
}

/**
 * Returns the candidates for letters about `letterHeight` pixels high, in the coordinates of the full-size image. With
 * `regions`, only the tiles that contain a corner of one of them are run.
 */
export async function scanImage(
  scanner: Scanner,
  pyramid: ImagePyramid,
  letterHeight: number,
  regions?: readonly Box[],
): Promise<Candidate[]> {
  const plane = normalizeContrast(pyramid.rescale(scanner.material.letterHeight / letterHeight));
  const { width, height } = sizeOf(plane);
  const [factorX, factorY] = [pyramid.size.width / width, pyramid.size.height / height];
  const step = TILE_SIZE.width - 2 * TILE_MARGIN;
  const getTileKey = (x: number, y: number): string => `${Math.floor(x / step)} ${Math.floor(y / step)}`;
  const tileKeys =
    regions && new Set(regions.flatMap(getCorners).map(({ x, y }) => getTileKey(x / factorX, y / factorY)));
  const candidates: Candidate[] = [];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      if (tileKeys && !tileKeys.has(getTileKey(x, y))) continue;
      const [left, top] = [x - TILE_MARGIN, y - TILE_MARGIN];
      const { shape, data } = cropWithPadding(plane, left, top, TILE_SIZE, 0);
      candidates.push(...decodeTile(await scanner.runTile({ shape: [1, ...shape, 1], data }), left, top));
    }
  }
  return candidates.map((candidate) => ({ ...candidate, box: scaleBox(candidate.box, factorX, factorY) }));
}
