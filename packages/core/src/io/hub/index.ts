export { isHubId, openHubRepository } from './hub-repository.js';
export { openLocalRepository } from './local-repository.js';
export { readJsonFile, readWeights, WEIGHT_PATHS } from './model-files.js';
export type { ModelRepository } from './repository.js';
export type { HubOptions } from './settings.js';
