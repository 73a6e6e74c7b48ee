import { foldGreek } from '@kalamos/core/greek';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { readDocuments } from '../documents/index.js';
import { createNameFinder, learnNameLexicon } from './index.js';

const lists = {
  persons: [
    'Αὐρήλιος',
    'Σαραπίων',
    'Πτολεμαῖος',
    'Πασῆμις',
    'Ἀντωνῖνος',
    'Ἡρακλείδης',
    'Pȝ-dỉ-Ḥr',
    'constructor',
    'nam_12',
  ],
  places: ['Σοκνοπαίου Νῆσος', 'Ἡρακλείδου μερίς', 'Μέμφις'],
};

describe('learned from lists alone', async () => {
  const finder = createNameFinder(await learnNameLexicon([lists]));
  const text = 'Αὐρ(ηλίῳ) Σαρα̣πίωνι παρὰ Π[τολε]μαίου ἀπὸ Σοκνοπ(αίου) Νήσου τῆς Ἡρακλείδου μερίδος καὶ Σαραπίωνος';
  const names = { persons: ['Αὐρήλιος', 'Σαραπίων', 'Πτολεμαῖος'], places: ['Σοκνοπαίου Νῆσος', 'Ἡρακλείδου μερίς'] };

  test.each([
    ['as edited', text],
    ['decomposed', text.normalize('NFD')],
    ['in capitals', foldGreek(text).toUpperCase()],
    ['in lower case', text.toLowerCase()],
  ])('finds names in a text %s', (_, written) => {
    expect(finder.find(written, { restorations: 'keep' })).toEqual(names);
  });

  test('ignores restored names by default, but completes a broken one', () => {
    expect(finder.find('[Αὐρηλίου] Ἀντωνίν[ου] ἐν Μέμφει')).toEqual({ persons: ['Ἀντωνῖνος'], places: ['Μέμφις'] });
  });

  test('reads a misspelt name as the known one, and keeps an unknown one', () => {
    expect(finder.find('Ἀντωνείνου καὶ Ζήνων').persons).toEqual(['Ἀντωνῖνος', 'Ζήνων']);
  });

  test.each(['', 'Dear Sarapion, Greetings', 'καὶ τῶν', `Ἔ${'τους'.repeat(1e5)}`])(
    'finds nothing in case %#',
    (written) => {
      expect(finder.find(written)).toEqual({ persons: [], places: [] });
    },
  );

  test.each([
    ['Πασήμιος', ['Πασῆμις']],
    ['ΠΤΟΛΕΜΑΙΟΥ', ['Πτολεμαῖος']],
    [' πτολεμαιοϲ ', ['Πτολεμαῖος']],
    ['Πτολεμαῖος'.normalize('NFD'), ['Πτολεμαῖος']],
    ['Π̣το[λε]μ(αίωι)', ['Πτολεμαῖος']],
    ['Ptolemaios', ['Πτολεμαῖος']],
    ['Ptolemaeus', ['Πτολεμαῖος']],
    ['Herakleides', ['Ἡρακλείδης']],
    ['Aurelius Sarapion', ['Αὐρήλιος', 'Σαραπίων']],
    ['Αὐρηλίου Ζήνων', ['Αὐρήλιος', 'Ζήνων']],
    ['Pȝ-dỉ-Ḥr', ['Pȝ-dỉ-Ḥr']],
    ['John Smith', ['John Smith']],
    ['Mickey Sarapion', ['Mickey Sarapion']],
    ['nam_112', ['nam_112']],
  ])('matches the person %s', (written, persons) => {
    expect(finder.match({ persons: [written] })).toEqual({ persons, places: [] });
  });

  test('reads Beta Code', () => {
    expect(finder.find('para\\ *ptolemai/ou tou= *sarapi/wnos e)n *me/mfei')).toEqual({
      persons: ['Πτολεμαῖος', 'Σαραπίων'],
      places: ['Μέμφις'],
    });
  });

  test('rejects invalid arguments', () => {
    expect(() => finder.find({ text })).toThrow('text must be a string');
    expect(() => finder.find(text, { restoration: 'keep' })).toThrow("unknown option 'restoration'");
    expect(() => finder.match({ persons: 'Ζήνων' })).toThrow('persons must be an array');
    expect(() => createNameFinder(Promise.resolve())).toThrow('got Promise');
  });

  test('matches places', () => {
    const places = ['σοκνοπαιου νησου', 'Soknopaiou Nesos', 'Memphis'];
    expect(finder.match({ places }).places).toEqual(['Σοκνοπαίου Νῆσος', 'Μέμφις']);
  });

  test('accepts any string', async () => {
    const edition = fc.string({ unit: fc.constantFrom(...'ΑὐρήλιοςΣ []()…̣') });
    await fc.assert(
      fc.property(fc.oneof(edition, fc.string({ unit: 'binary' })), (written) => {
        const { persons } = finder.find(written);
        expect(persons.every((name) => /^\p{L}/u.test(name))).toBe(true);
        expect(finder.match({ persons: [written] }).persons.length).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('irregular forms, capitalized non-names and common words are learned from texts, and survive serialization', async () => {
  const lexicon = await learnNameLexicon([
    { persons: ['Καλλιάναξ', 'Φίλος'], places: [], text: 'Καλλιάνακτι τῶι φίλωι, μηνὸς Φαμενώθ' },
  ]);
  const finder = createNameFinder(JSON.parse(JSON.stringify(lexicon)));
  expect(finder.find('Φαμενὼθ Καλλιάνακτι').persons).toEqual(['Καλλιάναξ']);
  expect(finder.find('ΚΑΛΛΙΑΝΑΚΤΙ ΦΙΛΩΙ').persons).toEqual(['Καλλιάναξ']);
});

test('learning can be aborted', async () => {
  await expect(learnNameLexicon([lists], { signal: AbortSignal.abort(new Error('stop')) })).rejects.toThrow('stop');
});

test.skipIf(!hasData)('finds most listed persons of papyri that it has not seen', async () => {
  const documents = await readDocuments(getDataPath('papyri', 'train.jsonl.gz'));
  const finder = createNameFinder(await learnNameLexicon(documents.filter((_, index) => index % 8 === 0)));
  let [found, listed, agreed] = [0, 0, 0];
  for (const { text, persons } of documents.filter((_, index) => index % 80 === 1)) {
    const names = finder.find(text, { restorations: 'keep' }).persons.map(foldGreek);
    found += names.length;
    listed += persons.length;
    agreed += names.filter((name) => persons.map(foldGreek).includes(name)).length;
  }
  expect(agreed / found).toBeGreaterThan(0.8);
  expect(agreed / listed).toBeGreaterThan(0.8);
});
