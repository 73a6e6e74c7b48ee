import { splitRows, stackRows, writeSoftmax } from '@kalamos/core/array';
import type { LogisticModel } from '@kalamos/core/classical';
import { axpyFloat64, dotFloat64 } from '@kalamos/core/linalg';
import type { Random } from '@kalamos/core/random';

const LEARNING_RATE = 1e-3;
const BATCH_SIZE = 15;
/** The paper gives no training length. */
const EPOCHS = 100;

/** The paper's probe: unpenalized multinomial logistic regression by minibatch SGD, from PyTorch's initialization. */
export function fitLogisticBySgd(
  rows: readonly Float64Array[],
  labels: readonly number[],
  classCount: number,
  random: Random,
): LogisticModel {
  const columnCount = rows[0].length;
  // A trailing 1 makes the intercept the last parameter of each class.
  const inputs = rows.map((row) => Float64Array.of(...row, 1));
  const shape = [classCount, columnCount + 1];
  const gradient = new Float64Array(classCount * (columnCount + 1));
  const parameters = gradient.map(() => (2 * random.uniform() - 1) / Math.sqrt(columnCount));
  const [parameterRows, gradientRows] = [parameters, gradient].map((data) => splitRows({ shape, data }));
  const outputs = new Float64Array(classCount);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = random.permutation(rows.length);
    for (let start = 0; start < order.length; start += BATCH_SIZE) {
      const batch = order.subarray(start, start + BATCH_SIZE);
      gradient.fill(0);
      for (const row of batch) {
        for (let label = 0; label < classCount; label++) outputs[label] = dotFloat64(parameterRows[label], inputs[row]);
        writeSoftmax(outputs, 0, classCount, outputs);
        outputs[labels[row]] -= 1;
        for (let label = 0; label < classCount; label++) axpyFloat64(gradientRows[label], inputs[row], outputs[label]);
      }
      axpyFloat64(parameters, gradient, -LEARNING_RATE / batch.length);
    }
  }
  const weightRows = parameterRows.map((row) => row.subarray(0, columnCount));
  return {
    weights: stackRows(weightRows, { dtype: 'float64' }),
    intercepts: Float64Array.from(parameterRows, (row) => row[columnCount]),
  };
}
