export { KalamosError } from '@kalamos/core';
export * from './dater/index.js';
export * from './documents/index.js';
export * from './names/index.js';
export { findParallels, type Parallel, type ParallelOptions } from './retrieval/parallels.js';
export * from './study/index.js';
export * from './restoration/index.js';
