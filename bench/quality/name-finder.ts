// Precision and recall of the name finder, learned on papyri/train, against the name lists of papyri/test.
import { foldGreek, resolveLeiden, splitWords } from '@kalamos/core/greek';
import { createNameFinder, learnNameLexicon, readDocuments, type Names, type TextDocument } from '@kalamos/ner-dating';
import { getDataPath, measureTime } from '../harness.js';

const train = await readDocuments(getDataPath('papyri', 'train.jsonl.gz'));
const test = await readDocuments(getDataPath('papyri', 'test.jsonl.gz'));

const { result: lexicon, seconds: learningSeconds } = await measureTime(() => learnNameLexicon(train));
const finder = createNameFinder(lexicon);
const listFinder = createNameFinder(await learnNameLexicon(train.map(({ persons, places }) => ({ persons, places }))));
const known = {
  persons: new Set(lexicon.persons.map(([name]) => foldGreek(name))),
  places: new Set(lexicon.places.map(([name]) => foldGreek(name))),
};

/** The baseline: capitalized words that are a known name without inflection. */
function findExactMatches(text: string): Names {
  const words = splitWords(resolveLeiden(text, { restorations: 'keep' })).filter((word) => /^\p{Lu}/u.test(word));
  return {
    persons: words.filter((word) => known.persons.has(foldGreek(word))),
    places: words.filter((word) => known.places.has(foldGreek(word))),
  };
}

/** Each distinct name of a document counts once, and is correct if its kind and its folded spelling are the list's. */
async function scoreFinder(
  find: (text: string) => Names,
  isExpected: (name: string, document: TextDocument) => boolean = () => true,
): Promise<Record<string, number>> {
  const { result: found, seconds } = await measureTime(() => test.map(({ text = '' }) => find(text)));
  const scores: Record<string, number> = {};
  for (const kind of ['persons', 'places'] as const) {
    const count = { found: 0, listed: 0, correct: 0, known: 0, knownCorrect: 0 };
    test.forEach((document, index) => {
      const names = new Set(found[index][kind].map(foldGreek));
      count.found += names.size;
      for (const name of new Set(document[kind].filter((listed) => isExpected(listed, document)).map(foldGreek))) {
        count.listed++;
        count.correct += Number(names.has(name));
        count.known += Number(known[kind].has(name));
        count.knownCorrect += Number(known[kind].has(name) && names.has(name));
      }
    });
    const toPercent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(1));
    scores[`${kind} P`] = toPercent(count.correct, count.found);
    scores[`${kind} R`] = toPercent(count.correct, count.listed);
    scores[`${kind} R, known`] = toPercent(count.knownCorrect, count.known);
  }
  return { ...scores, 'texts/s': Math.round(test.length / seconds) };
}

const keepRestorations = { restorations: 'keep' } as const;
const isUnrestored = (name: string, { metadata }: TextDocument): boolean =>
  !(metadata?.restored as string[]).includes(name);

console.table({
  'restorations kept': await scoreFinder((text) => finder.find(text, keepRestorations)),
  'restorations ignored': await scoreFinder((text) => finder.find(text), isUnrestored),
  'in capitals, no accents': await scoreFinder((text) => finder.find(foldGreek(text).toUpperCase(), keepRestorations)),
  'learned from lists alone': await scoreFinder((text) => listFinder.find(text, keepRestorations)),
  'baseline: exact lookup': await scoreFinder(findExactMatches),
});
console.log(`Learned ${lexicon.persons.length} persons and ${lexicon.places.length} places`);
console.log(`in ${learningSeconds.toFixed(1)} s, as ${Buffer.byteLength(JSON.stringify(lexicon))} bytes of JSON.`);
