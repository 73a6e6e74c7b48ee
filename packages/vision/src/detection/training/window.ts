import type { Box, Plane, Size } from '../../images/image.js';

/** The size of one training example. It holds about four lines of six letters. */
export const WINDOW_SIZE: Size = { width: 96, height: 96 };

export interface TargetBox {
  box: Box;
  classIndex: number;
}

/** One training example: intensities of `WINDOW_SIZE`, and the letters in them. */
export interface TrainingWindow {
  plane: Plane;
  targets: TargetBox[];
}
