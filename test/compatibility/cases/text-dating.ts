import { getScoredYear } from '@kalamos/core/estimates';
import { loadTextDater, trainTextDater } from '@kalamos/ner-dating';
import { createCheckpointCase, useAndDispose } from './support.js';

const PERSONS = 'Ζήνων Ἀπολλώνιος Πτολεμαῖος Δίδυμος Ἡρακλείδης Σαραπίων Αὐρήλιος Φλάυιος Ἰωάννης Φοιβάμμων'.split(' ');
const PLACES = ['Φιλαδέλφεια', 'Τεβτῦνις', 'Σοκνοπαίου Νῆσος', 'Ἀφροδίτη'];
const WORDS = 'χαίρειν ἔρρωσο βασιλεύοντος πυροῦ δραχμὰς διέγραψεν Καίσαρος ὑπατείας ἰνδικτίονος νομισμάτια'.split(' ');
const documents = Array.from({ length: 60 }, (_, index) => {
  const selectWord = (list, offset) => list[(Math.floor((index * list.length) / 70) + offset) % list.length];
  const [persons, places] = [
    [selectWord(PERSONS, 0), selectWord(PERSONS, 1 + (index % 2))],
    [selectWord(PLACES, index % 2)],
  ];
  const text = [
    ...persons,
    selectWord(WORDS, 0),
    ...places,
    selectWord(WORDS, 1 + (index % 3)),
    'καὶ'.repeat(index % 4),
  ].join(' ');
  return { persons, places, text, date: { from: 5 * index - 102, to: 5 * index - 81 } };
});
const queries = [
  { text: 'Ἀπολλώνιος Ζήνωνι χαίρειν. [πυροῦ] ἔρρ̣ωσο Φιλαδελφ[' },
  { text: 'διέγρ(αψεν) Αὐρ(ήλιος) Σαραπίων ἀπὸ Σοκνοπαίου Νήσου δραχμὰς' },
  { persons: ['ΣΑΡΑΠΙΩΝΟΣ', 'Aurelius'], places: ['Τεπτῦνις'] },
  { text: 'χαίρειν ἔρρωσο καὶ ὁ δὲ γὰρ οὐκ ἂν' },
  { text: 'nothing known' },
];
const recordResults = (dater) =>
  useAndDispose(dater, async () => ({
    models: dater.models,
    // The fixtures of version 1 record the prior's median as the year of an estimate that is not dated.
    estimates: (await dater.predict(queries, { evidence: 1 })).map((estimate) => ({
      ...estimate,
      year: getScoredYear(estimate),
    })),
    attested: dater.lookUp({ person: 'Σαραπίων' }),
  }));
const createTextDaterCase = (options) => ({
  make: async (path, engine) => (await trainTextDater(documents, { ...options, epochs: 10, engine })).save(path),
  use: async (path, engine) => recordResults(await loadTextDater(path, { engine })),
});

export const cases = {
  'checkpoint-1-text-dater': createCheckpointCase(
    5,
    (options) => trainTextDater(documents, { ...options, basis: 'names', epochs: 3, counterExamples: [] }),
    recordResults,
  ),
  'text-dater-1-auto': createTextDaterCase({ counterExamples: ['καὶ ὁ δὲ γὰρ οὐκ ἂν '.repeat(600)] }),
  'text-dater-2-auto': createTextDaterCase({}),
  'text-dater-1-both': createTextDaterCase({ basis: 'both', restorations: 'keep', counterExamples: [] }),
};
