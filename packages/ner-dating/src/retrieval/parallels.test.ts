import { expect, test } from 'vitest';
import { findParallels } from './parallels.js';

const corpus = [
  { id: 'a', date: { from: 1, to: 1 }, text: 'Ὧρος Ζήνωνι χαίρειν', persons: ['Ὧρος', 'Ζήνων'] },
  { id: 'b', date: { from: 2, to: 2 }, text: 'Θέων Δίωνι χαίρειν', persons: ['Θέων', 'Δίων'] },
  { id: 'c', date: { to: 3 }, text: 'πυροῦ ἀρτάβαι', persons: ['Πετεῦς'] },
  { id: 'undated', text: 'Ὧρος Ζήνωνι χαίρειν', persons: ['Ὧρος'] },
];

test('ranks dated documents by cosine similarity, and lists the shared terms rarest first', async () => {
  const [byText, byNames, own] = await findParallels(
    [{ text: 'ωρος ζηνωνι χαιρειν' }, { persons: ['Τέων'] }, corpus[0]],
    corpus,
  );
  expect(byText.map(({ document }) => document.id)).toEqual(['a', 'b']);
  expect(byText[0].similarity).toBeCloseTo(1);
  expect(byText[0].shared).toEqual(['ωρος', 'ζηνωνι', 'χαιρειν']);
  expect(byNames.map(({ document }) => document.id)).toEqual(['b']);
  expect(own.map(({ document }) => document.id)).toEqual(['b']);
});

test('compares a document by its names if its text is a placeholder', async () => {
  const [[best]] = await findParallels([{ text: '[no transcription]', persons: ['Πετεῦς'] }], corpus);
  expect(best.document.id).toBe('c');
});

test('rejects invalid arguments', async () => {
  await expect(findParallels(corpus, corpus, { top: 3 })).rejects.toThrow("unknown option 'top'");
  await expect(findParallels(corpus, 'corpus.csv')).rejects.toThrow('corpus must be an array');
});
