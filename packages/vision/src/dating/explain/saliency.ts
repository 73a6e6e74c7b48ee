import { gradients, tf } from '@kalamos/core/engine';
import { parseOptions, range, type OptionsShape } from '@kalamos/core/internal';
import type { Network } from '@kalamos/core/nn';
import { dot } from '@kalamos/core/statistics';
import ndarray, { type NdArray } from 'ndarray';
import { z } from 'zod';
import { fillBox } from '../../images/random-erasing.js';
import { createPlane, mapPlane, sizeOf, wrapPlane, type Box, type Image, type Plane } from '../../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../../images/intensity.js';
import { resize } from '../../images/resample.js';
import { isBlank } from '../../images/tiles.js';
import { inferPlanes, type ImageNetwork } from '../../inference/infer-images.js';
import type { DatingModel } from '../models/model.js';

/** Has the image's shape [height, width], and a maximum of 1. It is all 0 for a blank image. */
export type SaliencyMap = NdArray<Float32Array>;

export interface ExplainOptions {
  /**
   * `'gradient'` (default) is the magnitude of the date's gradient (Simonyan et al. 2013). `'occlusion'` is the change
   * in the date when a patch is painted over; it is slower and coarser.
   */
  method?: 'gradient' | 'occlusion';
}

const EXPLAIN_OPTIONS = z.strictObject({
  method: z.enum(['gradient', 'occlusion']).default('gradient'),
} satisfies OptionsShape<ExplainOptions>);

const gradientNetworks = new WeakMap<Network, Network>();

/** Memoized, because a session compiles each function once. */
function getGradientNetwork(network: Network): Network {
  return gradientNetworks.getOrInsertComputed(network, () => (scope, { images, outputWeights }) => {
    const [gradient] = gradients(tf.sum(tf.mul(network(scope, { images }).output, outputWeights)), [images]);
    return { magnitudes: tf.abs(gradient) };
  });
}

async function computeGradientMaps(
  { predictor, network }: ImageNetwork,
  planes: Plane[],
  outputWeights: number[],
): Promise<Plane[]> {
  const { magnitudes } = await inferPlanes({ predictor, network: getGradientNetwork(network) }, planes, {
    outputWeights: { shape: [outputWeights.length], data: Float32Array.from(outputWeights) },
  });
  return planes.map((plane, index) => wrapPlane(magnitudes[index], sizeOf(plane)));
}

/** Adds `source`, resized to `box` and multiplied by `scale`, to `target`. */
function accumulateInBox(target: Plane, source: Plane, box: Box, scale: number): void {
  const [targetHeight, targetWidth] = target.shape;
  const [left, top] = [Math.round(box.x), Math.round(box.y)];
  const [width, height] = [Math.ceil(box.width), Math.ceil(box.height)];
  const { data } = resize(source, { width, height });
  for (let y = Math.max(0, top); y < Math.min(targetHeight, top + height); y++) {
    for (let x = Math.max(0, left); x < Math.min(targetWidth, left + width); x++) {
      target.data[y * targetWidth + x] += scale * data[(y - top) * width + x - left];
    }
  }
}

/** Occludes square patches of a quarter of the tile's height, which overlap by half. */
async function computeOcclusionMaps(network: ImageNetwork, planes: Plane[], outputWeights: number[]): Promise<Plane[]> {
  const size = sizeOf(planes[0]);
  const stride = Math.round(size.height / 8);
  const [rowCount, columnCount] = [size.height, size.width].map((length) => Math.floor(length / stride) - 1);
  const patches = range(rowCount).flatMap((row) =>
    range(columnCount).map((column) => ({
      x: column * stride,
      y: row * stride,
      width: 2 * stride,
      height: 2 * stride,
    })),
  );
  const maps: Plane[] = [];
  for (const plane of planes) {
    const background = findHistogramQuantile(computeHistogram(plane), 0.6);
    const { output } = await inferPlanes(network, [plane, ...patches.map((box) => fillBox(plane, box, background))]);
    const [intact, ...occluded] = output.map((row) => dot(row, outputWeights));
    const map = createPlane(size);
    patches.forEach((box, index) => accumulateInBox(map, createPlane(box, 1), box, Math.abs(occluded[index] - intact)));
    maps.push(map);
  }
  return maps;
}

export async function computeSaliency(
  model: DatingModel,
  network: ImageNetwork,
  image: Image,
  options?: ExplainOptions,
): Promise<SaliencyMap> {
  const { method } = parseOptions('explain', EXPLAIN_OPTIONS, options);
  const map = createPlane(sizeOf(image));
  if (!isBlank(image)) {
    const tiles = model.createTiles(image, 'image');
    const planes = tiles.map(({ plane }) => plane);
    const { output: rows } = await inferPlanes(network, planes);
    const outputWeights = model.getSaliencyWeights(rows);
    const computeMaps = method === 'gradient' ? computeGradientMaps : computeOcclusionMaps;
    const tileMaps = await computeMaps(network, planes, outputWeights);
    tiles.forEach(({ box }, index) => {
      // Every window of a line has a gradient, so each is weighted by how far the date would move without it.
      const influence = rows.length > 1 ? Math.abs(dot(rows[index], outputWeights)) : 1;
      accumulateInBox(map, tileMaps[index], box, influence);
    });
  }
  const peak = map.data.reduce((max, value) => Math.max(max, value), 0) || 1;
  return ndarray(mapPlane(map, (value) => value / peak).data, [...map.shape]);
}
