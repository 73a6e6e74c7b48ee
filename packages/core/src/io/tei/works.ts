import { findDescendants, type XmlElement } from '../xml/index.js';
import { decodeBetaCode, hasBetaCode } from './beta-code.js';
import type { TeiContext } from './context.js';
import { selectEditions } from './editions.js';
import { getFieldText, readAuthor } from './header.js';
import { splitPassages, type TextPassage } from './passages.js';
import { tokenizeTei } from './tokenizer.js';

export interface TeiWork {
  author?: string;
  title?: string;
  /** The author's text in the editor's spelling, in Unicode. */
  passages: TextPassage[];
}

/** Reads each `TEI` (P5) or `TEI.2` (P4) element of a file, which may be a `teiCorpus`, as one literary work. */
export function readTeiWorks(root: XmlElement, context: TeiContext): TeiWork[] {
  const documents = ['TEI', 'TEI.2'].flatMap((name) => findDescendants(root.ownerDocument!, name));
  return documents.map((document) => {
    const editions = selectEditions(document, context);
    const roots = editions.length > 0 ? editions : [document];
    const tokens = tokenizeTei(roots, { reading: 'regularized', scope: 'work' }, context);
    if (context.betaCode ?? hasBetaCode(tokens)) decodeBetaCode(tokens);
    const titleStatement = findDescendants(document, 'titleStmt').at(0);
    return {
      author: readAuthor(titleStatement),
      title: getFieldText(findDescendants(titleStatement, 'title').at(0)),
      passages: splitPassages(tokens),
    };
  });
}
