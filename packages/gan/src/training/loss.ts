import { drawNormal, drawUniform, stopGradient, tf, type Tensor } from '@kalamos/core/engine';
import { createConstantInitializer, crossEntropyLoss, type Scope } from '@kalamos/core/nn';
import type { Loss } from '@kalamos/core/training';
import { countStyleLayers, getNoiseSize, type Architecture } from '../networks/architecture.js';
import { discriminator, type DiscriminatorOutput } from '../networks/discriminator.js';
import { broadcastStyles, mappingNetwork, synthesisNetwork } from '../networks/generator.js';
import { oneHot } from '../networks/layers.js';
import type { TrainingConfig } from './config.js';
import { diffAugment } from './diff-augment.js';
import { computePathLengths, computeR1Penalty } from './regularization.js';

type LossTerm = 'discriminator' | 'generator' | 'r1' | 'pathLength';

/** ADA's target for r_t, the mean sign of the real images' scores. A higher value indicates overfitting. */
const ADA_TARGET = 0.6;
/** The number of images of one class over which its augmentation probability can move by 1. */
const ADA_IMAGE_COUNT = 2000;
const ADA_MAX_PROBABILITY = 0.85;
const PATH_LENGTH_DECAY = 0.99;

/** The loss terms that are active in update `updateIndex`, counted from 0. */
export function listLossTerms({ alternates, r1, pathLength }: TrainingConfig, updateIndex: number): LossTerm[] {
  // The number of earlier updates of each network.
  const iteration = alternates ? Math.floor(updateIndex / 2) : updateIndex;
  const terms: LossTerm[] = [];
  if (!alternates || updateIndex % 2 === 0) {
    terms.push('discriminator');
    if (r1.weight > 0 && iteration % r1.interval === 0) terms.push('r1');
  }
  if (!alternates || updateIndex % 2 === 1) {
    terms.push('generator');
    if (pathLength.weight > 0 && iteration >= pathLength.firstUpdate && iteration % pathLength.interval === 0)
      terms.push('pathLength');
  }
  return terms;
}

/**
 * The loss on a batch of real `images` and their `classes`. Each network's term treats the other network as constant.
 * When both terms are active, the engine merges their identical forward passes.
 */
export function createAdversarialLoss(architecture: Architecture, config: TrainingConfig): Loss {
  const { classCount } = architecture;
  const { objective, augmentationProbability, r1, pathLength } = config;
  const marginLoss = objective === 'hinge' ? (x: Tensor): Tensor => tf.relu(tf.add(x, 1)) : tf.softplus;
  const auxiliaryWeight = classCount > 1 ? config.auxiliaryLossWeight : 0;
  return (scope, { images, classes }, phase) => {
    const isActive = (term: LossTerm): boolean => phase.includes(term);
    const [batch] = classes.shape;
    const classMask = oneHot(classes, classCount);
    const adaProbabilities = scope.statistic('augmentation', [classCount], createConstantInitializer(0));
    const meanPathLength = scope.statistic('pathLength', [], createConstantInitializer(0));
    const probabilities =
      augmentationProbability === 'adaptive'
        ? tf.sum(tf.mul(classMask, adaProbabilities), 1)
        : tf.fill([batch], augmentationProbability);
    const augment = (x: Tensor): Tensor => diffAugment(x, probabilities, config.augmentationLimits);
    const discriminate = (weights: Scope, x: Tensor): DiscriminatorOutput =>
      discriminator(weights, architecture, x, classes);

    const generatorScope = isActive('generator') ? scope : scope.frozen();
    const styles = sampleStyles(generatorScope, architecture, classes, config.styleMixingProbability);
    const fakes = synthesisNetwork(
      generatorScope,
      architecture,
      styles,
      drawNormal([batch, getNoiseSize(architecture)]),
    );
    const augmentedFakes = augment(fakes);
    const losses: Tensor[] = [];
    if (isActive('discriminator')) {
      const [real, fake] = [discriminate(scope, augment(images)), discriminate(scope, stopGradient(augmentedFakes))];
      losses.push(tf.mean(tf.add(marginLoss(tf.neg(real.scores)), marginLoss(fake.scores))));
      if (auxiliaryWeight > 0) losses.push(crossEntropyLoss(real.logits, classes, { smoothing: 0.1 }));
      // A lazy penalty is scaled by its interval, to make up for the updates that skip it.
      if (isActive('r1')) losses.push(tf.mul(computeR1Penalty(real.scores, images), r1.weight * r1.interval));
      const overfitting = tf.sum(tf.mul(classMask, tf.expandDims(tf.sub(tf.sign(real.scores), ADA_TARGET), 1)), 0);
      const adjusted = tf.add(adaProbabilities, tf.div(overfitting, ADA_IMAGE_COUNT));
      scope.update('augmentation', tf.clipByValue(adjusted, 0, ADA_MAX_PROBABILITY));
    }
    if (isActive('generator')) {
      const { scores, logits } = discriminate(scope.frozen(), augmentedFakes);
      losses.push(tf.mean(objective === 'hinge' ? tf.neg(scores) : tf.softplus(tf.neg(scores))));
      if (auxiliaryWeight > 0) losses.push(tf.mul(crossEntropyLoss(logits, classes), auxiliaryWeight));
    }
    if (isActive('pathLength')) {
      const lengths = computePathLengths(fakes, styles, drawNormal(fakes.shape));
      // The first batch initializes the moving average.
      const rate = tf.sub(1, tf.mul(tf.step(meanPathLength), PATH_LENGTH_DECAY));
      const target = stopGradient(tf.add(meanPathLength, tf.mul(tf.sub(tf.mean(lengths), meanPathLength), rate)));
      scope.update('pathLength', target);
      losses.push(tf.mul(tf.mean(tf.square(tf.sub(lengths, target))), pathLength.weight * pathLength.interval));
    }
    return tf.addN(losses);
  };
}

/** Styles [batch, layers, latentSize]. With `mixingProbability`, an image uses a second style after a random layer. */
function sampleStyles(scope: Scope, architecture: Architecture, classes: Tensor, mixingProbability: number): Tensor {
  const [batch] = classes.shape;
  const sampleStyle = (): Tensor =>
    mappingNetwork(scope, architecture, drawNormal([batch, architecture.latentSize]), classes);
  const first = broadcastStyles(architecture, sampleStyle());
  if (mixingProbability === 0) return first;
  const layerCount = countStyleLayers(architecture);
  const crossover = tf.mul(drawUniform([batch, 1, 1]), layerCount - 1);
  const isAfterCrossover = tf.step(tf.sub(tf.reshape(tf.range(0, layerCount), [1, layerCount, 1]), crossover));
  const usesSecond = tf.mul(isAfterCrossover, tf.step(tf.sub(mixingProbability, drawUniform([batch, 1, 1]))));
  return tf.add(first, tf.mul(tf.sub(tf.expandDims(sampleStyle(), 1), first), usesSecond));
}
