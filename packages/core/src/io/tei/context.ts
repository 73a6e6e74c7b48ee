import type { ReadWarning } from '../../internal/index.js';
import type { XmlNode } from '../xml/index.js';

/** The state of reading one TEI file. */
export interface TeiContext {
  path: string;
  /** Receives everything that is skipped. */
  warnings: ReadWarning[];
  /** Whether Greek is in Beta Code. Default: detected. */
  betaCode?: boolean;
}

export function formatLocation({ path }: TeiContext, { lineNumber = 1 }: XmlNode, lineOffset: number = 0): string {
  return `${path}, line ${lineNumber + lineOffset}`;
}
