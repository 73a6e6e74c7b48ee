export {
  evaluateRestorer,
  sampleGaps,
  type RestorerEvaluation,
  type SampleGapsOptions,
  type TestGap,
} from './evaluate.js';
export type { LengthRange } from './lacunae.js';
export { loadRestorer } from './load.js';
export { renderRestorationReport } from './report.js';
export type { RestoreGapsOptions, RestoreOptions, Restorer } from './restorer.js';
export { trainRestorer, type TrainRestorerOptions } from './train.js';
export type {
  GapRestoration,
  Restoration,
  RestorationCandidate,
  RestorationParallel,
  RestorationQuery,
  RestorerInput,
} from './types.js';
