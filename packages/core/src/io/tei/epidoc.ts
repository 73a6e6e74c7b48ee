import type { OpenDateRange } from '../../dates/index.js';
import { GAP, resolveLeiden } from '../../greek/index.js';
import { findDescendants, hasAncestor, type XmlElement } from '../xml/index.js';
import { decodeBetaCode, hasBetaCode } from './beta-code.js';
import type { TeiContext } from './context.js';
import { selectEditions } from './editions.js';
import type { Reading } from './elements.js';
import { readIdentifiers, readMainLanguage, readProvenance } from './header.js';
import { findOriginDates, readOriginDate } from './origin-date.js';
import { findLanguage, tokenizeTei } from './tokenizer.js';
import { renderTranscription, type Transcription } from './transcription.js';

/** One EpiDoc file. An HGV record has only metadata, a DDbDP file only a text, and most other corpora have both. */
export interface EpidocRecord {
  /** The header's `idno` values by lower-case type: `tm`, `hgv`, `filename`, `ddb-hybrid`. */
  identifiers: Map<string, string>;
  /** Whether there is an element for the date of origin, even if that date is unknown. */
  hasDateElement: boolean;
  date?: OpenDateRange;
  provenance?: string;
  language?: string;
  /** What the scribe wrote, as the editor now reads it. Absent if the file has no text. */
  original?: Transcription;
  /** The editor's spelling, if it differs. */
  regularized?: Transcription;
  persons: string[];
  places: string[];
}

/** A name inside one of these is not on the object, or is another reading of a name that is. */
const UNATTESTED_CONTEXTS = ['supplied', 'del', 'rdg', 'reg', 'corr', 'note'];

/** Reads one inscription or papyrus. Returns `undefined` for XML that has neither an edition nor a date of origin. */
export function readEpidoc(root: XmlElement, context: TeiContext): EpidocRecord | undefined {
  const editions = selectEditions(root, context);
  const dateElements = findOriginDates(root);
  if (editions.length === 0 && dateElements.length === 0) return undefined;

  const originalTokens = tokenizeTei(editions, { reading: 'original', scope: 'object' }, context);
  const isBetaCode = context.betaCode ?? hasBetaCode(originalTokens);
  if (isBetaCode) decodeBetaCode(originalTokens);
  const transcribe = (elements: readonly XmlElement[], reading: Reading): Transcription => {
    // The first pass has already reported this text's warnings.
    const tokens = tokenizeTei(elements, { reading, scope: 'object' }, { ...context, warnings: [] });
    if (isBetaCode) decodeBetaCode(tokens);
    return renderTranscription(tokens);
  };
  const readNames = (tag: 'persName' | 'placeName'): string[] => {
    const elements = editions.flatMap((edition) => findNameElements(edition, tag));
    const names = elements.map((element) => resolveLeiden(transcribe([element], 'original').text).trim());
    return [...new Set(names.filter((name) => name && !name.includes(GAP)))];
  };

  const original = renderTranscription(originalTokens);
  const hasChoice = originalTokens.some((token) => token.kind === 'start' && token.element.localName === 'choice');
  const regularized = hasChoice ? transcribe(editions, 'regularized') : original;
  // Cloning detaches the strings: as slices, they would keep the whole file in memory.
  return structuredClone({
    identifiers: readIdentifiers(root),
    hasDateElement: dateElements.length > 0,
    date: readOriginDate(dateElements, context),
    provenance: readProvenance(root),
    language: findLanguage(editions.at(0) ?? null) ?? readMainLanguage(root),
    original: original.text === '' ? undefined : original,
    regularized: regularized.text === original.text ? undefined : regularized,
    persons: readNames('persName'),
    places: readNames('placeName'),
  });
}

/** The tagged names of an edition, except those of gods. A person with several `name` parts gives one name for each. */
function findNameElements(edition: XmlElement, tag: 'persName' | 'placeName'): XmlElement[] {
  return findDescendants(edition, tag)
    .filter((element) => element.getAttribute('type') !== 'divine')
    .flatMap((element) => {
      const parts = findDescendants(element, 'name');
      return tag === 'persName' && parts.length > 0 ? parts : [element];
    })
    .filter((element) => !UNATTESTED_CONTEXTS.some((name) => hasAncestor(element, name)));
}
