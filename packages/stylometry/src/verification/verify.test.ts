import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { attributeAuthorship } from '../attribution/attribute.js';
import { createWork, paulineStudy, readCorpus } from '../corpus/index.js';
import {
  forged,
  fragments,
  genuine,
  getWorksBy,
  getWorksNotBy,
  METHODS,
  oneWorkPerAuthor,
  prose,
  repeatWork,
  transliterateWork,
} from '../fixtures/samples.js';
import { verifyAuthorship, verifyCandidates } from './verify.js';

const input = { known: getWorksBy('Alpha'), impostors: getWorksNotBy('Alpha'), questioned: genuine };

test('accepts a genuine work, and lists the evidence', async () => {
  // Twelve held-out works are too few for a probability outside the default band.
  expect(await verifyAuthorship(input)).toMatchObject({ status: 'calibrated', verdict: 'undecided' });
  const result = await verifyAuthorship(input, { undecided: [0.25, 0.75] });
  expect(result).toMatchObject({ candidate: 'Alpha', verdict: 'same-author' });
  expect(result.known.map(({ title }) => title)).toEqual(['History', 'Letters', 'Speeches']);
  expect([result.impostors.length, result.features.length, result.checks.length]).toEqual([9, 12, 5]);
});

test('rejects every candidate for a stranger’s work', async () => {
  const [results] = await verifyCandidates({ candidates: prose, questioned: forged });
  expect(results.map(({ probability }) => probability < 0.5)).toEqual([true, true, true, true]);
  expect(results.at(-1).verdict).toBe('different-author');
});

test.each(METHODS)('%s gives a genuine work a higher probability than a forged one', async (method) => {
  const [genuineResult, forgedResult] = await Promise.all(
    [genuine, forged].map((questioned) => verifyAuthorship({ ...input, questioned }, { method })),
  );
  expect(genuineResult.probability).toBeGreaterThan(Math.max(0.5, forgedResult.probability));
});

test.each([
  ['a short text', { questioned: fragments[0] }, 'no-evidence', /Too short/],
  ['a repeated phrase', { questioned: createWork('τὸ δὲ τῆς '.repeat(400)) }, 'no-evidence', /Too short/],
  ['another language', { questioned: transliterateWork(genuine) }, 'unfamiliar', /another language/],
  [
    'one work per author',
    { known: oneWorkPerAuthor[0], impostors: oneWorkPerAuthor.slice(1) },
    'no-evidence',
    /no author has two works/,
  ],
  ['one impostor', { impostors: getWorksBy('Beta') }, 'no-evidence', /at least two authors/],
  [
    'impostors in another language',
    { impostors: input.impostors.map(transliterateWork) },
    'distant-impostors',
    /Add authors/,
  ],
])('is undecided for %s', async (_, overrides, status, note) => {
  expect(await verifyAuthorship({ ...input, ...overrides })).toMatchObject({
    status,
    probability: 0.5,
    verdict: 'undecided',
    reason: expect.stringMatching(/\d/),
    note: expect.stringMatching(note),
  });
});

test('repeating the text or the known works adds no evidence', async () => {
  const { probability, score, trials } = await verifyAuthorship(input);
  const known = [...input.known, ...structuredClone(input.known)];
  expect(await verifyAuthorship({ ...input, known, questioned: repeatWork(genuine, 10) })).toMatchObject({
    probability,
    score,
    trials,
  });
});

test('rejects an impostor by the known author', async () => {
  await expect(verifyAuthorship({ ...input, impostors: prose })).rejects.toThrow(/is by the known author/);
});

describe.skipIf(!hasData)('with Greek prose as candidates', async () => {
  const [greekProse, books] = hasData
    ? await Promise.all([getDataPath('prose', 'text'), getDataPath('morphgnt')].map((path) => readCorpus(path)))
    : [];
  const listAccepted = (results) =>
    results
      .flat()
      .flatMap(({ verdict, questioned, candidate }) =>
        verdict === 'same-author' ? `${questioned.title}: ${candidate}` : [],
      );

  test('accepts a held-out excerpt of Galen and no New Testament book', async () => {
    const heldOut = greekProse.find(({ author }) => author === 'Galen');
    const questioned = [...books, { title: 'Excerpt', words: heldOut.words.slice(0, 1000) }];
    const results = await verifyCandidates({ candidates: greekProse.filter((work) => work !== heldOut), questioned });
    expect(listAccepted(results)).toEqual(['Excerpt: Galen']);
  });

  test('does not accept the Catholic Epistles as Paul’s, since no impostor resembles him', async () => {
    const paul = paulineStudy(books).anchors.map((work) => ({ ...work, author: 'Paul' }));
    const questioned = books.filter(({ title }) => /James|Peter|\d John|Jude/.test(title));
    const results = await verifyCandidates({ candidates: [...greekProse, ...paul], questioned });
    expect(listAccepted(results)).toEqual([]);
    const statuses = results.flat().flatMap(({ candidate, status }) => (candidate === 'Paul' ? status : []));
    expect(statuses).toEqual(new Array(7).fill('distant-impostors'));
  });

  test('attributes neither Modern Greek nor Romans', async () => {
    const modernGreek =
      createWork(`Χθες το απόγευμα πήγα στην αγορά για να αγοράσω φρούτα και λαχανικά, αλλά τα περισσότερα
      μαγαζιά είχαν ήδη κλείσει. Έτσι γύρισα στο σπίτι με τα πόδια και τηλεφώνησα στην αδελφή μου, που μένει τώρα στη
      Θεσσαλονίκη. Μου είπε ότι θα έρθει την Κυριακή με το τρένο και ότι θέλει να πάμε μαζί στο θέατρο. Της απάντησα πως
      δεν έχω βρει ακόμα εισιτήρια, όμως θα προσπαθήσω ξανά αύριο το πρωί. Ύστερα μαγείρεψα μακαρόνια, είδα τις ειδήσεις
      στην τηλεόραση και διάβασα λίγες σελίδες από το βιβλίο που μου χάρισε ο φίλος μου για τα γενέθλιά μου, μέχρι που με
      πήρε ο ύπνος στον καναπέ του σαλονιού.`);
    const questioned = [modernGreek, books.find(({ title }) => title === 'Romans')];
    const { works } = await attributeAuthorship({ candidates: greekProse, questioned });
    expect(works.map(({ status }) => status)).toEqual(['unfamiliar', 'unfamiliar']);
  });
});
