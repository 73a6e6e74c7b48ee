import { argmax } from '@kalamos/core/array';
import type { ImageInput, LetterClassifier } from '@kalamos/vision';
import { z } from 'zod';

/** Accepts any object that has the named members of a letter classifier. */
export function createClassifierSchema<Key extends keyof LetterClassifier>(
  ...keys: Key[]
): z.ZodType<Pick<LetterClassifier, Key>> {
  return z.custom<Pick<LetterClassifier, Key>>(
    (value) => value instanceof Object && keys.every((key) => key in value),
    `expected a letter classifier with ${keys.join(', ')}`,
  );
}

/** The most probable label of each image, even if it is out of domain; null for a blank one. Metrics are closed-set. */
export async function predictTopLabels(
  classifier: Pick<LetterClassifier, 'predict'>,
  images: readonly ImageInput[],
  options: Parameters<LetterClassifier['predict']>[1],
): Promise<(string | null)[]> {
  return (await classifier.predict(images, options)).map(({ status, label, probabilities }) =>
    status === 'unfamiliar' ? Object.keys(probabilities)[argmax(Object.values(probabilities))] : label,
  );
}
