/** Utilities that the Kalamos packages share. They are not public API, and can change in any release. */
export { countValues, cycle, groupIndices, mapValues, range, sampleEvenly } from './collections.js';
export { delegateDispose, type DisposableResource } from './disposal.js';
export { createScheduler, yieldToEventLoop, type Scheduler } from './event-loop.js';
export {
  createFunctionSchema,
  JOB_OPTIONS,
  parseOptions,
  pickJobOptions,
  type JobOptions,
  type OptionsShape,
  type Progress,
} from './options.js';
export {
  assertArray,
  assertInteger,
  assertOneOf,
  assertOpenUnitInterval,
  assertSameLength,
  assertUnitInterval,
  assertWithinLimit,
  describeType,
} from './validation.js';
export { createWorkerPool, getWorkerData, type WorkerPool } from './worker-pool.js';
export { attachWarnings, type ReadResult, type ReadWarning, type WithWarnings } from './read-warning.js';
export { disableOnnxTelemetry } from './telemetry.js';
export { withErrorContext } from './error-context.js';
export { createSha256 } from './hash.js';
