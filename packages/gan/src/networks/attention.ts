import { tf, type Tensor } from '@kalamos/core/engine';
import { layerNorm, type Scope } from '@kalamos/core/nn';
import type { Architecture } from './architecture.js';
import { leakyRelu, linear } from './layers.js';

const HEAD_SIZE = 64;

/**
 * Linear attention (Shen et al. 2021), softmax(Q) · (softmax(Kᵀ) V) with the first softmax over features and the second
 * over positions, then a feed-forward layer. Each is a residual branch on layer-normalized input.
 */
export function linearAttention(scope: Scope, x: Tensor, { attentionHeads: heads, equalized }: Architecture): Tensor {
  if (heads === 0) return x;
  const [batch, height, width, channels] = x.shape;
  const normalized = layerNorm(scope.child('norm1'), x);
  const [queries, keys, values] = ['query', 'key', 'value'].map((name) => {
    const projected = linear(scope.child(name), normalized, heads * HEAD_SIZE, { equalized, bias: false });
    return tf.transpose(tf.reshape(projected, [batch, height * width, heads, HEAD_SIZE]), [0, 2, 1, 3]);
  }); // [batch, heads, positions, HEAD_SIZE]
  const context = tf.matMul(tf.softmax(tf.transpose(keys, [0, 1, 3, 2])), values);
  const attended = tf.transpose(tf.matMul(tf.div(tf.softmax(queries), Math.sqrt(HEAD_SIZE)), context), [0, 2, 1, 3]);
  const merged = tf.reshape(attended, [batch, height, width, heads * HEAD_SIZE]);
  const y = tf.add(x, linear(scope.child('output'), merged, channels, { equalized }));
  const hidden = linear(scope.child('hidden'), layerNorm(scope.child('norm2'), y), 2 * channels, { equalized });
  return tf.add(y, linear(scope.child('back'), leakyRelu(hidden), channels, { equalized }));
}
