export type { Document as XmlDocument, Element as XmlElement, Node as XmlNode } from '@xmldom/xmldom';
export { MAX_XML_BYTES, parseXml, readXml } from './parse-xml.js';
export { findChildren, findDescendants, hasAncestor, isElement, isText } from './traversal.js';
