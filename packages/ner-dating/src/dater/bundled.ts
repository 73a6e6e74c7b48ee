import { resolveAsset } from '@kalamos/core/internal/files';
import { readDater } from './format.js';

export const BUNDLED_DATERS = ['papyri'] as const;

export type BundledDater = (typeof BUNDLED_DATERS)[number];

export const getBundledDaterPath = (name: BundledDater): string =>
  resolveAsset('@kalamos/ner-dating', `models/${name}.safetensors`, import.meta.url);

/** The compressed name lexicon of the papyrus dater. */
export async function readBundledLexicon(): Promise<Uint8Array | undefined> {
  return (await readDater(getBundledDaterPath('papyri'))).lexicon;
}
