import type { ConvolutionWindow, Node } from '../ir/node.js';
import { constant, gatherStatic, reshape } from '../ir/shape-ops.js';
import { getWindowIndices } from '../ir/window-ops.js';
import { tf, type Tensor } from '../tf.js';

/**
 * Winograd's convolution (Lavin and Gray 2016), as matrix products. With an r × r filter g, a 4 × 4 tile of output is
 *
 *   Aᵀ [(G g Gᵀ) ⊙ (Bᵀ d B)] A
 *
 * where d is the α × α tile of input under it and α = r + 3. That is α² products for each pair of channels instead of
 * 16 r²: a quarter for r = 3 and a sixth for r = 5.
 */

const TILE_SIZE = 4;
/** In the order that minimizes rounding error. The last point is always infinity. */
const INTERPOLATION_POINTS = [0, 1, -1, 2, -0.5, 0.5, -2];
/** With fewer channels or tiles, the transforms cost more than they save. */
export const MIN_WINOGRAD_CHANNELS = 16;
const MIN_TILES = 32;

type Matrix = number[][];

export function isWinogradEligible(
  { strides }: ConvolutionWindow,
  filterShape: number[],
  outputShape: number[],
): boolean {
  const [rows, columns, inputs, outputs] = filterShape;
  const [tileRows, tileColumns] = countTiles(outputShape);
  return (
    strides.every((stride) => stride === 1) &&
    rows === columns &&
    (rows === 3 || rows === 5) &&
    Math.min(inputs, outputs) >= MIN_WINOGRAD_CHANNELS &&
    Math.min(outputShape[1], outputShape[2]) >= TILE_SIZE - 1 &&
    outputShape[0] * tileRows * tileColumns >= MIN_TILES
  );
}

export function lowerConvToWinograd({ inputs: [x, filter], attributes, shape }: Node<'conv'>): Tensor {
  const [filterSize, , inputs, outputs] = filter.shape;
  const { A, G } = createTransforms(filterSize);
  const taps = transformTiles(G, reshape(filter, [filterSize ** 2, inputs, outputs])); // [α², c, k]
  const products = tf.matMul(transformInput(x, attributes, filterSize, shape), taps); // [α², tiles, k]
  const tiles = transformTiles(transposeMatrix(A), products); // [16, tiles, k]
  const sourceIndices = new Int32Array(shape[0] * shape[1] * shape[2]);
  getOutputIndices(shape).forEach((pixel, index) => {
    if (pixel >= 0) sourceIndices[pixel] = index;
  });
  return reshape(gatherStatic(tf.reshape(tiles, [-1, outputs]), sourceIndices, 0), shape);
}

/** The adjoint in g of the formula above. Its transformed input is the forward pass's, and is computed once. */
export function lowerConvFilterToWinograd({ inputs: [x, y], attributes, shape }: Node<'convFilter'>): Tensor {
  const [filterSize, , , outputs] = shape;
  const { A, G } = createTransforms(filterSize);
  const tiles = tf.reshape(gatherStatic(tf.reshape(y, [-1, outputs]), getOutputIndices(y.shape), 0), [
    TILE_SIZE ** 2,
    -1,
    outputs,
  ]);
  const taps = tf.matMul(transformInput(x, attributes, filterSize, y.shape), transformTiles(A, tiles), true); // [α², c, k]
  return reshape(transformTiles(transposeMatrix(G), taps), shape);
}

/** Bᵀ d B for every tile: [α², tiles, c]. */
function transformInput(x: Tensor, { padding }: ConvolutionWindow, filterSize: number, outputShape: number[]): Tensor {
  const [batch, height, width, channels] = x.shape;
  const inputTileSize = filterSize + TILE_SIZE - 1;
  const pixels = getWindowIndices(
    { size: [inputTileSize, inputTileSize], count: countTiles(outputShape), strides: [TILE_SIZE, TILE_SIZE], padding },
    batch,
    height,
    width,
  );
  const tiles = tf.reshape(gatherStatic(tf.reshape(x, [-1, channels]), pixels, 0), [inputTileSize ** 2, -1, channels]);
  return transformTiles(createTransforms(filterSize).Bt, tiles);
}

function countTiles([, height, width]: number[]): [number, number] {
  return [Math.ceil(height / TILE_SIZE), Math.ceil(width / TILE_SIZE)];
}

function getOutputIndices(shape: number[]): Int32Array {
  return getWindowIndices(
    { size: [TILE_SIZE, TILE_SIZE], count: countTiles(shape), strides: [TILE_SIZE, TILE_SIZE], padding: [0, 0, 0, 0] },
    shape[0],
    shape[1],
    shape[2],
  );
}

/** M t Mᵀ for each tile t, down its columns and then along its rows: [columns², p, q] → [rows², p, q]. */
function transformTiles(matrix: Matrix, tiles: Tensor): Tensor {
  const [rows, columns] = [matrix.length, matrix[0].length];
  const factor = constant(matrix.flat(), [rows, columns]);
  const half = tf.matMul(factor, tf.reshape(tiles, [columns, -1]));
  return reshape(tf.matMul(factor, tf.reshape(half, [rows, columns, -1])), tiles.shape.with(0, rows ** 2));
}

/** Toom–Cook: A [α, 4] and G [α, r] evaluate polynomials at the points, and Bᵀ [α, α] holds Lagrange's basis. */
function createTransforms(filterSize: number): { A: Matrix; G: Matrix; Bt: Matrix } {
  const points = INTERPOLATION_POINTS.slice(0, filterSize + TILE_SIZE - 2);
  const getOtherPoints = (point: number): number[] => points.filter((other) => other !== point);
  const createVandermonde = (terms: number, scale: (point: number) => number): Matrix => [
    ...points.map((point) => Array.from({ length: terms }, (_, power) => point ** power * scale(point))),
    Array.from({ length: terms }, (_, power) => (power === terms - 1 ? 1 : 0)),
  ];
  return {
    A: createVandermonde(TILE_SIZE, () => 1),
    G: createVandermonde(filterSize, (point) =>
      getOtherPoints(point).reduce((scale, other) => scale / (point - other), 1),
    ),
    Bt: [...points.map((point) => [...expandRoots(getOtherPoints(point)), 0]), expandRoots(points)],
  };
}

/** The coefficients of Π (x − root), lowest power first. */
function expandRoots(roots: number[]): number[] {
  return roots.reduce(
    (terms, root) => [0, ...terms].map((shifted, power) => shifted - root * (terms[power] ?? 0)),
    [1],
  );
}

function transposeMatrix(matrix: Matrix): Matrix {
  return matrix[0].map((_, column) => matrix.map((row) => row[column]));
}
