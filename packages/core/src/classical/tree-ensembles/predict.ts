import { createZeros, type Float64Matrix, type Matrix } from '../../array/index.js';
import { sum } from '../../statistics/index.js';
import { createRowMapper } from '../threads/map-rows.js';
import { compileEnsemble } from './compile.js';
import type { TreeEnsemble } from './ensemble.js';
import { getTileRows, TRAVERSAL_KERNEL } from './traverse.js';

/** The cost on one core of one step down a tree, and of checking one feature. */
const [NANOSECONDS_PER_STEP, NANOSECONDS_PER_FEATURE] = [2, 0.5];
/** The rows that a thread takes at a time are at least this many. */
const MIN_BLOCK_ROWS = 128;

type EnsemblePredictor = (matrix: Matrix) => Promise<Float64Matrix>;

function compilePredictor(ensemble: TreeEnsemble, threads?: number): EnsemblePredictor {
  const compiled = compileEnsemble(ensemble);
  const tileRows = getTileRows(compiled);
  const mapRows = createRowMapper(TRAVERSAL_KERNEL, compiled, {
    threads,
    blockRows: tileRows * Math.ceil(MIN_BLOCK_ROWS / tileRows),
  });
  const stepsPerRow = sum(compiled.depths);
  return async (matrix) => {
    const [rowCount] = matrix.shape;
    const outputs = createZeros([rowCount, ensemble.base.length], 'float64');
    await mapRows(
      matrix,
      outputs,
      rowCount * stepsPerRow * NANOSECONDS_PER_STEP + matrix.data.length * NANOSECONDS_PER_FEATURE,
    );
    return outputs;
  };
}

/** Returns a function from features to the outputs [rows, outputs], which are NaN if a feature is not finite. */
export function createEnsemblePredictor(ensemble: TreeEnsemble, threads?: number): EnsemblePredictor {
  let predict: EnsemblePredictor | undefined;
  return (matrix) => (predict ??= compilePredictor(ensemble, threads))(matrix);
}
