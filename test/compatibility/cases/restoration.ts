import { loadRestorer, trainRestorer } from '@kalamos/ner-dating';

const PERSONS = ['Ζήνων', 'Ἀπολλώνιος', 'Δίδυμος', 'Σαραπίων', 'Ἡρακλείδης', 'Πτολεμαῖος'];
const GOODS = ['πυροῦ ἀρτάβας δύο', 'οἴνου κεράμια πέντε', 'ἀργυρίου δραχμὰς δέκα', 'πυροῦ ἀρτάβας εἴκοσι'];
const documents = PERSONS.flatMap((person) => GOODS.map((goods) => ({ text: `${person} χαίρειν. ἔχω ${goods}.` })));

const createRestorerCase = (compact) => ({
  make: async (path) => (await trainRestorer(documents, { compact })).save(path),
  use: async (path) =>
    (await loadRestorer(path)).restoreGaps('Δίδυμος χαί[...]ν. ἔχω πυρ[....]τάβας δύο', { candidateCount: 1 }),
});

export const cases = {
  'restorer-1-compact': createRestorerCase(true),
  'restorer-1-corpus': createRestorerCase(false),
};
