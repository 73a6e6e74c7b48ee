import { getFieldText, readAuthor } from '@kalamos/core/internal/tei';
import { findChildren, findDescendants, type XmlElement } from '@kalamos/core/internal/xml';
import { appendText, qualifyReferences, type BookPassage, type Column, type SourceText } from './source.js';

/** Crasis and enclitics are split into nodes at a hyphen (κ- ἄν, οὔ -τε), but are written as one word. */
const SPLIT_WORD = /(?<=[\p{L}\p{M}])(?:- | -)(?=\p{L})/gu;

const getWord = (element: XmlElement, column: Column): string =>
  `${element.getAttribute(column === 'lemma' ? 'lemma' : 'form') ?? ''} `;

/** Reads a treebank in the format of AGDT and GLAUx, without the artificial nodes that stand for ellipses. */
export function readAgdt(root: XmlElement, column: Column): SourceText {
  const passages: BookPassage[] = [];
  findDescendants(root, 'sentence').forEach((sentence, index) => {
    for (const word of findDescendants(sentence, 'word')) {
      if (word.hasAttribute('artificial') || word.hasAttribute('insertion_id')) continue;
      const reference =
        word.getAttribute('line') ||
        word.getAttribute('cite')?.split(':').at(-1) ||
        sentence.getAttribute('id') ||
        String(index + 1);
      appendText(passages, reference, getWord(word, column));
    }
  });
  if (column !== 'lemma') for (const passage of passages) passage.text = passage.text.replace(SPLIT_WORD, '');
  return { author: readAuthor(findDescendants(root, 'monogr').at(0)), passages };
}

/** Reads each `source` of a PROIEL XML file, without the empty tokens that stand for ellipses and dropped pronouns. */
export function readProiel(root: XmlElement, column: Column): SourceText[] {
  return findChildren(root, 'source').map((source) => {
    const passages: BookPassage[] = [];
    findDescendants(source, 'sentence').forEach((sentence, index) => {
      for (const token of findChildren(sentence, 'token')) {
        if (token.hasAttribute('empty-token-sort')) continue;
        const citation = token.getAttribute('citation-part') || sentence.getAttribute('id') || String(index + 1);
        const separatorIndex = citation.lastIndexOf(' ');
        const book = separatorIndex < 0 ? undefined : citation.slice(0, separatorIndex);
        appendText(passages, citation.slice(separatorIndex + 1), getWord(token, column), book);
      }
    });
    const getField = (name: string): string | undefined => getFieldText(findChildren(source, name).at(0));
    return { author: getField('author'), title: getField('title'), passages: qualifyReferences(passages) };
  });
}
