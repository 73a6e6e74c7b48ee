import { sparseMatrix, type CsrMatrix, type DenseMatrix } from '@kalamos/core/array';
import { fitSvd, fitVarianceFilter } from '@kalamos/core/classical';
import { pick } from '@kalamos/core/evaluation';
import { sum } from '@kalamos/core/statistics';
import { countEntities, type Example } from './examples.js';
import type { StudyConfig } from './options.js';
import type { Entity } from './types.js';

/** The paper's features: one-hot names, filtered by variance and reduced by a truncated SVD. */
export interface NameFeatures {
  names: { all: number; kept: number };
  explainedVariance: number[];
  /** Whether a name, by its key, has a column. */
  hasColumn(key: string): boolean;
  /** One row for each list of keys. */
  encode(lists: readonly Iterable<string>[]): Promise<DenseMatrix>;
  /**
   * One row for each list, in which the name `replaced` is imputed by the mean of its kind. Omitting it could give an
   * out-of-distribution row, as when every document has exactly one place.
   */
  encodeReplacing(lists: readonly { keys: string[]; replaced: string }[]): Promise<DenseMatrix>;
  /** Distributes each component's importance over the names by their squared loadings, which sum to 1. Descending. */
  attributeImportance(importances: Float64Array): (Entity & { share: number })[];
}

type Cell = [column: number, value: number];

const toOneHotCells = (keys: Iterable<string>, columns: Map<string, number>): Cell[] =>
  [...keys].filter((key) => columns.has(key)).map((key) => [columns.get(key)!, 1]);

const encodeOneHot = (lists: readonly Iterable<string>[], columns: Map<string, number>): CsrMatrix =>
  sparseMatrix(
    lists.map((keys) => toOneHotCells(keys, columns)),
    columns.size,
  );

export async function fitNameFeatures(
  examples: readonly Example[],
  { varianceThreshold, components, seed, signal, onProgress, engine }: StudyConfig,
): Promise<NameFeatures> {
  const assignColumns = (names: [string, Entity][]): Map<string, number> =>
    new Map(names.map(([key], column) => [key, column]));
  const lists = examples.map(({ entities }) => [...entities.keys()]);
  const all = countEntities(examples);
  const kept = pick(
    all,
    fitVarianceFilter(encodeOneHot(lists, assignColumns(all)), { threshold: varianceThreshold }).kept,
  );
  const columns = assignColumns(kept);
  const svd = await fitSvd(encodeOneHot(lists, columns), { components, seed, signal, onProgress, engine });
  const [loadings, width] = [svd.loadings.data, svd.loadings.shape[1]];
  const getMeanCells = (key: string): Cell[] => {
    const replacedKind = kept[columns.get(key)!][1].kind;
    const counts = kept.map(([, { kind, documents }]) => (kind === replacedKind ? documents : 0));
    const total = sum(counts);
    return counts.map((count, column) => [column, count / total]);
  };
  return {
    names: { all: all.length, kept: kept.length },
    explainedVariance: [...svd.explainedVariance],
    hasColumn: (key) => columns.has(key),
    encode: (keys) => svd.transform(encodeOneHot(keys, columns)),
    encodeReplacing(variants) {
      const rows = variants.map(({ keys, replaced }) => [
        ...toOneHotCells(
          keys.filter((key) => key !== replaced),
          columns,
        ),
        ...getMeanCells(replaced),
      ]);
      return svd.transform(sparseMatrix(rows, columns.size));
    },
    attributeImportance: (importances) =>
      kept
        .map(([, { name, kind }], row) => {
          const share = importances.reduce(
            (total, importance, component) => total + importance * loadings[row * width + component] ** 2,
            0,
          );
          return { name, kind, share };
        })
        .sort((a, b) => b.share - a.share),
  };
}
