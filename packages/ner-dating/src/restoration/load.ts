import { resolveAsset } from '@kalamos/core/internal/files';
import type { ModelSource } from '@kalamos/core/model-file';
import { readRestorer } from './format.js';
import { Restorer } from './restorer.js';

export const getBundledRestorerPath = (): string =>
  resolveAsset('@kalamos/ner-dating', 'models/restorer.safetensors', import.meta.url);

/** Loads a saved restorer from its path or its bytes, or else the bundled one, for Greek documentary papyri. */
export async function loadRestorer(source: ModelSource = getBundledRestorerPath()): Promise<Restorer> {
  return new Restorer(await readRestorer(source));
}
