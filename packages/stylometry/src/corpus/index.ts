export { fromBetaCode } from '@kalamos/core/greek';
export { chunkWork, type Chunk, type ChunkOptions, type ChunkLocation } from './chunks.js';
export { downloadMorphGnt, type MorphGntOptions } from './pauline/download-morphgnt.js';
export { paulineStudy } from './pauline/study.js';
export { createWork, readCorpus, type ReadOptions, type TextOptions } from './readers/read-corpus.js';
export type { Column } from './readers/source.js';
export { selectPassages, type PassageSelection } from './select-passages.js';
export type { Preparation } from './words/word-reader.js';
export type { Work, WorkLabel } from './work.js';
