import type { JobOptions } from '@kalamos/core';
import type { NumericArray } from '@kalamos/core/array';
import { createSha256, createWorkerPool, type WorkerPool } from '@kalamos/core/internal';
import { resolveAsset } from '@kalamos/core/internal/files';
import type { Image, ImageInput } from '../images/image.js';
import type { ReadImageOptions } from '../images/read-image.js';
import type { AugmentationTask, BatchOptions } from './augment.worker.js';
import { forEachImage } from './for-each-image.js';
import { createFileStore, createMemoryStore } from './image-store.js';

export interface ImageDatasetOptions extends JobOptions, ReadImageOptions {
  /** Preprocesses a decoded image into contiguous bytes. Returning `undefined` excludes the image. */
  prepare: (image: Image, name: string, index: number) => Image | undefined;
  /** Where the preprocessed images are kept. Default `'memory'`. */
  store?: 'memory' | 'file';
}

/** Preprocessed images with random access. Declare it with `await using` if it uses a file store or `loadBatch`. */
export interface ImageDataset extends AsyncDisposable {
  length: number;
  /** The index in the input of each image. */
  sourceIndices: readonly number[];
  /** The SHA-256 of the preprocessed pixels, for checkpoint fingerprints. */
  digest: string;
  get(index: number): Image;
  /** Augments grayscale images in a worker thread, and stacks them as `[count, height, width, 1]`. */
  loadBatch(indices: ArrayLike<number>, options: BatchOptions): Promise<NumericArray>;
}

function startAugmentationWorker(): Promise<WorkerPool<AugmentationTask, NumericArray>> {
  const path = resolveAsset('@kalamos/vision', 'dist/datasets/augment.worker.js', import.meta.url);
  return createWorkerPool(path, { threadCount: 1 });
}

/** Decodes and preprocesses every image once, so that a corrupt file is reported before training starts. */
export async function loadImageDataset(
  inputs: readonly ImageInput[],
  { prepare, store: storeKind = 'memory', ...readOptions }: ImageDatasetOptions,
): Promise<ImageDataset> {
  await using cleanupOnError = new AsyncDisposableStack();
  const store = cleanupOnError.use(storeKind === 'file' ? createFileStore() : createMemoryStore());
  const hash = createSha256();
  const sourceIndices: number[] = [];
  const addImage = (image: Image, index: number, name: string): void => {
    const prepared = prepare(image, name, index);
    if (!prepared) return;
    store.append(prepared);
    hash.update(prepared.data);
    sourceIndices.push(index);
  };
  await forEachImage(inputs, addImage, readOptions);

  const resources = cleanupOnError.move();
  let pool: Promise<WorkerPool<AugmentationTask, NumericArray>> | undefined;
  resources.defer(async () => (await pool)?.[Symbol.asyncDispose]());
  return {
    length: sourceIndices.length,
    sourceIndices,
    digest: hash.digest('hex'),
    get: (index) => store.get(index),
    async loadBatch(indices, options) {
      const images = Array.from(indices, (index) => store.get(index)).map(({ shape, data }) => ({ shape, data }));
      pool ??= startAugmentationWorker();
      return (await pool).run({ ...options, images });
    },
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
