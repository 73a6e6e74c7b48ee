import { z } from 'zod';
import { parseOptions, type OptionsShape } from '../internal/index.js';
import { tf, type Tensor } from '../engine/index.js';
import type { Optimizer } from './optimizers.js';

export interface MuonOptions {
  /** The spectral norm of an update. */
  learningRate: number;
  weightDecay: number;
  /** Default 0.9. */
  momentum?: number;
}

const MUON_OPTIONS = z.strictObject({
  learningRate: z.number().nonnegative(),
  weightDecay: z.number().nonnegative(),
  momentum: z.number().min(0).lt(1).default(0.9),
} satisfies OptionsShape<MuonOptions>);

/** Brings the singular values of a tall matrix near 1, by Newton–Schulz steps X ← a X + X (b A + c A²), A = XᵀX. */
function orthogonalize(matrix: Tensor): Tensor {
  const [a, b, c] = [3.4445, -4.775, 2.0315];
  let x: Tensor = tf.div(matrix, tf.add(tf.sqrt(tf.sum(tf.square(matrix))), 1e-7));
  for (let step = 0; step < 3; step++) {
    const gram = tf.matMul(x, x, true, false);
    x = tf.add(tf.mul(x, a), tf.matMul(x, tf.add(tf.mul(gram, b), tf.mul(tf.matMul(gram, gram), c))));
  }
  return x;
}

/**
 * Muon (Jordan et al. 2024), for filters [...inputs, outputs]: Nesterov momentum whose update is orthogonalized, so that rare
 * directions learn as fast as common ones. On letters it needs under half of Adam's epochs.
 */
export function muon(options: MuonOptions): Optimizer {
  const { learningRate, weightDecay, momentum } = parseOptions('muon', MUON_OPTIONS, options);
  return {
    settings: { name: 'muon', ...options },
    slots: ['velocity'],
    scalars: (_, rateFactor) => ({
      rate: learningRate * rateFactor,
      shrink: 1 - learningRate * rateFactor * weightDecay,
    }),
    update({ weight, velocity }, gradient, { rate, shrink }) {
      const newVelocity = tf.add(tf.mul(velocity, momentum), gradient);
      const lookahead = tf.reshape(tf.add(gradient, tf.mul(newVelocity, momentum)), [
        -1,
        weight.shape[weight.rank - 1],
      ]);
      const step = tf.reshape(orthogonalize(lookahead), weight.shape);
      return { weight: tf.sub(tf.mul(weight, shrink), tf.mul(step, rate)), velocity: newVelocity };
    },
  };
}
