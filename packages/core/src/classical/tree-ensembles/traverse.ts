import { isSparse, type CsrMatrix, type Matrix } from '../../array/csr.js';
import type { DenseMatrix } from '../../array/dense.js';
import { isAllFinite } from '../../array/finite.js';
import { sliceRows } from '../../array/rows.js';
import type { RowKernel } from '../threads/row-queue.js';
import type { CompiledEnsemble } from './compile.js';
import { ZeroPaths } from './zero-paths.js';

/** Rows that descend a tree together. Each step is three dependent loads, and the CPU overlaps those of different rows. */
const LANES = 8;
const MIN_TILE_ROWS = 32;
const MAX_TILE_ELEMENTS = 2 ** 20;

/** A tile of rows stays in the cache while it passes through all trees. Larger trees need more rows per cache miss. */
export function getTileRows({ roots, links, featureCount }: CompiledEnsemble): number {
  const rowsForTreeSize = Math.max(MIN_TILE_ROWS, links.length / roots.length / 32);
  return LANES * Math.ceil(Math.min(rowsForTreeSize, MAX_TILE_ELEMENTS / Math.max(featureCount, roots.length)) / LANES);
}

/**
 * Moves each row from `nodes[row]` to its leaf, in at most `maxSteps` steps. `data` and `nodes` are padded to a multiple
 * of `LANES` rows. `| 0` removes V8's overflow checks.
 */
function descend(
  ensemble: CompiledEnsemble,
  data: Float32Array,
  rowCount: number,
  nodes: Int32Array,
  maxSteps: number,
): void {
  const { features, thresholds, links, featureCount: stride } = ensemble;
  // prettier-ignore
  for (let row = 0; row < rowCount; row += LANES) {
    const startA = Math.imul(row, stride), startB = (startA + stride) | 0,
      startC = (startB + stride) | 0, startD = (startC + stride) | 0,
      startE = (startD + stride) | 0, startF = (startE + stride) | 0,
      startG = (startF + stride) | 0, startH = (startG + stride) | 0;
    let a = nodes[row], b = nodes[row + 1], c = nodes[row + 2], d = nodes[row + 3],
      e = nodes[row + 4], f = nodes[row + 5], g = nodes[row + 6], h = nodes[row + 7];
    // Links lead forward, so the sum of the nodes grows until all rows are at leaves.
    for (let step = 0, previousSum = -1, sum = 0; step < maxSteps && sum !== previousSum; step++) {
      a = (links[a] + +(data[(startA + features[a]) | 0] > thresholds[a])) | 0;
      b = (links[b] + +(data[(startB + features[b]) | 0] > thresholds[b])) | 0;
      c = (links[c] + +(data[(startC + features[c]) | 0] > thresholds[c])) | 0;
      d = (links[d] + +(data[(startD + features[d]) | 0] > thresholds[d])) | 0;
      e = (links[e] + +(data[(startE + features[e]) | 0] > thresholds[e])) | 0;
      f = (links[f] + +(data[(startF + features[f]) | 0] > thresholds[f])) | 0;
      g = (links[g] + +(data[(startG + features[g]) | 0] > thresholds[g])) | 0;
      h = (links[h] + +(data[(startH + features[h]) | 0] > thresholds[h])) | 0;
      previousSum = sum;
      sum = (a + b + c + d + e + f + g + h) | 0;
    }
    nodes[row] = a; nodes[row + 1] = b; nodes[row + 2] = c; nodes[row + 3] = d;
    nodes[row + 4] = e; nodes[row + 5] = f; nodes[row + 6] = g; nodes[row + 7] = h;
  }
}

/** Takes the first step for each row. All rows share the root's split, so it costs one load instead of four. */
function splitAtRoot(
  ensemble: CompiledEnsemble,
  root: number,
  data: Float32Array,
  rowCount: number,
  nodes: Int32Array,
): void {
  const stride = ensemble.featureCount;
  const threshold = ensemble.thresholds[root];
  const link = ensemble.links[root];
  for (let row = 0, offset = ensemble.features[root]; row < rowCount; row++, offset = (offset + stride) | 0) {
    nodes[row] = (link + +(data[offset] > threshold)) | 0;
  }
}

function addLeafValues(ensemble: CompiledEnsemble, leaves: Int32Array, outputs: Float64Array): void {
  const { base, leafStarts, leafEnds, leafOutputs, leafValues } = ensemble;
  if (base.length === 1) {
    for (let row = 0; row < outputs.length; row++) outputs[row] += leafValues[leafStarts[leaves[row]]];
    return;
  }
  for (let row = 0, start = 0; start < outputs.length; row++, start += base.length) {
    for (let entry = leafStarts[leaves[row]], end = leafEnds[leaves[row]]; entry < end; entry++) {
      outputs[start + leafOutputs[entry]] += leafValues[entry];
    }
  }
}

/** Writes the entries of `matrix` to their positions in `dense`, or with `clear` writes zeros there. */
function scatterEntries(
  { shape, rowStarts, columnIndices, data }: CsrMatrix,
  dense: Float32Array,
  clear: boolean,
): void {
  for (let row = 0; row < shape[0]; row++) {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      dense[row * shape[1] + columnIndices[entry]] = clear ? 0 : data[entry];
    }
  }
}

type TileFunction<Tile> = (tile: Tile, outputs: Float64Array) => void;

function createDenseTraversal(ensemble: CompiledEnsemble, tileRows: number): TileFunction<DenseMatrix> {
  const { roots, depths } = ensemble;
  const nodes = new Int32Array(tileRows);
  return ({ shape, data: unpadded }, outputs) => {
    const rowCount = LANES * Math.ceil(shape[0] / LANES);
    const data = rowCount > shape[0] ? new Float32Array(rowCount * shape[1]) : unpadded;
    if (data !== unpadded) data.set(unpadded);
    for (let tree = 0; tree < roots.length; tree++) {
      splitAtRoot(ensemble, roots[tree], data, rowCount, nodes);
      descend(ensemble, data, rowCount, nodes, depths[tree] - 1);
      addLeafValues(ensemble, nodes, outputs);
    }
  };
}

function createSparseTraversal(ensemble: CompiledEnsemble, tileRows: number): TileFunction<CsrMatrix> {
  const { depths, featureCount } = ensemble;
  const zeroPaths = new ZeroPaths(ensemble, tileRows);
  const data = new Float32Array(tileRows * featureCount);
  return (tile, outputs) => {
    scatterEntries(tile, data, false);
    const startNodes = zeroPaths.findStartNodes(tile);
    for (let tree = 0; tree < startNodes.length; tree++) {
      descend(ensemble, data, tile.shape[0], startNodes[tree], depths[tree]);
      addLeafValues(ensemble, startNodes[tree], outputs);
    }
    scatterEntries(tile, data, true);
  };
}

/** Computes the ensemble's outputs [rows, outputs]. They are NaN for a tile that has a non-finite feature. */
export const TRAVERSAL_KERNEL: RowKernel<CompiledEnsemble, Float64Array> = {
  workerName: 'tree-ensembles/predict',
  bind(ensemble) {
    const { base } = ensemble;
    const tileRows = getTileRows(ensemble);
    const traverseDense = createDenseTraversal(ensemble, tileRows);
    let traverseSparse: TileFunction<CsrMatrix> | undefined;
    return (rows: Matrix, outputs) => {
      for (let output = 0; output < base.length; output++) {
        for (let offset = output; offset < outputs.length; offset += base.length) outputs[offset] = base[output];
      }
      for (let start = 0; start < rows.shape[0]; start += tileRows) {
        const end = Math.min(rows.shape[0], start + tileRows);
        const [tile, tileOutputs] = [
          sliceRows(rows, start, end),
          outputs.subarray(start * base.length, end * base.length),
        ];
        // The check also loads the tile into the cache, in the order of memory.
        if (!isAllFinite(tile.data)) tileOutputs.fill(NaN);
        else if (isSparse(tile)) (traverseSparse ??= createSparseTraversal(ensemble, tileRows))(tile, tileOutputs);
        else traverseDense(tile, tileOutputs);
      }
    };
  },
};
