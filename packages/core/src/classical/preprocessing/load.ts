import { parseOptions } from '../../internal/index.js';
import type { ModelSource } from '../../io/model-file/index.js';
import { LOAD_OPTIONS, type ComputeOptions } from '../options.js';
import { readFittedModel } from '../storage.js';
import { TRANSFORM_FORMAT } from './format.js';
import { createScaler, SCALER_SCHEMA, type Scaler } from './scaler.js';
import { createSvd, SVD_SCHEMA, type Svd } from './svd.js';
import { createVarianceFilter, VARIANCE_FILTER_SCHEMA, type VarianceFilter } from './variance-filter.js';

/** Loads a transform from a path or from the bytes of its file. Its `method` identifies the type. */
export async function loadTransform(
  source: ModelSource,
  options?: ComputeOptions,
): Promise<VarianceFilter | Scaler | Svd> {
  const compute = parseOptions('loadTransform', LOAD_OPTIONS, options);
  const { details, parseParameters } = await readFittedModel(source, TRANSFORM_FORMAT);
  switch (details.method) {
    case 'variance-filter':
      return createVarianceFilter(details.columns, parseParameters(VARIANCE_FILTER_SCHEMA));
    case 'scaler':
      return createScaler(details.columns, parseParameters(SCALER_SCHEMA));
    case 'svd':
      return createSvd(details.columns, parseParameters(SVD_SCHEMA), compute);
  }
}
