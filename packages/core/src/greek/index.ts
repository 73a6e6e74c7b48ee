export { fromBetaCode, isBetaCode } from './beta-code.js';
export { foldGreek } from './fold.js';
export { GAP, resolveLeiden, type LeidenOptions } from './leiden.js';
export { splitFoldedWords, splitWords, type WordOptions } from './words.js';
