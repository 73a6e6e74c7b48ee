export type { TextDocument } from './document.js';
export type { DocumentColumns, ReadDocumentsOptions } from './options.js';
export { readDocuments } from './read-documents.js';
export { writeEstimates } from './write-estimates.js';
