import { tf, type ArrayInputs, type Tensor, type Tensors } from '@kalamos/core/engine';
import { logSoftmax } from '@kalamos/core/nn';
import { ANCHOR_SIDE, normalizeContrast, STRIDE, type DetectionMaps } from '../network.js';
import { WINDOW_SIZE, type TrainingWindow } from './window.js';

const [ROW_COUNT, COLUMN_COUNT] = [WINDOW_SIZE.height / STRIDE, WINDOW_SIZE.width / STRIDE];

/** The standard deviation of a letter's Gaussian, as a fraction of its side. */
const GAUSSIAN_SPREAD = 0.17;

/** Boxes and classes are supervised in the cells where the Gaussian exceeds this. */
const MIN_SUPERVISED_HEAT = 0.25;

/** The weights of the offsets, of the log sizes and of the class, relative to the center loss. */
const BOX_LOSS_WEIGHTS = [0.5, 0.5, 2, 2];
const CLASS_LOSS_WEIGHT = 0.7;
const LABEL_SMOOTHING = 0.05;

/** Stacks windows into the network's input and its dense targets. `heat` is 1 exactly in the cell of each center. */
export function encodeBatch(windows: readonly TrainingWindow[]): ArrayInputs {
  const shape = [windows.length, ROW_COUNT, COLUMN_COUNT];
  const cellCount = windows.length * ROW_COUNT * COLUMN_COUNT;
  const images = new Float32Array(cellCount * STRIDE ** 2);
  const heat = new Float32Array(cellCount);
  const boxes = new Float32Array(cellCount * 4);
  const classes = new Int32Array(cellCount);
  for (const [windowIndex, { plane, targets }] of windows.entries()) {
    images.set(normalizeContrast(plane).data, windowIndex * plane.data.length);
    for (const { box, classIndex } of targets) {
      const [centerX, centerY] = [(box.x + box.width / 2) / STRIDE, (box.y + box.height / 2) / STRIDE];
      const [centerColumn, centerRow] = [Math.floor(centerX), Math.floor(centerY)];
      const [sigmaX, sigmaY] = [box.width, box.height].map((side) => Math.max(0.55, (GAUSSIAN_SPREAD * side) / STRIDE));
      const logSize = [Math.log(box.width / ANCHOR_SIDE), Math.log(box.height / ANCHOR_SIDE)];
      for (let row = Math.max(0, centerRow - 3); row <= Math.min(ROW_COUNT - 1, centerRow + 3); row++) {
        for (
          let column = Math.max(0, centerColumn - 3);
          column <= Math.min(COLUMN_COUNT - 1, centerColumn + 3);
          column++
        ) {
          const [offsetX, offsetY] = [centerX - column - 0.5, centerY - row - 0.5];
          const isCenter = row === centerRow && column === centerColumn;
          const value = isCenter ? 1 : Math.exp(-((offsetX / sigmaX) ** 2 + (offsetY / sigmaY) ** 2) / 2);
          const cell = (windowIndex * ROW_COUNT + row) * COLUMN_COUNT + column;
          if (value <= heat[cell]) continue;
          heat[cell] = value;
          classes[cell] = classIndex;
          boxes.set([offsetX, offsetY, ...logSize], cell * 4);
        }
      }
    }
  }
  return {
    images: { shape: [windows.length, WINDOW_SIZE.height, WINDOW_SIZE.width, 1], data: images },
    heat: { shape: [...shape, 1], data: heat },
    boxes: { shape: [...shape, 4], data: boxes },
    classes: { shape, data: classes },
  };
}

/** The penalty-reduced focal loss of the centers, plus the L1 loss of the boxes and the cross-entropy of the classes. */
export function computeDetectionLoss(maps: DetectionMaps, { heat, boxes, classes }: Tensors): Tensor {
  const isCenter = tf.step(tf.sub(heat, 1 - 1e-6));
  const probability = tf.sigmoid(maps.centers);
  // −(1 − p)² log p at centers, and −(1 − heat)⁴ p² log(1 − p) elsewhere.
  const positiveLoss = tf.mul(tf.mul(isCenter, tf.square(tf.sub(1, probability))), tf.softplus(tf.neg(maps.centers)));
  const negativeWeight = tf.square(tf.mul(tf.square(tf.sub(1, heat)), probability));
  const negativeLoss = tf.mul(negativeWeight, tf.softplus(maps.centers));
  const centerLoss = tf.div(tf.sum(tf.add(positiveLoss, negativeLoss)), tf.maximum(tf.sum(isCenter), 1));

  const classCount = maps.classes.shape[3];
  const oneHot = tf.oneHot(classes, classCount, 1, 0, 'float32');
  const smoothed = tf.add(tf.mul(oneHot, 1 - LABEL_SMOOTHING), LABEL_SMOOTHING / classCount);
  const classLosses = tf.neg(tf.sum(tf.mul(smoothed, logSoftmax(maps.classes)), -1, true));
  const boxLosses = tf.sum(tf.mul(tf.abs(tf.sub(maps.boxes, boxes)), BOX_LOSS_WEIGHTS), -1, true);
  const weights = tf.mul(heat, tf.step(tf.sub(heat, MIN_SUPERVISED_HEAT)));
  const cellLosses = tf.add(boxLosses, tf.mul(classLosses, CLASS_LOSS_WEIGHT));
  return tf.add(centerLoss, tf.div(tf.sum(tf.mul(weights, cellLosses)), tf.maximum(tf.sum(weights), 1)));
}
