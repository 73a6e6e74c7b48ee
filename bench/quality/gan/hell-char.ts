import { readImageSet, type ImageSample } from '@kalamos/vision';
import { getDataPath } from '../../harness.js';

/** Hell-Char in its authors' split. The bundled generator was not trained on `heldOut`. */
export async function readHellChar(): Promise<{ training: ImageSample[]; heldOut: ImageSample[] }> {
  const samples = await readImageSet(getDataPath('hell-char', 'labels.csv'), { label: 'letter', group: 'paper_split' });
  const selectSplit = (isTest: boolean): ImageSample[] =>
    samples.filter(({ group }) => (group === 'test') === isTest).map(({ image, label }) => ({ image, label }));
  return { training: selectSplit(false), heldOut: selectSplit(true) };
}
