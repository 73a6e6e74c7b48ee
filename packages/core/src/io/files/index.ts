export { assertNotInput, pathExists, readBytes, writeAtomically } from './bytes.js';
export { resolveAsset } from './assets.js';
export { readText, streamText } from './text.js';
export { listDirectory } from './directory.js';
