import { createWorkerPool, type WorkerPool } from '@kalamos/core/internal';
import { resolveAsset } from '@kalamos/core/internal/files';
import { wrapImage, type ImageInput } from '../../images/image.js';
import { loadImage } from '../../images/read-image.js';
import type { TextLine } from '../text-line.js';
import type { SerializedImage, SerializedLine } from './segment.worker.js';

/** Calls share one worker, which keeps its compiled code. It exits, freeing its heap, after being idle this long. */
const IDLE_TIMEOUT_MS = 5000;

let pool: Promise<WorkerPool<SerializedImage, SerializedLine[]>> | undefined;
let activeCallCount = 0;
let idleTimer: NodeJS.Timeout | undefined;

function stopWorker(): void {
  void pool?.then((idlePool) => idlePool[Symbol.asyncDispose]()).catch(() => undefined);
  pool = undefined;
}

async function runInWorker(photograph: SerializedImage): Promise<SerializedLine[]> {
  const path = resolveAsset('@kalamos/vision', 'dist/layout/segmentation/segment.worker.js', import.meta.url);
  pool ??= createWorkerPool(path, { threadCount: 1 });
  clearTimeout(idleTimer);
  activeCallCount++;
  try {
    return await (await pool).run(photograph);
  } finally {
    if (--activeCallCount === 0) idleTimer = setTimeout(stopWorker, IDLE_TIMEOUT_MS).unref();
  }
}

/**
 * Finds the lines of dark writing in a photograph of a papyrus or page, in reading order. The skew may be up to 30°. A
 * photograph without writing gives an empty array. The computation runs in a worker thread.
 */
export async function segmentLines(input: ImageInput): Promise<TextLine[]> {
  const { shape, data } = await loadImage(input);
  const lines = await runInWorker({ shape, data });
  return lines.map((line) => ({ ...line, image: wrapImage(line.image.data, line.image.shape) }));
}
