import { drawUniform, tf, type Tensor } from '@kalamos/core/engine';

/** The maximum magnitude of each transform. None can mirror a letter or turn it into another. */
export interface AugmentationLimits {
  /** As a fraction of the side. */
  translation: number;
  /** The logarithm of the scale factor, sampled for each axis. */
  scaling: number;
  /** In radians, sampled for each axis, so that it covers rotation too. */
  shear: number;
  /** The side of the erased square, as a fraction of the image's. */
  cutout: number;
  /** The logarithm of the contrast factor, and the brightness offset. */
  color: number;
}

/**
 * DiffAugment (Zhao et al. 2020) on images [batch, size, size, channels]. Each transform is applied to an image
 * independently, with its entry of `probabilities` [batch].
 */
export function diffAugment(images: Tensor, probabilities: Tensor, limits: AugmentationLimits): Tensor {
  const [batch, size] = images.shape;
  const shape = [batch, 1, 1, 1];
  const sampleGate = (): Tensor => tf.step(tf.sub(tf.reshape(probabilities, shape), drawUniform(shape)));
  const samplePair = (limit: number): Tensor[] => {
    const gate = sampleGate();
    return [0, 1].map(() => tf.mul(tf.mul(tf.sub(drawUniform(shape), 0.5), 2 * limit), gate));
  };
  // Pixel centers, relative to the center of the image.
  const offsets = tf.sub(tf.range(0, size), (size - 1) / 2);
  const coordinates = [tf.reshape(offsets, [1, size, 1, 1]), tf.reshape(offsets, [1, 1, size, 1])];

  const [translations, logScales, shears] = [limits.translation * size, limits.scaling, limits.shear].map(samplePair);
  const [rows, columns] = [0, 1].map((axis) => {
    // Rounded to whole pixels, so that a translation alone does not blur.
    const origin = tf.add(tf.floor(tf.add(translations[axis], 0.5)), (size - 1) / 2);
    const scaled = tf.add(tf.mul(coordinates[axis], tf.exp(logScales[axis])), origin);
    return tf.add(scaled, tf.mul(coordinates[1 - axis], shears[axis]));
  });
  const [cutoutRows, cutoutColumns] = coordinates.map((coordinate) => {
    const center = tf.mul(tf.sub(drawUniform(shape), 0.5), size);
    return tf.step(tf.sub((limits.cutout * size) / 2, tf.abs(tf.sub(coordinate, center))));
  });
  const [logContrast, brightness] = samplePair(limits.color);
  const keepMask = tf.sub(1, tf.mul(tf.mul(cutoutRows, sampleGate()), cutoutColumns));
  return tf.mul(tf.add(tf.mul(sampleBilinear(images, rows, columns), tf.exp(logContrast)), brightness), keepMask);
}

/** Interpolates `images` at `rows` and `columns` [batch, size, size, 1], which are clamped to the border. */
function sampleBilinear(images: Tensor, rows: Tensor, columns: Tensor): Tensor {
  const [batch, size, , channels] = images.shape;
  const [row, column] = [rows, columns].map((coordinates) => {
    const clamped = tf.clipByValue(coordinates, 0, size - 1);
    const floor = tf.minimum(tf.floor(clamped), size - 2);
    return { floor, fraction: tf.sub(clamped, floor) };
  });
  const imageOffsets = tf.reshape(tf.range(0, batch * size ** 2, size ** 2, 'int32'), [batch, 1]);
  const topLeft = tf.add(
    tf.cast(tf.reshape(tf.add(tf.mul(row.floor, size), column.floor), [batch, -1]), 'int32'),
    imageOffsets,
  );
  const pixels = tf.reshape(images, [-1, channels]);
  const gatherCorner = (offset: number): Tensor =>
    tf.reshape(tf.gather(pixels, tf.reshape(tf.add(topLeft, tf.scalar(offset, 'int32')), [-1])), images.shape);
  const lerp = (from: Tensor, to: Tensor, fraction: Tensor): Tensor => tf.add(from, tf.mul(tf.sub(to, from), fraction));
  const top = lerp(gatherCorner(0), gatherCorner(1), column.fraction);
  return lerp(top, lerp(gatherCorner(size), gatherCorner(size + 1), column.fraction), row.fraction);
}
