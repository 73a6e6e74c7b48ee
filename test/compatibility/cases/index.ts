import { cases as classical } from './classical.js';
import { cases as detection } from './detection.js';
import { cases as generator } from './generator.js';
import { cases as hands } from './hands.js';
import { cases as letters } from './letters.js';
import { cases as restoration } from './restoration.js';
import { cases as textDating } from './text-dating.js';
import { cases as training } from './training.js';

/**
 * Cases by fixture name: `KIND-VERSION-VARIANT`. `make(path, engine)` writes a model file, and `use(path, engine)` loads
 * it and returns plain results. Once a case has a fixture, the inputs of its `use` must never change.
 */
export const cases = {
  ...classical,
  ...detection,
  ...generator,
  ...hands,
  ...letters,
  ...restoration,
  ...textDating,
  ...training,
};
