import { foldGreek } from '@kalamos/core/greek';
import { hasWords, type DatedInput } from './documents.js';

/** The unit that is held out: a document with its duplicates, or a whole `group`. */
export type SplitUnit = 'document' | 'group';

/** Documents with an identical list of at least this many names are duplicates. */
const MIN_DUPLICATE_NAME_COUNT = 3;

/** Assigns one id to the documents that must stay on one side of every split. Ids follow first appearance. */
export function assignGroupIds(documents: readonly DatedInput[], splitBy: SplitUnit): Map<DatedInput, number> {
  const ids = new Map<string | DatedInput, number>();
  const getKey = (document: DatedInput): string | DatedInput => {
    if (splitBy === 'group' && document.group) return `group ${document.group}`;
    const names = [...(document.persons ?? []), ...(document.places ?? [])];
    if (names.length >= MIN_DUPLICATE_NAME_COUNT) return foldGreek(names.sort().join('|'));
    return hasWords(document, 'drop') ? document.text! : document;
  };
  return new Map(documents.map((document) => [document, ids.getOrInsertComputed(getKey(document), () => ids.size)]));
}
