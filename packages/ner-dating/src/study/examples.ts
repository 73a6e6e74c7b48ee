import type { DateRange } from '@kalamos/core';
import { getAxisMidpoint } from '@kalamos/core/dates';
import { foldGreek } from '@kalamos/core/greek';
import { assertDocuments, selectDatedDocuments, type DatedInput } from '../inputs/documents.js';
import type { Entity } from './types.js';

/** A document with a closed date and at least one name. */
export interface Example {
  id: string;
  date: DateRange;
  /** The midpoint of the date, on the continuous year axis. */
  target: number;
  /** Keyed by kind and folded spelling. */
  entities: Map<string, Entity>;
  group?: string;
}

function getEntities({ persons = [], places = [] }: DatedInput): Map<string, Entity> {
  const entities = [
    ...persons.map((name): Entity => ({ name: name.trim(), kind: 'person' })),
    ...places.map((name): Entity => ({ name: name.trim(), kind: 'place' })),
  ];
  return new Map(
    entities.filter(({ name }) => name).map((entity) => [`${entity.kind} ${foldGreek(entity.name)}`, entity]),
  );
}

/** The documents that have a closed date and a name, and how many lack each. */
export function toExamples(
  name: string,
  documents: readonly DatedInput[],
): {
  examples: Example[];
  undated: number;
  nameless: number;
} {
  assertDocuments(name, documents);
  const dated = selectDatedDocuments(name, documents).flatMap((document, index): Example[] => {
    const { id = String(index + 1), date: { from, to } = {}, group } = document;
    if (from === undefined || to === undefined) return [];
    return [{ id, date: { from, to }, target: getAxisMidpoint({ from, to }), entities: getEntities(document), group }];
  });
  const examples = dated.filter(({ entities }) => entities.size > 0);
  return { examples, undated: documents.length - dated.length, nameless: dated.length - examples.length };
}

/** Each name with the number of examples that have it, by key, most frequent first. */
export function countEntities(examples: readonly Example[]): [string, Entity & { documents: number }][] {
  const counts = new Map<string, Entity & { documents: number }>();
  for (const { entities } of examples) {
    for (const [key, entity] of entities) {
      counts.getOrInsertComputed(key, () => ({ ...entity, documents: 0 })).documents++;
    }
  }
  return [...counts].sort(([keyA, a], [keyB, b]) => b.documents - a.documents || (keyA < keyB ? -1 : 1));
}
