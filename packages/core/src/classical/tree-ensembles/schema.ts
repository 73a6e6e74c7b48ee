import { z } from 'zod';
import { FLOAT32_ARRAY, FLOAT64_ARRAY, INT32_ARRAY } from '../storage.js';
import type { TreeEnsemble } from './ensemble.js';

/** Links must lead forward to existing nodes, so that every traversal ends at a leaf. */
export const ENSEMBLE_SCHEMA: z.ZodType<TreeEnsemble> = z
  .object({
    base: FLOAT64_ARRAY,
    roots: INT32_ARRAY,
    features: INT32_ARRAY,
    thresholds: FLOAT32_ARRAY,
    links: INT32_ARRAY,
    leafOutputs: INT32_ARRAY,
    leafValues: FLOAT32_ARRAY,
    importances: FLOAT64_ARRAY,
  })
  .refine(
    ({ roots, features, links, importances }) =>
      roots.length > 0 &&
      roots.every((root) => root >= 0 && root < features.length) &&
      features.every(
        (feature, node) =>
          feature < 0 || (feature < importances.length && links[node] > node && links[node] + 1 < features.length),
      ),
    'A tree has a cycle, or refers to a node or feature that does not exist',
  );
