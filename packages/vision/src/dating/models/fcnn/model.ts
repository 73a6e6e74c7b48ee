import type { DateDistribution, DateRange } from '@kalamos/core';
import { argmax, softmax } from '@kalamos/core/array';
import { getAxisMidpoint, axisToYear, yearToAxis } from '@kalamos/core/dates';
import { createYearGrid, createRangeTarget } from '@kalamos/core/estimates';
import { computeMeanVector } from '@kalamos/core/statistics';
import { z } from 'zod';
import { sizeOf, toPlane, type Image, type Plane } from '../../../images/image.js';
import { cropCenter, resize } from '../../../images/resample.js';
import type { Tile } from '../../../images/tiles.js';
import { getCenturyRange } from '../../samples.js';
import { assertLineShape } from '../line-shape.js';
import type { DatingModel } from '../model.js';
import { fcnn, FCNN_INPUT_SIZE } from './network.js';

export const FCNN_MODELS = ['fcnn', 'fcnn-released', 'fcnn-classifier', 'fcnn-classifier-released'] as const;
export type FcnnName = (typeof FCNN_MODELS)[number];

export interface FcnnSettings {
  model: FcnnName;
  /** The classes of a classifier, ascending. A regressor has none. */
  centuries: number[];
  /** The root mean squared error of a regressor on held-out lines, in years. */
  residualRmse: number;
}

export const fcnnSettingsSchema: z.ZodType<FcnnSettings> = z.object({
  model: z.enum(FCNN_MODELS),
  centuries: z.array(z.int()),
  residualRmse: z.number().nonnegative(),
});

/** The regressor's target is (year + offset) / 100, so that the middle of the second century CE is 2. */
const TARGET_OFFSET = 49.5;
/** A prediction is clipped to this many years beyond the training range, which bounds the size of its grid. */
const MAX_EXTRAPOLATION = 500;

export function toRegressionTarget(date: DateRange): number {
  return (getAxisMidpoint(date) + TARGET_OFFSET) / 100;
}

/** Resizes a line to the input height. One that is then narrower than the input is stretched. */
export function resizeLine(image: Image, name: string): Plane {
  assertLineShape(image, name);
  const { width, height } = sizeOf(image);
  const scaledWidth = Math.max(FCNN_INPUT_SIZE.width, Math.round((width * FCNN_INPUT_SIZE.height) / height));
  return resize(toPlane(image), { width: scaledWidth, height: FCNN_INPUT_SIZE.height });
}

/** The center crop of a resized line. */
export function createFcnnTile(image: Image, name: string): Tile {
  const size = sizeOf(image);
  const line = resizeLine(image, name);
  const width = (size.width * FCNN_INPUT_SIZE.width) / sizeOf(line).width;
  return {
    plane: cropCenter(line, FCNN_INPUT_SIZE, 0),
    box: { x: (size.width - width) / 2, y: 0, width, height: size.height },
  };
}

function createRegressionDistribution(output: number, residualRmse: number, trainedOn: DateRange): DateDistribution {
  const [min, max] = [yearToAxis(trainedOn.from) - MAX_EXTRAPOLATION, yearToAxis(trainedOn.to) + MAX_EXTRAPOLATION];
  const year = axisToYear(Math.min(max, Math.max(min, 100 * output - TARGET_OFFSET)));
  const date = { from: year, to: year };
  const grid = createYearGrid([date], { margin: 5 * residualRmse + 10 });
  const probabilities = [...createRangeTarget(grid, date, { blur: Math.max(5, residualRmse) })];
  return { from: grid.from, step: grid.step, probabilities };
}

/** One bin for each century from the first class to the last. */
function createCenturyDistribution(logits: Float64Array, centuries: readonly number[]): DateDistribution {
  const { from, step, count } = createYearGrid(centuries.map(getCenturyRange), { step: 100 });
  const probabilities = new Array<number>(count).fill(0);
  softmax(logits).forEach((probability, index) => {
    probabilities[yearToAxis(centuries[index]) - yearToAxis(centuries[0])] = probability;
  });
  return { from, step, probabilities };
}

export function createFcnnModel({ model, centuries, residualRmse }: FcnnSettings, trainedOn: DateRange): DatingModel {
  const architecture = { outputCount: centuries.length || 1, regularized: model !== 'fcnn-released' };
  return {
    input: 'lines',
    inputSize: FCNN_INPUT_SIZE,
    forward: (scope, tiles) => fcnn(scope, tiles, architecture),
    createTiles: (image, name) => [createFcnnTile(image, name)],
    computeDistribution: (rows) =>
      centuries.length > 0
        ? createCenturyDistribution(computeMeanVector(rows), centuries)
        : createRegressionDistribution(computeMeanVector(rows)[0], residualRmse, trainedOn),
    getSaliencyWeights(rows) {
      const topIndex = argmax(computeMeanVector(rows));
      return Array.from(rows[0], (_, index) => Number(index === topIndex));
    },
  };
}
