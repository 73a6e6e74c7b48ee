import { expect, test } from 'vitest';
import { listLossTerms } from './loss.js';
import { PRESETS } from './presets.js';

test.each([
  [0, ['discriminator', 'r1']],
  [1, ['generator']],
  [2, ['discriminator']],
  [8, ['discriminator', 'r1']],
  [2 * 4992 + 1, ['generator']],
  [2 * 5024 + 1, ['generator', 'pathLength']],
])("update %i of the 'stylegan2' preset has the terms %j", (updateIndex, terms) => {
  expect(listLossTerms(PRESETS.stylegan2.training, updateIndex)).toEqual(terms);
});
