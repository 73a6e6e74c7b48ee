/** The reader of TEI P4, TEI P5 and EpiDoc: one tokenizer, under a view for documents and a view for literary works. */
export { parseXmlWithEntities } from './entities.js';
export { readEpidoc, type EpidocRecord } from './epidoc.js';
export { getFieldText, readAuthor } from './header.js';
export type { TextPassage } from './passages.js';
export type { Transcription } from './transcription.js';
export { readTeiWorks } from './works.js';
