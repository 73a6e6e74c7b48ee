import type { JobOptions } from '@kalamos/core';
import { splitRows } from '@kalamos/core/array';
import type { Arrays } from '@kalamos/core/engine';
import { runInBatches, type Network, type Predictor } from '@kalamos/core/nn';
import { forEachImage } from '../datasets/for-each-image.js';
import type { Image, ImageInput, Plane } from '../images/image.js';
import { stackPlanes } from '../images/tiles.js';

/** Planes are buffered up to this many pixels before the network runs, which bounds memory. */
const BUFFER_PIXELS = 2 ** 19;
const BATCH_PIXELS = 2 ** 17;

/** A network with the input `images` [batch, height, width, 1], and the predictor that holds its weights. */
export interface ImageNetwork {
  predictor: Pick<Predictor, 'run'>;
  network: Network;
}

/** For each output of a network, one row per plane. */
export type OutputRows = Record<string, Float32Array[]>;

/** Runs a network on planes of one size. `sharedInputs` are passed unchanged with every batch. */
export async function inferPlanes(
  { predictor, network }: ImageNetwork,
  planes: readonly Plane[],
  sharedInputs: Arrays = {},
): Promise<OutputRows> {
  if (planes.length === 0) return {};
  const batchSize = 2 ** Math.max(0, Math.floor(Math.log2(BATCH_PIXELS / planes[0].data.length)));
  const outputs = await runInBatches(
    (_, inputs) => predictor.run(network, { ...inputs, ...sharedInputs }),
    network,
    { images: stackPlanes(planes) },
    { batchSize },
  );
  return Object.fromEntries(
    Object.entries(outputs).map(([name, output]) => [name, splitRows(output) as Float32Array[]]),
  );
}

export interface InferenceSteps<Prepared extends { planes: Plane[] }, Result> extends JobOptions {
  /** Preprocesses a decoded image into any number of network inputs. */
  prepare: (image: Image, name: string) => Prepared;
  /** Maps the outputs for one image's planes, `{}` if it had none, to its result. The rows are views of a batch. */
  collect: (prepared: Prepared, outputs: OutputRows, index: number) => Result;
}

/** Streams images through a network, batching across images, and returns one result per image. */
export async function inferImages<Prepared extends { planes: Plane[] }, Result>(
  imageNetwork: ImageNetwork,
  images: readonly ImageInput[],
  { prepare, collect, ...job }: InferenceSteps<Prepared, Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const buffer: Prepared[] = [];
  let bufferedPixels = 0;

  async function flushBuffer(): Promise<void> {
    const outputs = Object.entries(
      await inferPlanes(
        imageNetwork,
        buffer.flatMap(({ planes }) => planes),
      ),
    );
    let start = 0;
    for (const prepared of buffer.splice(0)) {
      const end = start + prepared.planes.length;
      const imageOutputs = end > start ? outputs.map(([name, rows]) => [name, rows.slice(start, end)] as const) : [];
      results.push(collect(prepared, Object.fromEntries(imageOutputs), results.length));
      start = end;
    }
    bufferedPixels = 0;
  }

  async function bufferImage(image: Image, _: number, name: string): Promise<void> {
    const prepared = prepare(image, name);
    buffer.push(prepared);
    for (const { data } of prepared.planes) bufferedPixels += data.length;
    if (bufferedPixels >= BUFFER_PIXELS) await flushBuffer();
  }

  await forEachImage(images, bufferImage, job);
  await flushBuffer();
  return results;
}
