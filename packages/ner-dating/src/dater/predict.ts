import { createWorkerPool } from '@kalamos/core/internal';
import { resolveAsset } from '@kalamos/core/internal/files';
import type { EncodedBatch, EncodeTask } from './feature-encoder.js';
import type { DatingModel } from './model.js';
import type { TextDateEstimate } from './types.js';

const DOCUMENTS_PER_BATCH = 32;
/** Starting a worker takes about as long as dating this many documents. */
const MIN_DOCUMENTS_PER_WORKER = 1000;
/** Queued tasks keep a worker busy while the main thread runs the network and encodes its own batches. */
const TASKS_PER_WORKER = 4;

interface ParallelOptions {
  /** The maximum number of threads, including the main one. */
  threads: number;
  /** Called after each batch. If it rejects, so does the prediction. */
  onBatch: (documentCount: number) => Promise<void>;
}

/** Dates documents with one model. Worker threads share the feature encoding, and the main thread runs the network. */
export async function predictInParallel(
  model: DatingModel,
  { documents, ...settings }: EncodeTask,
  { threads, onBatch }: ParallelOptions,
): Promise<TextDateEstimate[]> {
  const results: TextDateEstimate[][] = [];
  let nextBatchIndex = 0;
  const consumeBatches = async (encode: (task: EncodeTask) => EncodedBatch | Promise<EncodedBatch>): Promise<void> => {
    while (nextBatchIndex * DOCUMENTS_PER_BATCH < documents.length) {
      const batchIndex = nextBatchIndex++;
      // Other fields can be large, or impossible to clone.
      const batch = documents
        .slice(batchIndex * DOCUMENTS_PER_BATCH, (batchIndex + 1) * DOCUMENTS_PER_BATCH)
        .map(({ text, persons, places }) => ({ text, persons, places }));
      results[batchIndex] = await model.predict(await encode({ documents: batch, ...settings }));
      await onBatch(batch.length);
    }
  };
  const threadCount = Math.min(threads - 1, Math.floor(documents.length / MIN_DOCUMENTS_PER_WORKER));
  const workerPath = resolveAsset('@kalamos/ner-dating', 'dist/dater/feature-encoder.worker.js', import.meta.url);
  await using pool =
    threadCount > 0
      ? await createWorkerPool<EncodeTask, EncodedBatch>(workerPath, { threadCount, workerData: model.data })
      : undefined;
  const workerConsumers = pool
    ? Array.from({ length: threadCount * TASKS_PER_WORKER }, () => consumeBatches((task) => pool.run(task)))
    : [];
  try {
    await Promise.all([...workerConsumers, consumeBatches((task) => model.encoder.encodeBatch(task))]);
  } finally {
    nextBatchIndex = Infinity;
  }
  return results.flat();
}
