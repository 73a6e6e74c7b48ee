import { gradients, tf, type Tensor } from '@kalamos/core/engine';

/** R1 (Mescheder et al. 2018): the mean of ‖∂score / ∂image‖², for `scores` [batch] computed from real `images`. */
export function computeR1Penalty(scores: Tensor, images: Tensor): Tensor {
  const [imageGradients] = gradients(scores, [images]);
  return tf.div(tf.sum(tf.square(imageGradients)), images.shape[0]);
}

/**
 * The path length ‖Jᵀ y‖ of each image (Karras et al. 2020), as a root mean square over the layers. J is the Jacobian of
 * `images` by `styles` [batch, layers, latentSize], and y is `directions`: standard normal, with the shape of `images`.
 */
export function computePathLengths(images: Tensor, styles: Tensor, directions: Tensor): Tensor {
  const [styleGradients] = gradients(images, [styles], tf.div(directions, images.shape[1]));
  return tf.sqrt(tf.add(tf.mean(tf.sum(tf.square(styleGradients), 2), 1), 1e-12));
}
