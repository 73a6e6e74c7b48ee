import { z } from 'zod';
import { KalamosError } from '../error.js';
import {
  createSerializable,
  describeSource,
  readModelFile,
  type ModelFormat,
  type ModelSource,
  type Serializable,
  type StoredData,
} from '../io/model-file/index.js';

/** A model's fitted arrays by name. They are flat; their shapes follow from the model's details. */
export type ModelParameters = Record<string, StoredData>;

export const FLOAT64_ARRAY: z.ZodType<Float64Array> = z.instanceof(Float64Array);
export const FLOAT32_ARRAY: z.ZodType<Float32Array> = z.instanceof(Float32Array);
export const INT32_ARRAY: z.ZodType<Int32Array> = z.instanceof(Int32Array);

export interface FittedModel extends Serializable {
  /** The number of features that it takes. */
  readonly columns: number;
  /** The fitted arrays, as the model file stores them. */
  readonly parameters: Readonly<ModelParameters>;
}

export function createFittedModel<Details extends { columns: number }, const Given extends Details>(
  format: ModelFormat<Details>,
  details: Given,
  parameters: ModelParameters,
): Given & FittedModel {
  const entries = Object.entries(parameters).map(([name, data]) => [name, { shape: [data.length], data }] as const);
  return {
    ...details,
    parameters,
    ...createSerializable(format, () => ({ details, tensors: Object.fromEntries(entries) })),
  };
}

/** Reads a model file. `parseParameters` then validates its arrays with the schema that the details select. */
export async function readFittedModel<Details>(
  source: ModelSource,
  format: ModelFormat<Details>,
): Promise<{ details: Details; parseParameters: <Parsed>(schema: z.ZodType<Parsed>) => Parsed }> {
  const { details, tensors } = await readModelFile(source, format);
  const parameters = Object.fromEntries(Object.entries(tensors).map(([name, { data }]) => [name, data]));
  const parseParameters = <Parsed>(schema: z.ZodType<Parsed>): Parsed => {
    const result = schema.safeParse(parameters);
    if (result.success) return result.data;
    const reason = z.prettifyError(result.error);
    throw new KalamosError('INVALID_MODEL_FILE', `${describeSource(source)} is not a valid ${format.kind}: ${reason}`);
  };
  return { details, parseParameters };
}
