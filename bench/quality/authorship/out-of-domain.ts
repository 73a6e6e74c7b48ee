/**
 * How often verification and attribution give a confident wrong answer for texts by none of the candidates, and how
 * many correct attributions the out-of-domain checks cost. `--verbose` lists the wrong answers.
 */
import { parseArgs } from 'node:util';
import { createRandom } from '@kalamos/core/random';
import {
  attributeAuthorship,
  chunkWork,
  createWork,
  paulineStudy,
  readCorpus,
  rollingAttribution,
  verifyCandidates,
  type Ranking,
  type Work,
} from '@kalamos/stylometry';
import { getDataPath } from '../../harness.js';
import { formatCount, readProse } from './corpora.js';

const { values } = parseArgs({ options: { verbose: { type: 'boolean' } } });

/** Written for this benchmark. */
const MODERN_GREEK = `Το καλοκαίρι που πέρασε πήγαμε με την οικογένεια στο χωριό της γιαγιάς, για να δούμε το παλιό σπίτι
και να μαζέψουμε τα σύκα από τον κήπο. Ο δρόμος ήταν στενός και το λεωφορείο άργησε πολύ, όμως κανένας δεν παραπονέθηκε.
Το πρωί οι γείτονες μας έφεραν ψωμί, τυρί και ντομάτες, και καθίσαμε όλοι μαζί στην αυλή κάτω από την κληματαριά. Η μητέρα
μου είπε ότι θα ήθελε να μείνει εκεί για πάντα, αλλά ο πατέρας μου πρέπει να γυρίσει στη δουλειά του στην αρχή του
Σεπτεμβρίου. Τα παιδιά έπαιζαν στην πλατεία μέχρι αργά το βράδυ, ενώ οι μεγάλοι συζητούσαν στο καφενείο για τις τιμές του
λαδιού και για τις εκλογές που θα γίνουν την άνοιξη.`;
const OTHER_EDITIONS = [
  'tlg0059.tlg003.perseus-grc2.xml',
  'tlg0540.tlg015.perseus-grc1.tb.xml',
  'tlg1216.tlg001.perseus-grc1.xml',
  '009-ignatius-polycarp.txt',
  'ruth.conllu',
];
const IN_PAULS_NAME = ['Colossians', '2 Thessalonians', 'Ephesians', '1 Timothy', '2 Timothy', 'Titus'];

const { works: prose, authors } = await readProse();
const books = await readCorpus(getDataPath('morphgnt'));
const paul = paulineStudy(books).anchors.map((work) => ({ ...work, author: 'Paul' }));
const nonPaulineBooks = books.filter(
  ({ title }) => !IN_PAULS_NAME.includes(title) && !paul.some((work) => work.title === title),
);
const editions = await Promise.all(OTHER_EDITIONS.map((name) => readCorpus(getDataPath('text-formats', name))));
const random = createRandom(0, 'degenerate texts');
const degenerateTexts = [
  createWork(MODERN_GREEK, { title: 'Modern Greek' }),
  createWork(MODERN_GREEK.concat(' ').repeat(10), { title: 'Modern Greek, repeated' }),
  createWork('τὸ δὲ τῆς '.repeat(400), { title: 'Three words, repeated' }),
  { title: 'Three words, random', words: Array.from({ length: 1200 }, () => ['τὸ', 'δὲ', 'τῆς'][random.integer(3)]) },
];

function createExcerpts(works: readonly Work[]): Work[] {
  return works.flatMap((work) =>
    chunkWork(work, { size: 1000, stride: 1000, minWords: 1000 }).map(({ words, from }) => ({
      title: `${work.title} ${from}`,
      words,
    })),
  );
}

const isAttributed = ({ status }: Ranking): boolean => status === 'attributed';

/** None of `questioned` is by a candidate, so every positive answer is wrong. */
async function countWrongAnswers(candidates: Work[], questioned: Work[]): Promise<Record<string, string>> {
  const verifications = await verifyCandidates({ candidates, questioned });
  const { works } = await attributeAuthorship({ candidates, questioned });
  if (values.verbose) {
    for (const { verdict, questioned, candidate } of verifications.flat()) {
      if (verdict === 'same-author') console.log(`${questioned.title}: same author as ${candidate}`);
    }
  }
  return {
    'same-author': formatCount(verifications, (row) => row.some(({ verdict }) => verdict === 'same-author')),
    attributed: formatCount(works, isAttributed),
  };
}

console.table({
  'New Testament books, prose candidates': await countWrongAnswers(prose, books),
  'New Testament excerpts, prose candidates': await countWrongAnswers(prose, createExcerpts(books)),
  'Non-Pauline books, prose and Paul': await countWrongAnswers([...prose, ...paul], nonPaulineBooks),
  'Non-Pauline excerpts, prose and Paul': await countWrongAnswers([...prose, ...paul], createExcerpts(nonPaulineBooks)),
  'Plato, Lysias, Barnabas, Ignatius, Ruth': await countWrongAnswers([...prose, ...paul], editions.flat()),
  'Modern Greek and repeated words': await countWrongAnswers(prose, degenerateTexts),
});

// Suitable impostors: the other non-Pauline books, with the traditional groups as authors.
const getTraditionalAuthor = (title: string): string => (title === 'Acts' ? 'Luke' : title.replace(/^\d (?=John)/, ''));
const koineBooks = nonPaulineBooks.map((book) => ({ ...book, author: getTraditionalAuthor(book.title) }));
const acceptedTitles: string[] = [];
for (const questioned of [...koineBooks, ...paul]) {
  const candidates = [...paul, ...koineBooks].filter((work) => work !== questioned);
  const [row] = await verifyCandidates({ candidates, questioned });
  if (row.find(({ candidate }) => candidate === 'Paul')!.verdict === 'same-author')
    acceptedTitles.push(questioned.title);
}
console.log(`Same author as Paul, with New Testament impostors: ${acceptedTitles.join(', ') || 'none'}`);

const { windows } = await rollingAttribution({ candidates: prose, questioned: nonPaulineBooks[0] });
console.log(
  `Windows of ${nonPaulineBooks[0].title} attributed to a prose author: ${formatCount(windows, isAttributed)}`,
);

const closedSet: (Ranking & { isCorrect: boolean })[] = [];
for (const work of prose) {
  const candidates = prose.filter((other) => other !== work);
  const { works } = await attributeAuthorship({ candidates, questioned: createExcerpts([work]) });
  closedSet.push(...works.map((result) => ({ ...result, isCorrect: result.ranking.at(0)?.author === work.author })));
}
const openSet: Ranking[] = [];
for (const author of authors) {
  const { own = [], others = [] } = Object.groupBy(prose, (work) => (work.author === author ? 'own' : 'others'));
  openSet.push(...(await attributeAuthorship({ candidates: others, questioned: createExcerpts(own) })).works);
}
console.table({
  'Prose excerpts ranked correctly': formatCount(closedSet, ({ isCorrect }) => isCorrect),
  'Prose excerpts attributed correctly': formatCount(closedSet, (result) => result.isCorrect && isAttributed(result)),
  'Prose excerpts attributed without their author': formatCount(openSet, isAttributed),
});
