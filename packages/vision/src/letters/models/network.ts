import { KalamosError } from '@kalamos/core';
import { tf, type Tensor } from '@kalamos/core/engine';
import { dense, type Scope } from '@kalamos/core/nn';

export interface LetterNetworkOutputs {
  /** [batch, classes] */
  logits: Tensor;
  /** The last hidden layer, [batch, features]. `classifier.embed` returns it. */
  hidden: Tensor;
  /** Pooled activations of early layers, [batch, features]. They make the out-of-domain detector more sensitive. */
  lowLevelFeatures?: Tensor;
}

/** Classifies `images` [batch, side, side, 1], with weights from `scope`. */
export type LetterNetwork = (scope: Scope, images: Tensor, classCount: number) => LetterNetworkOutputs;

export function computeLogits(scope: Scope, features: Tensor, classCount: number): Tensor {
  return dense(scope.child('output'), features, { units: classCount });
}

/** Global average pooling of each [batch, height, width, channels] map, concatenated to [batch, Σ channels]. */
export function poolFeatureMaps(maps: readonly Tensor[]): Tensor {
  return tf.concat(
    maps.map((map) => tf.mean(map, [1, 2])),
    1,
  );
}

/** An ensemble that averages the logits of its members and concatenates their features. */
export function averageLogits(members: readonly LetterNetwork[]): LetterNetwork {
  return (scope, images, classCount) => {
    const outputs = members.map((member) => member(scope, images, classCount));
    const lowLevelFeatures = outputs.flatMap((output) => output.lowLevelFeatures ?? []);
    const logitSum = outputs.map(({ logits }) => logits).reduce((sum, logits) => tf.add(sum, logits));
    return {
      logits: tf.div(logitSum, members.length),
      hidden: tf.concat(
        outputs.map(({ hidden }) => hidden),
        1,
      ),
      lowLevelFeatures: lowLevelFeatures.length > 0 ? tf.concat(lowLevelFeatures, 1) : undefined,
    };
  };
}

/** Wraps a user's network, so that outputs of the wrong shape are reported before they reach the loss. */
export function guardCustomNetwork(network: LetterNetwork): LetterNetwork {
  return (scope, images, classCount) => {
    const outputs = network(scope, images, classCount);
    if (outputs?.logits?.rank === 2 && outputs.logits.shape[1] === classCount && outputs.hidden?.rank === 2) {
      return outputs;
    }
    const shapes = [outputs?.logits, outputs?.hidden].map((tensor) => JSON.stringify(tensor?.shape));
    throw new KalamosError(
      'INVALID_OPTION',
      `network must return { logits: [batch, ${classCount}], hidden: [batch, features] }; got ${shapes.join(' and ')}.`,
    );
  };
}
