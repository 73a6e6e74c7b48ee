import { KalamosError } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import { assertOneOf, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { splitLoadArguments, type ModelSource } from '@kalamos/core/model-file';
import { z } from 'zod';
import type { Basis } from '../inputs/documents.js';
import { BUNDLED_DATERS, getBundledDaterPath, type BundledDater } from './bundled.js';
import { readDater } from './format.js';
import { TextDater } from './text-dater.js';

export interface LoadOptions extends EngineOption {
  /** The bundled dater to load when there is no path. Default `'papyri'`, for Greek documentary papyri. */
  bundled?: BundledDater;
  /** Loads only this model. With `'names'`, a raw text is dated by the names that are found in it. Default: all. */
  basis?: Basis;
}

const LOAD_OPTIONS = z.strictObject({
  ...ENGINE_OPTION,
  bundled: z.enum(BUNDLED_DATERS).optional(),
  basis: z.enum(['text', 'names', 'both']).optional(),
} satisfies OptionsShape<LoadOptions>);

/** Loads a bundled dater. */
export function loadTextDater(options?: LoadOptions): Promise<TextDater>;
/** Loads a saved dater from its path or its bytes. */
export function loadTextDater(source: ModelSource | undefined, options?: LoadOptions): Promise<TextDater>;
export async function loadTextDater(
  sourceOrOptions?: ModelSource | LoadOptions,
  maybeOptions?: LoadOptions,
): Promise<TextDater> {
  const { source, options } = splitLoadArguments(sourceOrOptions, maybeOptions);
  const { bundled, basis, engine } = parseOptions('loadTextDater', LOAD_OPTIONS, options);
  if (bundled && source !== undefined) {
    throw new KalamosError('INVALID_OPTION', `loadTextDater: bundled is '${bundled}', but a source is given too.`);
  }
  const stored = await readDater(source ?? getBundledDaterPath(bundled ?? 'papyri'));
  if (!basis) return new TextDater(stored, { engine });
  const availableBases = stored.models.map((model) => model.basis);
  assertOneOf('basis', basis, availableBases);
  return new TextDater({ ...stored, models: stored.models.filter((model) => model.basis === basis) }, { engine });
}
