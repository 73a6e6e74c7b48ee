import { axisToYear } from '@kalamos/core/dates';
import type { Example } from './examples.js';
import type { NameFeatures } from './features.js';
import type { NetworkEnsemble } from './models.js';
import type { ExplainedPrediction, NamesStudy } from './types.js';

const EXTREME_COUNT = 3;

/** The best and worst predictions among examples with a kept name. Contributions are measured by mean imputation. */
export async function explainExtremes(
  examples: readonly Example[],
  predictions: Float64Array,
  features: NameFeatures,
  ensemble: NetworkEnsemble,
): Promise<NamesStudy['extremes']> {
  const ranked = examples
    .map((example, row) => ({
      ...example,
      keys: [...example.entities.keys()].filter((key) => features.hasColumn(key)),
      predicted: predictions[row],
      error: Math.abs(predictions[row] - example.target),
    }))
    .filter(({ keys }) => keys.length > 0)
    .sort((a, b) => a.error - b.error);
  const best = ranked.splice(0, EXTREME_COUNT);
  const extremes = [...best, ...ranked.slice(-EXTREME_COUNT).reverse()];
  if (extremes.length === 0) return { best: [], worst: [] };

  const variants = extremes.flatMap(({ keys }) => keys.map((replaced) => ({ keys, replaced })));
  const imputed = await ensemble.predict(await features.encodeReplacing(variants));
  let variantIndex = 0;
  const explained = extremes.map(({ id, date, entities, keys, predicted, error }): ExplainedPrediction => {
    const contributions = keys.map((key) => ({ ...entities.get(key)!, years: predicted - imputed[variantIndex++] }));
    contributions.sort((a, b) => Math.abs(b.years) - Math.abs(a.years));
    return { id, date, year: axisToYear(predicted), error, contributions };
  });
  return { best: explained.slice(0, best.length), worst: explained.slice(best.length) };
}
