import type { Tensor } from '../tf.js';
import { addNode, takeSerial } from './builder.js';

/** Operations that tfjs lacks. */

/**
 * Uniform draws in [0, 1), new on each run, from the run's `random`. tfjs's own random functions draw while the
 * function is traced, and so would give the same values on every run.
 */
export function drawUniform(shape: readonly number[]): Tensor {
  return addNode('draw', [], { name: String(takeSerial()), distribution: 'uniform' }, shape, 'float32');
}

/** Standard normal draws, new on each run. */
export function drawNormal(shape: readonly number[]): Tensor {
  return addNode('draw', [], { name: String(takeSerial()), distribution: 'normal' }, shape, 'float32');
}

/**
 * table [n, width] with `rows` [k, width] at `indices` [k]. An index may repeat only with equal rows. As the update of
 * a state, it costs k rows rather than n if the state is large and on the CPU.
 */
export function replaceRows(table: Tensor, indices: Tensor, rows: Tensor): Tensor {
  return addNode('replaceRows', [table, indices, rows], {}, table.shape);
}
