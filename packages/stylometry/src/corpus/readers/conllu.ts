import {
  appendText,
  assertColumnAvailable,
  createLineError,
  qualifyReferences,
  type SourceContext,
  type SourceText,
} from './source.js';

const FIELD_COUNT = 10;
const CONLLU_LINE = /^(# ?sent_id ?=|1(\t[^\t\n]+){9}[\t ]*$)/m;
/** `Ref=MATT_1.1` in the MISC field. */
const REFERENCE = /(?:^|\|)[Rr]ef=(?:([^|]*)_)?([^|]+)/;

export const isConllu = (text: string): boolean => CONLLU_LINE.test(text.slice(0, 5000));

/**
 * Reads the surface text, in which a multiword token (κἀγώ) is one word, or the lemmas of the syntactic words. Each
 * `# newdoc` starts a work. References come from `Ref=`, or else from `# sent_id`.
 */
export function readConllu(text: string, context: SourceContext): SourceText[] {
  assertColumnAvailable(context, ['text', 'lemma']);
  const sources: SourceText[] = [{ passages: [] }];
  let sentenceCount = 0;
  let sentenceId: string | undefined;
  let multiword: { form: string; firstId: number; lastId: number } | undefined;
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    if (line.startsWith('#')) {
      const [key, value] = line
        .slice(1)
        .split(/=(.*)/)
        .map((part) => part.trim()) as [string, string?];
      if (key.startsWith('newdoc')) sources.push({ title: value, passages: [] });
      if (key === 'sent_id') sentenceId = value;
      return;
    }
    const fields = line.trim().split('\t');
    const [id, form, lemma] = fields;
    if (fields.length !== FIELD_COUNT || !/^\d+([-.]\d+)?$/.test(id)) {
      throw createLineError(context.path, index, 'a word number and nine more tab-separated fields', line);
    }
    if (id.includes('.')) return; // An empty node is not a word of the text.
    const [firstId, lastId] = id.split('-').map(Number) as [number, number?];
    if (lastId !== undefined) {
      multiword = { form, firstId, lastId };
      return;
    }
    if (firstId === 1) sentenceCount++;
    const surfaceForm = multiword ? (firstId === multiword.firstId ? multiword.form : '') : form;
    if (firstId === multiword?.lastId) multiword = undefined;
    const [, book, reference = sentenceId ?? String(sentenceCount)] = REFERENCE.exec(fields[9]) ?? [];
    appendText(sources.at(-1)!.passages, reference, `${context.column === 'lemma' ? lemma : surfaceForm} `, book);
  });
  return sources
    .filter(({ passages }) => passages.length > 0)
    .map(({ title, passages }) => ({ title, passages: qualifyReferences(passages) }));
}
