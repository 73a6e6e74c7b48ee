import { KalamosError } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import { createFunctionSchema, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { resolveAsset } from '@kalamos/core/internal/files';
import { describeSource, readModelFile, splitLoadArguments, type ModelSource } from '@kalamos/core/model-file';
import { z } from 'zod';
import { createLetterClassifier, type LetterClassifier } from './classifier.js';
import { LETTER_CLASSIFIER_FORMAT } from './format.js';
import type { LetterNetwork } from './models/network.js';

export type BundledModelName = 'ensemble' | 'compact';

export interface LoadLetterOptions extends EngineOption {
  /** The classifier to load if there is no source. Default `'ensemble'`; `'compact'` is faster and less accurate. */
  bundled?: BundledModelName;
  /** The custom network that the classifier was trained with. A model file contains no code. */
  network?: LetterNetwork;
}

const LOAD_OPTIONS = z.strictObject({
  ...ENGINE_OPTION,
  bundled: z.enum(['ensemble', 'compact']).optional(),
  network: createFunctionSchema<LetterNetwork>().optional(),
} satisfies OptionsShape<LoadLetterOptions>);

export function getBundledModelPath(model: BundledModelName): string {
  return resolveAsset('@kalamos/vision', `models/greek-letters-${model}.safetensors`, import.meta.url);
}

/** Loads a bundled classifier of the 24 Greek letters. */
export function loadLetterClassifier(options?: LoadLetterOptions): Promise<LetterClassifier>;
/** Loads a saved classifier from its path or its bytes. */
export function loadLetterClassifier(source?: ModelSource, options?: LoadLetterOptions): Promise<LetterClassifier>;
export async function loadLetterClassifier(
  sourceOrOptions?: ModelSource | LoadLetterOptions,
  trailingOptions?: LoadLetterOptions,
): Promise<LetterClassifier> {
  const { source, options } = splitLoadArguments(sourceOrOptions, trailingOptions);
  const { bundled, network, engine } = parseOptions('loadLetterClassifier', LOAD_OPTIONS, options);
  if (source !== undefined && bundled) {
    throw new KalamosError('INVALID_OPTION', `loadLetterClassifier: bundled is '${bundled}', but a source was given.`);
  }
  const modelSource = source === undefined ? getBundledModelPath(bundled ?? 'ensemble') : source;
  const file = await readModelFile(modelSource, LETTER_CLASSIFIER_FORMAT);
  if (file.details.hasCustomNetwork !== (network !== undefined)) {
    const problem = network
      ? `holds the built-in model '${file.details.model}', so the option network does not apply`
      : 'was trained with a custom network; pass the same function as { network }';
    throw new KalamosError('INVALID_OPTION', `loadLetterClassifier: ${describeSource(modelSource)} ${problem}.`);
  }
  return createLetterClassifier(file, { network, engine });
}
