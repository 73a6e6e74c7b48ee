import { expect, test } from 'vitest';
import { FeatureExtractor } from '../features/feature-extractor.js';
import { describeLateWorldEraYear } from './world-era.js';

const getReason = (text, to = 900) =>
  describeLateWorldEraYear(new FeatureExtractor().extract({ text }, 'text', 'drop'), { from: -300, to });

test.each([
  ['μηνὶ Ἰουνίῳ ἔτους ͵ϛφξαʹ', '6561 of the Byzantine world era, about 1053 CE'],
  ['ἐν ἔτει ,ϛϡν', '6950 of the Byzantine world era, about 1442 CE'],
  ['ἀπὸ κτίσεως κόσμου ͵ζκε', '7025 of the Byzantine world era, about 1517 CE'],
])('reads the year of %s', (text, expected) => {
  expect(getReason(text)).toContain(expected);
});

test.each([
  ['a regnal year', 'ἔτους ϛ Ἁδριανοῦ'],
  ['a Seleucid year', 'ἔτους ϛλφ'],
  ['an amount', 'δραχμὰς ͵ϛφξα'],
  ['a year that the model covers', 'ἔτους ͵ϛρκ'],
])('ignores %s', (_, text) => {
  expect(getReason(text)).toBeUndefined();
});
