import { parseOptions } from '@kalamos/core/internal';
import { findNearestNeighbors, ProductContext } from '@kalamos/core/linalg';
import { COMPARISON_OPTIONS, toFeatureMatrices, type ComparisonOptions, type Features } from './features.js';

export interface Neighbour {
  /** The row of `references`. */
  index: number;
  /** Euclidean. */
  distance: number;
}

/** The nearest reference of each query. */
export async function nearestNeighbours(
  queries: Features,
  references: Features,
  options?: ComparisonOptions,
): Promise<Neighbour[]> {
  using context = new ProductContext(parseOptions('nearestNeighbours', COMPARISON_OPTIONS, options));
  const [a, b] = toFeatureMatrices({ queries, references }, 1);
  const { indices, distances } = await findNearestNeighbors(a, b, 1, context);
  return Array.from(indices.data, (index, row) => ({ index, distance: distances.data[row] }));
}
