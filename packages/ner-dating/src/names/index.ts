export { learnNameLexicon } from './learn-lexicon.js';
export type { NameLexicon, Names } from './lexicon.js';
export { createNameFinder, type NameFinder } from './name-finder.js';
