import { KalamosError, type ReadWarning } from '@kalamos/core';
import { createNameCanonicalizer } from '@kalamos/core/tables';
import type { TextDocument } from './document.js';

const MAX_DOCUMENTS = 2_000_000;

/**
 * The documents of one file. Records with the same id are attestations of one document, and are merged, unless their
 * texts differ: one papyrus, with one Trismegistos number, can bear several texts.
 */
export class DocumentCollection {
  /** The key is the id, followed by the text if an earlier document has that id. */
  readonly #documentsByKey = new Map<string, TextDocument>();
  readonly #internedStrings = new Map<string, string>();
  /** Two spellings of one archive would let it fall on both sides of a split. */
  readonly #canonicalizeGroup = createNameCanonicalizer();
  readonly #warnings: ReadWarning[];

  constructor(warnings: ReadWarning[]) {
    this.#warnings = warnings;
  }

  add(record: TextDocument, location: string): void {
    const { metadata = {} } = record;
    for (const [key, value] of Object.entries(metadata)) {
      if (typeof value === 'string') metadata[key] = this.#intern(value);
    }
    record.id = this.#intern(record.id);
    if (record.group) record.group = this.#canonicalizeGroup(this.#intern(record.group));
    record.persons = record.persons.map((name) => this.#intern(name));
    record.places = record.places.map((name) => this.#intern(name));

    const firstText = this.#documentsByKey.get(record.id)?.text;
    const isFurtherText = firstText !== undefined && record.text !== undefined && record.text !== firstText;
    const key = isFurtherText ? `${record.id}\0${record.text}` : record.id;
    const existing = this.#documentsByKey.get(key);
    if (existing) {
      // A text that was published twice is one document, which must stay in one group.
      if (record.text !== undefined && existing.group && record.group && record.group !== existing.group) {
        const message = `The text of "${record.id}" was given before in the group "${existing.group}", where it stays.`;
        this.#warnings.push({ location, message });
        record.group = existing.group;
      }
      return mergeRecord(existing, record);
    }
    if (this.#documentsByKey.size >= MAX_DOCUMENTS) {
      throw new KalamosError('LIMIT_EXCEEDED', `A file can hold at most ${MAX_DOCUMENTS} documents.`);
    }
    this.#documentsByKey.set(key, record);
    if (isFurtherText) {
      const message = `The id "${record.id}" was given before with another text. Each text is a separate document.`;
      this.#warnings.push({ location, message });
    }
  }

  /** The documents in order of first appearance, without duplicate names. */
  toArray(): TextDocument[] {
    const documents = [...this.#documentsByKey.values()];
    for (const document of documents) {
      document.persons = [...new Set(document.persons)];
      document.places = [...new Set(document.places)];
    }
    return documents;
  }

  /** The first occurrence is cloned: as a sliced string, it would keep its whole chunk of the file in memory. */
  #intern(text: string): string {
    let interned = this.#internedStrings.get(text);
    if (interned === undefined) this.#internedStrings.set((interned = structuredClone(text)), interned);
    return interned;
  }
}

/** Equality of JSON values. Keys must be in the same order, as they are in the records of one file. */
export function isJsonEqual(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}

function mergeRecord(document: TextDocument, record: TextDocument): void {
  const fields = (['date', 'text', 'group'] as const).filter((field) => record[field] !== undefined);
  const conflict = fields.find((field) => field in document && !isJsonEqual(document[field], record[field]));
  if (conflict) {
    throw new KalamosError(
      'INVALID_INPUT',
      `The id "${record.id}" was given before with another ${conflict}. Records that share an id are one document.`,
    );
  }
  Object.assign(document, Object.fromEntries(fields.map((field) => [field, record[field]])));
  for (const name of record.persons) document.persons.push(name);
  for (const name of record.places) document.places.push(name);
  // A value that differs between rows describes an attestation, not the document.
  for (const [key, value] of Object.entries(record.metadata ?? {})) {
    if (document.metadata && !isJsonEqual(document.metadata[key], value)) delete document.metadata[key];
  }
}
