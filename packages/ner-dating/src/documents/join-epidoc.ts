import { spanDateRanges } from '@kalamos/core/dates';
import { countValues } from '@kalamos/core/internal';
import type { EpidocRecord } from '@kalamos/core/internal/tei';
import type { TextDocument } from './document.js';

export interface EpidocFile extends EpidocRecord {
  path: string;
  /** The `idno` of type `filename`, or else the file's stem. */
  name: string;
}

/** Whether a file has a date of origin and no text, as an HGV record does. */
const isMetadata = ({ original, hasDateElement }: EpidocFile): boolean => !original && hasDateElement;

/** Returns one document for each text, dated by its metadata files, and one for each metadata file without a text. */
export function joinEpidocFiles(files: readonly EpidocFile[]): TextDocument[] {
  const metadataByKey = new Map<string, EpidocFile[]>();
  for (const file of files.filter(isMetadata)) {
    for (const key of listJoinKeys(file).flat()) metadataByKey.getOrInsert(key, []).push(file);
  }
  const findMetadata = (file: EpidocFile): EpidocFile[] =>
    listJoinKeys(file)
      .map((keys) => keys.flatMap((key) => metadataByKey.get(key) ?? []))
      .find((matches) => matches.length > 0) ?? [];

  const joins = files.map((file) => ({ file, metadata: isMetadata(file) ? [] : findMetadata(file) }));
  const joinedMetadata = new Set(joins.flatMap(({ metadata }) => metadata));
  const sources = joins.filter(({ file }) => !joinedMetadata.has(file));
  const documents = sources.map(({ file, metadata }) => createDocument(file, metadata));

  // One papyrus, with one Trismegistos number, can bear several texts.
  for (const fallbackId of ['name', 'path'] as const) {
    const idCounts = countValues(documents.map(({ id }) => id));
    documents.forEach((document, index) => {
      if (idCounts.get(document.id)! > 1) document.id = sources[index].file[fallbackId];
    });
  }
  return documents;
}

/** The keys that a text and its metadata can share, most specific first: HGV number, DDbDP name, Trismegistos number. */
function listJoinKeys(file: EpidocFile): string[][] {
  const { identifiers, name } = file;
  const toKeys = (type: string, numbers = ''): string[] =>
    numbers.match(/\S+/g)?.map((number) => `${type} ${number}`) ?? [];
  const ddbNames = [identifiers.get('ddb-hybrid')?.replace(/;+/g, '.'), identifiers.get('ddb-filename'), name];
  return [
    toKeys('hgv', isMetadata(file) ? name : identifiers.get('hgv')),
    [...new Set(ddbNames)].filter(Boolean).map((ddbName) => `ddb ${ddbName}`),
    // A text that names its HGV record must not take the date of another text on the same papyrus.
    !isMetadata(file) && identifiers.has('hgv') ? [] : toKeys('tm', identifiers.get('tm')),
  ];
}

function createDocument(file: EpidocFile, metadata: readonly EpidocFile[]): TextDocument {
  const findFirst = (getValue: (source: EpidocFile) => string | undefined): string | undefined =>
    [file, ...metadata].map(getValue).find(Boolean);
  const tmNumber = findFirst(({ identifiers }) => /^[1-9]\d*/.exec(identifiers.get('tm') ?? '')?.[0]);
  const date = file.date ?? spanDateRanges(metadata.flatMap((source) => source.date ?? []));
  // "bgu;1;2" is text 2 of the volume bgu.1.
  const group = findFirst(({ identifiers }) => identifiers.get('ddb-hybrid')?.split(';', 2).filter(Boolean).join('.'));
  const provenance = findFirst((source) => source.provenance);
  const { persons, places, original, regularized, language } = file;
  return {
    id: tmNumber ? `TM${tmNumber}` : file.name,
    ...(date && { date }),
    persons,
    places,
    ...original,
    ...(regularized && { regularized }),
    ...(language && { language }),
    ...(group && { group }),
    metadata: { file: file.path, ...(provenance && { provenance }) },
  };
}
