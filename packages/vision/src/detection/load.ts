import type { EngineOption } from '@kalamos/core/engine';
import { parseOptions } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { resolveAsset } from '@kalamos/core/internal/files';
import { readModelFile, splitLoadArguments, type ModelSource } from '@kalamos/core/model-file';
import { z } from 'zod';
import { createLetterDetector, type LetterDetector } from './detector.js';
import { LETTER_DETECTOR_FORMAT } from './format.js';

const LOAD_OPTIONS = z.strictObject(ENGINE_OPTION);

export function getBundledDetectorPath(): string {
  return resolveAsset('@kalamos/vision', 'models/greek-letter-detector.safetensors', import.meta.url);
}

/** Loads the bundled detector of the 24 Greek letters on papyrus. */
export function loadLetterDetector(options?: EngineOption): Promise<LetterDetector>;
/** Loads a saved detector from its path or its bytes. */
export function loadLetterDetector(source?: ModelSource, options?: EngineOption): Promise<LetterDetector>;
export async function loadLetterDetector(
  sourceOrOptions?: ModelSource | EngineOption,
  trailingOptions?: EngineOption,
): Promise<LetterDetector> {
  const { source = getBundledDetectorPath(), options } = splitLoadArguments(sourceOrOptions, trailingOptions);
  const { engine } = parseOptions('loadLetterDetector', LOAD_OPTIONS, options);
  return createLetterDetector(await readModelFile(source, LETTER_DETECTOR_FORMAT), { engine });
}
