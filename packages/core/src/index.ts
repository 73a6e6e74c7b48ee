export type { DateRange, OpenDateRange } from './dates/index.js';
export { getErrorMessage, KalamosError, type ErrorCode } from './error.js';
export type { JobOptions, Progress, ReadResult, ReadWarning } from './internal/index.js';
export { parseDate, type ParseDateOptions } from './dates/index.js';
export type { DateDistribution, DateEstimate, DateInterval } from './estimates/index.js';
export {
  checkEngine,
  createEngine,
  type Engine,
  type EngineOption,
  type EngineOptions,
  type EngineReport,
} from './engine/engine.js';
