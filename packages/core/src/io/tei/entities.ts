/** TEI P4 files use entities from DTDs that are never fetched. */
import { decodeHTMLStrict } from 'entities/decode';
import { parseXml, type XmlDocument } from '../xml/index.js';

const ENTITY_REFERENCE = /&(?!(?:amp|lt|gt|quot|apos);)([A-Za-z][\w.-]{0,60});/g;
/** Only short values without markup or nested entities are expanded, which bounds the size of the result. */
const ENTITY_DECLARATION = /<!ENTITY\s+([\w.-]+)\s+"((?:[^"'<&%]|&#x?[\da-f]{1,6};){0,100})"/gi;
/** Written as an entity, such a character is punctuation. Written literally, it would be read as Beta Code. */
const BETA_CODE_SIGN = /[()*+/\\=|$%#@&<>]/;

/** The Unicode tag characters mirror ASCII from this offset. They are not letters, so they never form words. */
const TAG_OFFSET = 0xe0000;
/** Matches the name of an undefined entity in parsed text. */
export const UNDEFINED_ENTITY = /[\u{e0020}-\u{e007e}]+/gu;

function shiftCodePoints(text: string, offset: number): string {
  return Array.from(text, (character) => String.fromCodePoint(character.codePointAt(0)! + offset)).join('');
}

/** The original reference, such as `&name;`, for a match of {@link UNDEFINED_ENTITY}. */
export function formatUndefinedEntity(match: string): string {
  return shiftCodePoints(match, -TAG_OFFSET);
}

/**
 * Parses XML with the entities of its internal subset and the ISO entities that HTML defines. Any other entity is kept
 * in tag characters, so that it only matters if it is in text that a reader retains.
 */
export function parseXmlWithEntities(text: string, path: string): XmlDocument {
  const declarations = text.includes('<!ENTITY') ? text.matchAll(ENTITY_DECLARATION) : [];
  const declaredValues = new Map(Array.from(declarations, ([, name, value]) => [name, value]));
  const expanded = text.replace(ENTITY_REFERENCE, (reference, name: string) => {
    if (declaredValues.has(name)) return declaredValues.get(name)!;
    const decoded = decodeHTMLStrict(reference);
    if (decoded === reference) return shiftCodePoints(reference, TAG_OFFSET);
    return BETA_CODE_SIGN.test(decoded) ? ' ' : decoded;
  });
  return parseXml(expanded, path);
}
