import { join } from 'node:path';
import { resolveLeiden, splitFoldedWords } from '@kalamos/core/greek';
import { famousPapyri } from '../../../examples/famous-papyri.js';
import { readDocuments, type TextDocument } from '../src/index.js';

function listTrigrams(text = ''): string[] {
  const words = splitFoldedWords(resolveLeiden(text, { restorations: 'keep' }));
  return words.slice(2).map((_, start) => words.slice(start, start + 3).join(' '));
}

/** The training papyri without those that the examples date. A second edition of one of those is an error. */
export async function readTrainingPapyri(dataDirectory: string): Promise<TextDocument[]> {
  const excludedIds = new Set(famousPapyri.map(({ id }) => id));
  const papyri = await readDocuments(join(dataDirectory, 'papyri', 'train.jsonl.gz'));
  const documents = papyri.filter(({ id }) => !excludedIds.has(id));
  const excluded = famousPapyri.map(({ title, text }) => ({ title, trigrams: listTrigrams(text) }));
  for (const { id, text } of documents) {
    const documentTrigrams = new Set(listTrigrams(text));
    const original = excluded.find(
      ({ trigrams }) => trigrams.filter((trigram) => documentTrigrams.has(trigram)).length > trigrams.length / 2,
    );
    if (original) throw new Error(`${id} has more than half of the word trigrams of ${original.title}.`);
  }
  return documents;
}
