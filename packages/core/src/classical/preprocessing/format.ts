import { z } from 'zod';
import type { Matrix, MatrixInput } from '../../array/index.js';
import type { ModelFormat } from '../../io/model-file/index.js';
import type { FittedModel } from '../storage.js';

/** A preprocessing step that is fitted to training features, and then applies unchanged to any features. */
export interface Transform<Output extends Matrix = Matrix> extends FittedModel {
  transform(features: MatrixInput): Promise<Output>;
}

const schema = z.object({ method: z.enum(['variance-filter', 'scaler', 'svd']), columns: z.int().positive() });

export const TRANSFORM_FORMAT: ModelFormat<z.output<typeof schema>> = { kind: 'transform', version: 1, schema };
