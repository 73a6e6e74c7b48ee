import { createZeros, sliceRows, transpose, type DenseMatrix, type NumericArray } from '../array/index.js';
import { createEngine, tf, type Arrays, type Computation, type EngineOption, type Session } from '../engine/index.js';
import { yieldToEventLoop } from '../internal/index.js';
import { multiplyVector } from './matvec.js';
import { axpyFloat32 } from './vector-kernels.js';

export interface ProductOptions extends EngineOption {
  /** Checked before each product. */
  signal?: AbortSignal;
}

/** Fewer multiply-adds than this finish on the CPU in less time than the engine takes to load. */
const MIN_ENGINE_OPERATIONS = 5e7;

/** `mapRowBlocks` pairs about this many rows at a time, so that intermediate results stay in the cache. */
const BLOCK_PAIRS = 2 ** 20;
/** With fewer rows in a block, reading the other matrix would dominate the product. */
const MIN_BLOCK_ROWS = 128;

const product: Computation = ({ a, b }) => ({ outputs: { result: tf.matMul(a, b) } });
const productTransposeA: Computation = ({ a, b }) => ({ outputs: { result: tf.matMul(a, b, true) } });
const productTransposeB: Computation = ({ a, b }) => ({ outputs: { result: tf.matMul(a, b, false, true) } });

/** a × bᵀ on the CPU, accumulated in float64. */
function multiplyRows(a: DenseMatrix, b: DenseMatrix): DenseMatrix {
  const result = createZeros([a.shape[0], b.shape[0]]);
  const vector = new Float64Array(a.shape[1]);
  for (let row = 0; row < a.shape[0]; row++) {
    vector.set(sliceRows(a, row, row + 1).data);
    result.data.set(multiplyVector(b, vector), row * b.shape[0]);
  }
  return result;
}

/**
 * Runs the dense matrix products of one job: `using context = new ProductContext({ engine, signal })`. They share one
 * session, opened at first use, so that each shape is compiled once.
 */
export class ProductContext implements Disposable {
  readonly signal?: AbortSignal;
  /** Whether products run on the engine in float32. Otherwise they run on the CPU and accumulate in float64. */
  readonly usesEngine: boolean;
  readonly #engine: ProductOptions['engine'];
  #session?: Session;

  /** `operationCount` estimates the job's multiply-adds, so that a small job need not load the engine. */
  constructor({ engine, signal }: ProductOptions = {}, operationCount: number = Infinity) {
    this.#engine = engine;
    this.signal = signal;
    this.usesEngine = operationCount >= MIN_ENGINE_OPERATIONS;
  }

  /** Runs any computation on the engine, and returns its output named `result`. */
  async run(computation: Computation, inputs: Arrays): Promise<NumericArray> {
    await yieldToEventLoop({ signal: this.signal });
    if (!this.#session) {
      const engine = this.#engine ?? (await createEngine());
      this.#session ??= engine.open();
    }
    return (await this.#session.run(computation, inputs)).result;
  }

  /** a × b */
  async multiply(a: DenseMatrix, b: DenseMatrix): Promise<DenseMatrix> {
    return this.usesEngine ? ((await this.run(product, { a, b })) as DenseMatrix) : multiplyRows(a, transpose(b));
  }

  /** a × bᵀ: the dot product of each row of `a` with each row of `b`. */
  async multiplyRows(a: DenseMatrix, b: DenseMatrix): Promise<DenseMatrix> {
    return this.usesEngine ? ((await this.run(productTransposeB, { a, b })) as DenseMatrix) : multiplyRows(a, b);
  }

  /** accumulator += aᵀ × b */
  async accumulateTransposedProduct(accumulator: Float64Array, a: DenseMatrix, b: DenseMatrix): Promise<void> {
    if (this.usesEngine) {
      return axpyFloat32(accumulator, (await this.run(productTransposeA, { a, b })).data as Float32Array, 1);
    }
    const isSymmetric = a === b;
    const left = transpose(a);
    const right = isSymmetric ? left : transpose(b);
    const [vector, width] = [new Float64Array(a.shape[0]), b.shape[1]];
    for (let row = 0; row < left.shape[0]; row++) {
      vector.set(sliceRows(left, row, row + 1).data);
      // A symmetric product computes its lower triangle, and mirrors it.
      const entries = multiplyVector(isSymmetric ? sliceRows(right, 0, row + 1) : right, vector);
      for (let column = 0; column < entries.length; column++) {
        accumulator[row * width + column] += entries[column];
        if (isSymmetric && column < row) accumulator[column * width + row] += entries[column];
      }
    }
  }

  /**
   * Runs a computation over all pairs of `inputs.rows` and `inputs.others`, on one block of `rows` at a time, and
   * concatenates its results [block, …] into [rows, …]. Memory does not grow with the number of pairs.
   */
  async mapRowBlocks(computation: Computation, inputs: Arrays): Promise<NumericArray<Float64Array>> {
    const [rowCount] = inputs.rows.shape;
    const maxBlockRows = Math.max(MIN_BLOCK_ROWS, BLOCK_PAIRS / inputs.others.shape[0]);
    const blockRows = Math.ceil(rowCount / Math.ceil(rowCount / maxBlockRows));
    let results: NumericArray<Float64Array> | undefined;
    for (let next = 0; next < rowCount; next += blockRows) {
      // The last block overlaps the previous one, so that all blocks have one shape.
      const start = Math.min(next, rowCount - blockRows);
      const rows = sliceRows(inputs.rows, start, start + blockRows);
      const { shape, data } = await this.run(computation, { ...inputs, rows });
      results ??= createZeros(shape.with(0, rowCount), 'float64');
      sliceRows(results, start, start + blockRows).data.set(data);
    }
    return results ?? createZeros([0], 'float64');
  }

  [Symbol.dispose](): void {
    this.#session?.dispose();
  }
}
