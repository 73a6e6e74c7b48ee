import { KalamosError } from '@kalamos/core';
import { assertArray, range } from '@kalamos/core/internal';
import {
  bootstrapInterval,
  computeProportionInterval,
  mean,
  sum,
  type ConfidenceInterval,
} from '@kalamos/core/statistics';
import type { CurationCounts } from '../balancing/synthesize.js';
import type { Arm, StudyDesign } from './design.js';
import { assertFold, type AugmentationFold } from './fold.js';

/** Fractions or, for a comparison, their differences. Each is the mean over the runs, with a 95% interval. */
export interface StudyMetrics {
  /** Over all test crops. */
  accuracy: ConfidenceInterval;
  /** Macro averages over the studied classes. */
  recall: ConfidenceInterval;
  precision: ConfidenceInterval;
  /** Every tested class. Its recall is the per-character accuracy of Swindall et al. */
  letters: { label: string; support: number; recall: ConfidenceInterval; precision: ConfidenceInterval }[];
}

export interface AugmentationStudy {
  design: StudyDesign;
  folds: Pick<AugmentationFold, 'fold' | 'counts'>[];
  /** The number of test crops, and the accuracy of always predicting their most frequent class. */
  test: { count: number; majorityAccuracy: number };
  /** `runs` shows the variance across seeds, which the intervals do not include. */
  arms: (StudyMetrics & { arm: Arm; runs: { accuracy: number; recall: number }[] })[];
  /** Each arm minus the baseline, then the synthetic arm minus each control, on the same resamples. */
  comparisons: (StudyMetrics & { arm: Arm; against: Arm })[];
  curation: CurationCounts[];
}

/** Confusion counts, by class, of the test crops that are resampled together. */
interface Cluster {
  support: number[];
  /** [arm][run][class] */
  truePositives: number[][][];
  predictedPositives: number[][][];
}

/** A ratio of counts that are summed over clusters. */
interface Ratio {
  getNumerator(cluster: Cluster, arm: number, run: number): number;
  getDenominator(cluster: Cluster, arm: number, run: number): number;
  /** The value for a denominator of 0. */
  zeroDivision: number;
}

/** More groups than this are merged round-robin, which keeps the bootstrap variance and bounds the time. */
const MAX_CLUSTERS = 300;

const ACCURACY: Ratio = {
  getNumerator: ({ truePositives }, arm, run) => sum(truePositives[arm][run]),
  getDenominator: ({ support }) => sum(support),
  zeroDivision: NaN,
};

function createRecall(classIndex: number): Ratio {
  return {
    getNumerator: ({ truePositives }, arm, run) => truePositives[arm][run][classIndex],
    getDenominator: ({ support }) => support[classIndex],
    zeroDivision: NaN,
  };
}

/** A class that is never predicted has precision 0, as in `scoreClasses`. */
function createPrecision(classIndex: number): Ratio {
  return {
    ...createRecall(classIndex),
    getDenominator: ({ predictedPositives }, arm, run) => predictedPositives[arm][run][classIndex],
    zeroDivision: 0,
  };
}

/** The mean of `ratios` over the runs of one arm. */
function averageRatios(
  ratios: readonly Ratio[],
  clusters: readonly Cluster[],
  arm: number,
  runs: readonly number[],
): number {
  const evaluateRatio = (ratio: Ratio, run: number): number => {
    let [numerator, denominator] = [0, 0];
    for (const cluster of clusters) {
      numerator += ratio.getNumerator(cluster, arm, run);
      denominator += ratio.getDenominator(cluster, arm, run);
    }
    return denominator === 0 ? ratio.zeroDivision : numerator / denominator;
  };
  return mean(ratios.map((ratio) => mean(runs.map((run) => evaluateRatio(ratio, run)))));
}

function assertSameStudy(folds: readonly AugmentationFold[]): void {
  assertArray('folds', folds);
  if (folds.length === 0)
    throw new KalamosError('INVALID_INPUT', 'folds is empty; expected results of runAugmentationFold.');
  folds.forEach((fold, index) => assertFold(`folds[${index}]`, fold));
  const [first] = folds;
  folds.forEach(({ design, fold }, index) => {
    const keys = Object.keys({ ...first.design, ...design }) as (keyof StudyDesign)[];
    const differingKeys = keys.filter((key) => JSON.stringify(design[key]) !== JSON.stringify(first.design[key]));
    if (differingKeys.length > 0) {
      const message = `Folds ${first.fold} and ${fold} belong to different studies, which differ in: ${differingKeys.join(', ')}.`;
      throw new KalamosError('INVALID_INPUT', message);
    }
    if (folds.findIndex((other) => other.fold === fold) < index) {
      throw new KalamosError('INVALID_INPUT', `Fold ${fold} is given twice.`);
    }
  });
}

function countClusters(folds: readonly AugmentationFold[], labels: readonly string[]): Cluster[] {
  const { design } = folds[0];
  const createRow = (): number[] => labels.map(() => 0);
  const createTable = (): number[][][] => design.arms.map(() => Array.from({ length: design.runs }, createRow));
  const classIndices = new Map<string | null, number>(labels.map((label, index) => [label, index]));
  const groupIndices = new Map<string | object, number>();
  const clusters: Cluster[] = [];
  for (const { test, arms } of folds) {
    test.forEach((crop, cropIndex) => {
      const groupIndex = groupIndices.getOrInsert(crop.group ?? crop, groupIndices.size);
      const cluster = (clusters[groupIndex % MAX_CLUSTERS] ??= {
        support: createRow(),
        truePositives: createTable(),
        predictedPositives: createTable(),
      });
      const actual = classIndices.get(crop.label)!;
      cluster.support[actual]++;
      arms.forEach(({ runs }, arm) =>
        runs.forEach(({ predictions }, run) => {
          const predicted = classIndices.get(predictions[cropIndex]);
          if (predicted !== undefined) cluster.predictedPositives[arm][run][predicted]++;
          if (predicted === actual) cluster.truePositives[arm][run][actual]++;
        }),
      );
    });
  }
  return clusters;
}

function sumCurationCounts(folds: readonly AugmentationFold[]): CurationCounts[] {
  const allCounts = folds.flatMap(({ arms }) =>
    arms.flatMap(({ runs }) => runs.flatMap(({ curation = [] }) => curation)),
  );
  return Array.from(
    Map.groupBy(allCounts, ({ label }) => label),
    ([label, counts]) => {
      const [drawn, misread, copies] = (['drawn', 'misread', 'copies'] as const).map((key) =>
        sum(counts.map((entry) => entry[key])),
      );
      return { label, drawn, misread, copies };
    },
  );
}

/** Scores the arms on the test crops of all the given folds. Intervals come from a cluster bootstrap over groups. */
export function poolAugmentationFolds(folds: readonly AugmentationFold[]): AugmentationStudy {
  assertSameStudy(folds);
  const sortedFolds = folds.toSorted((a, b) => a.fold - b.fold);
  const [{ design }] = sortedFolds;
  const labels = [...new Set(folds.flatMap(({ test }) => test.map(({ label }) => label)))].sort();
  const clusters = countClusters(sortedFolds, labels);
  const supports = labels.map((_, index) => sum(clusters.map(({ support }) => support[index])));
  const studiedIndices = design.labels.map((label) => labels.indexOf(label)).filter((index) => index >= 0);
  const [recalls, precisions] = [studiedIndices.map(createRecall), studiedIndices.map(createPrecision)];
  const runs = range(design.runs);

  function computeInterval(ratios: Ratio[], arm: number, against?: number): ConfidenceInterval {
    const computeStatistic = (sample: Cluster[]): number =>
      averageRatios(ratios, sample, arm, runs) -
      (against === undefined ? 0 : averageRatios(ratios, sample, against, runs));
    const value = computeStatistic(clusters);
    if (against !== undefined || (value !== 0 && value !== 1)) {
      return bootstrapInterval(clusters, computeStatistic, { seed: design.seed });
    }
    // The bootstrap interval of equal outcomes would have no width. The runs share their crops, so one run is counted.
    const groups = clusters.flatMap((cluster, index) =>
      new Array<number>(sum(ratios.map((ratio) => ratio.getDenominator(cluster, arm, 0)))).fill(index),
    );
    return {
      ...computeProportionInterval(
        groups.map(() => value),
        { groups },
      ),
      value,
    };
  }

  function computeMetrics(arm: Arm, against?: Arm): StudyMetrics {
    const measure = (ratios: Ratio[]): ConfidenceInterval =>
      computeInterval(ratios, design.arms.indexOf(arm), against && design.arms.indexOf(against));
    return {
      accuracy: measure([ACCURACY]),
      recall: measure(recalls),
      precision: measure(precisions),
      letters: labels.map((label, index) => ({
        label,
        support: supports[index],
        recall: measure([createRecall(index)]),
        precision: measure([createPrecision(index)]),
      })),
    };
  }

  const treatments = design.arms.slice(1);
  const controls = treatments.includes('synthetic') ? treatments.slice(0, -1) : [];
  const pairs = [
    ...treatments.map((arm): [Arm, Arm] => [arm, 'baseline']),
    ...controls.map((control): [Arm, Arm] => ['synthetic', control]),
  ];
  return {
    design,
    folds: sortedFolds.map(({ fold, counts }) => ({ fold, counts })),
    test: { count: sum(supports), majorityAccuracy: Math.max(...supports) / sum(supports) },
    arms: design.arms.map((arm, index) => ({
      arm,
      ...computeMetrics(arm),
      runs: runs.map((run) => ({
        accuracy: averageRatios([ACCURACY], clusters, index, [run]),
        recall: averageRatios(recalls, clusters, index, [run]),
      })),
    })),
    comparisons: pairs.map(([arm, against]) => ({ arm, against, ...computeMetrics(arm, against) })),
    curation: sumCurationCounts(sortedFolds),
  };
}
