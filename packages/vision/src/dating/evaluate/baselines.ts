import type { JobOptions } from '@kalamos/core';
import { getAxisMidpoint, axisToYear } from '@kalamos/core/dates';
import type { EngineOption } from '@kalamos/core/engine';
import { pick } from '@kalamos/core/evaluation';
import { countValues, JOB_OPTIONS, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { mean } from '@kalamos/core/statistics';
import { z } from 'zod';
import { forEachImage } from '../../datasets/for-each-image.js';
import { detectCannyEdges } from '../../images/canny.js';
import type { Plane } from '../../images/image.js';
import { binarizeOtsu } from '../../images/intensity.js';
import { createFcnnTile } from '../models/fcnn/model.js';
import { getCentury, getCenturyRange, groupByPapyrus, type DatedSample } from '../samples.js';
import type { DatingPrediction, DatingPredictions } from './cases.js';

export const TREE_BASELINES = ['extra-trees', 'xgboost', 'extra-trees-classifier', 'xgboost-classifier'] as const;
export type BaselineName = 'majority' | (typeof TREE_BASELINES)[number];

export interface BaselineOptions extends JobOptions, EngineOption {
  /** The filter that the tree baselines apply to fCNN's 300 × 50 input. Default `'grey'`, which is none. */
  pixels?: 'grey' | 'otsu' | 'canny';
  /** The number of principal components that the trees get. Default 500, or one fewer than the training lines. */
  components?: number;
}

export const TREE_BASELINE_OPTIONS = {
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  pixels: z.enum(['grey', 'otsu', 'canny']).optional(),
  components: z.int().positive().optional(),
} satisfies OptionsShape<BaselineOptions>;

const FILTERS = { grey: (plane: Plane): Plane => plane, otsu: binarizeOtsu, canny: detectCannyEdges };

type Split = Record<'train' | 'test', readonly DatedSample[]>;

function findMode(values: readonly number[]): number {
  return [...countValues(values)].reduce((mode, entry) => (entry[1] > mode[1] ? entry : mode))[0];
}

/** Returns a century for each test line from a classifier, or a position on the year axis from a regressor. */
async function predictWithTrees(
  { train, test }: Split,
  name: BaselineName,
  options: BaselineOptions,
): Promise<number[]> {
  const { pixels = 'grey', components = Math.min(500, train.length - 1), seed, signal, onProgress, engine } = options;
  const { fitSvd, trainClassifier, trainRegressor } = await import('@kalamos/core/classical');
  const job = { seed, signal, onProgress, engine };
  const rows: Float32Array[] = [];
  await forEachImage(
    [...train, ...test].map(({ image }) => image),
    (image, _, imageName) => void rows.push(FILTERS[pixels](createFcnnTile(image, imageName).plane).data),
    { signal, onProgress },
  );
  const [trainRows, testRows] = [rows.slice(0, train.length), rows.slice(train.length)];
  const pca = await fitSvd(trainRows, { ...job, components, center: true });
  const [trainFeatures, testFeatures] = [await pca.transform(trainRows), await pca.transform(testRows)];
  const model = name.startsWith('xgboost') ? 'xgboost' : 'extra-trees';
  if (name.endsWith('classifier')) {
    const labels = train.map(({ date }) => String(getCentury(date)));
    const classifier = await trainClassifier(trainFeatures, labels, { ...job, model });
    return (await classifier.predict(testFeatures)).map(({ label }) => Number(label));
  }
  const years = train.map(({ date }) => getAxisMidpoint(date));
  const regressor = await trainRegressor(trainFeatures, years, { ...job, model });
  return [...(await regressor.predict(testFeatures))];
}

/** The baselines of Pavlopoulos et al. A papyrus gets the mean year of its lines, or their most frequent century. */
export async function predictWithBaseline(
  split: Split,
  name: BaselineName,
  options: BaselineOptions,
): Promise<DatingPredictions> {
  const majorityCentury = findMode(split.train.map(({ date }) => getCentury(date)));
  const outputs =
    name === 'majority' ? split.test.map(() => majorityCentury) : await predictWithTrees(split, name, options);
  const outputsCenturies = name === 'majority' || name.endsWith('classifier');
  const poolOutputs = (values: number[]): DatingPrediction => {
    const year = axisToYear(outputsCenturies ? getAxisMidpoint(getCenturyRange(findMode(values))) : mean(values));
    return { year, century: getCentury(year) };
  };
  return {
    images: outputs.map((value) => poolOutputs([value])),
    papyri: groupByPapyrus(split.test).map(({ indices }) => poolOutputs(pick(outputs, indices))),
  };
}
