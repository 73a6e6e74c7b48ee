import { z } from 'zod';
import { checkArrays } from '../engine/arrays.js';
import type { ExportedInputs } from '../engine/backends/onnx/export.js';
import type { Computation } from '../engine/index.js';
import { parseOptions, type OptionsShape } from '../internal/index.js';
import { writeAtomically } from '../io/files/index.js';
import type { StoredTensor } from '../io/model-file/index.js';
import { createScope, type Network } from './scope.js';

export interface ExportOptions {
  weights: Record<string, StoredTensor>;
  inputs: ExportedInputs;
}

const EXPORT_OPTIONS = z.strictObject({
  weights: z.record(z.string(), z.custom<StoredTensor>()),
  inputs: z.record(
    z.string(),
    z.strictObject({
      shape: z.array(z.int().positive().or(z.string())),
      dtype: z.enum(['float32', 'int32']).optional(),
    }),
  ),
} satisfies OptionsShape<ExportOptions>);

/** Writes a network and its weights as an `.onnx` file of standard operators. */
export async function exportOnnx(path: string, network: Network, options: ExportOptions): Promise<void> {
  const { weights, inputs } = parseOptions('exportOnnx', EXPORT_OPTIONS, options);
  const { encodeComputation } = await import('../engine/backends/onnx/export.js');
  const computation: Computation = (tensors, state) => ({ outputs: network(createScope(state), tensors) });
  await writeAtomically(path, await encodeComputation(computation, inputs, checkArrays(weights)));
}
