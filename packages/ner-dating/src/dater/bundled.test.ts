import { describe, expect, test } from 'vitest';
import { famousPapyri } from '../../../../examples/famous-papyri.js';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { readLiterature } from '../../scripts/literature.js';
import { readDocuments } from '../documents/index.js';
import { evaluateTextDater, loadTextDater } from './index.js';

const dater = await loadTextDater();
const byNames = await loadTextDater({ basis: 'names' });
const order = famousPapyri.find(({ id }) => id === 'TM16434').text;

const ILIAD = `μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε, πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι
  προΐαψεν ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν οἰωνοῖσί τε πᾶσι, Διὸς δ’ ἐτελείετο βουλή, ἐξ οὗ δὴ τὰ πρῶτα διαστήτην
  ἐρίσαντε Ἀτρεΐδης τε ἄναξ ἀνδρῶν καὶ δῖος Ἀχιλλεύς.`;
const ODYSSEY = `ἄνδρα μοι ἔννεπε, μοῦσα, πολύτροπον, ὃς μάλα πολλὰ πλάγχθη, ἐπεὶ Τροίης ἱερὸν πτολίεθρον ἔπερσεν· πολλῶν
  δ’ ἀνθρώπων ἴδεν ἄστεα καὶ νόον ἔγνω, πολλὰ δ’ ὅ γ’ ἐν πόντῳ πάθεν ἄλγεα ὃν κατὰ θυμόν, ἀρνύμενος ἥν τε ψυχὴν καὶ νόστον
  ἑταίρων.`;
const PAUL = `ἐὰν ταῖς γλώσσαις τῶν ἀνθρώπων λαλῶ καὶ τῶν ἀγγέλων, ἀγάπην δὲ μὴ ἔχω, γέγονα χαλκὸς ἠχῶν ἢ κύμβαλον ἀλαλάζον.
  καὶ ἐὰν ἔχω προφητείαν καὶ εἰδῶ τὰ μυστήρια πάντα καὶ πᾶσαν τὴν γνῶσιν, ἀγάπην δὲ μὴ ἔχω, οὐθέν εἰμι.`;

describe('the bundled dater', () => {
  // This also guards the stored format: a change to folding, hashing or the input layout would invalidate the model.
  test.each([
    ['text', dater],
    ['names', byNames],
  ])('dates an order of 256 CE by its %s, with the emperors as evidence', async (basis, selected) => {
    const [estimate] = await selected.predict([{ text: order }]);
    expect(estimate).toMatchObject({ status: 'dated', basis });
    expect(Math.abs(estimate.year - 256)).toBeLessThan(8);
    expect(estimate.evidence[0].text).toMatch(/^(Οὐαλεριαν|Γαλλιην)/);
  });

  test('is invariant to normalization form, case, accents and line breaks', async () => {
    const bare = order.normalize('NFD').replace(/\p{M}/gu, '');
    const spellings = [
      order,
      order.normalize('NFD'),
      bare.toUpperCase(),
      bare.replace(/[σς]/g, 'ϲ'),
      `1 ${order.replaceAll(' ', '\r\n')}`,
    ];
    const [first, ...others] = await dater.predict(spellings.map((text) => ({ text })));
    for (const { distribution } of others) expect(distribution).toEqual(first.distribution);
  });

  test('ignores restorations unless asked', async () => {
    const texts = ['Νέρωνος', 'Διοκλητιανοῦ'].map((ruler) => ({ text: `ἔτους πέμπτου [${ruler}] Θὼθ` }));
    const [one, other] = await dater.predict(texts);
    expect(one).toEqual(other);
    const [early, late] = await dater.predict(texts, { restorations: 'keep' });
    expect(late.year - early.year).toBeGreaterThan(200);
  });

  test('measures evidence by occlusion', async () => {
    const [full, without] = await dater.predict([{ persons: ['Ὧρος'], places: ['Ἀφροδίτη'] }, { persons: ['Ὧρος'] }]);
    const { shift, strength } = full.evidence.find(({ kind }) => kind === 'place');
    const moved = full.distribution.probabilities.map((value, bin) => value - without.distribution.probabilities[bin]);
    expect(strength).toBeGreaterThan(0.1);
    expect(strength).toBeCloseTo(
      moved.reduce((sum, value) => sum + Math.max(0, value), 0),
      4,
    );
    expect(Math.abs(shift - (full.year - without.year))).toBeLessThan(3);
  });

  test('knows a name in any case and in Latin letters', () => {
    const zenon = dater.lookUp({ person: 'Ζήνων' });
    expect(Math.abs(zenon.year + 250)).toBeLessThan(15);
    for (const person of ['Ζήνωνι', 'ΖΗΝΩΝ', 'Zenon']) expect(dater.lookUp({ person })).toEqual(zenon);
  });

  test.each([
    { text: '' },
    { text: 'αβ' },
    { text: 'α'.repeat(1000) },
    { persons: ['', ' '] },
    { text: '[ἔτους ε Ἁδριανοῦ]' },
    { text: 'The quick brown fox jumps over the lazy dog, and was paid per item.' },
    { persons: ['Shakespeare'], places: ['Xyzzy'] },
  ])('has no evidence for %j', async (document) => {
    for (const selected of [dater, byNames]) expect((await selected.predict([document]))[0].status).toBe('no-evidence');
  });

  test('reads Beta Code as Greek', async () => {
    const texts = ['Ἀπολλώνιος Ζήνωνι χαίρειν. καλῶς ἐποίησας', '*)apollw/nios *zh/nwni xai/rein. kalw=s e)poi/hsas'];
    const [unicode, betaCode] = await dater.predict(texts.map((text) => ({ text })));
    expect(betaCode).toEqual(unicode);
    expect(betaCode.status).toBe('dated');
  });

  test('ignores an appended translation', async () => {
    const translation = `From the strategus to the comarchs and the police superintendents of the village of Mermertha. Send up
      immediately Petosorapis son of Horus, a Christian, or come up yourselves. Year 3 of Valerian and Gallienus.`;
    for (const selected of [dater, byNames]) {
      const [expected, actual] = await selected.predict([{ text: order }, { text: `${order}\n\n${translation}` }]);
      expect(actual).toEqual(expected);
    }
  });

  test('lists no evidence without an effect', async () => {
    const estimates = await dater.predict(famousPapyri, { evidence: 100 });
    const evidence = estimates.flatMap((estimate) => estimate.evidence.map(({ text }) => text));
    expect(evidence).toContain('Καίσαρος');
    expect(evidence.filter((text) => ['καὶ', 'ὅτι'].includes(text))).toEqual([]);
  });

  test.each([
    [
      'Latin inscriptions',
      'Dis Manibus sacrum. Iulia Victoria vixit annis XXV, hic sita est. Coniugi bene merenti fecit.',
    ],
    ['Greek inscriptions', 'ἡ βουλὴ καὶ ὁ δῆμος ἐτείμησεν Ζήνωνα Ἀπολλωνίου ἄνδρα καλὸν καὶ ἀγαθὸν ἀρετῆς ἕνεκεν'],
    ['Modern Greek', 'Αγαπητή μητέρα, είμαι καλά και το ίδιο επιθυμώ για σένα. Θα έρθω στο χωριό με την Ελένη.'],
  ])('rejects a text that resembles %s', async (reference, text) => {
    const [{ status, reason }] = await dater.predict([{ text }]);
    expect([status, reason]).toEqual(['unfamiliar', expect.stringContaining(reference)]);
  });

  test.each([ILIAD, ODYSSEY, PAUL])('rejects literature %#', async (text) => {
    const [estimate] = await dater.predict([{ text }]);
    expect(estimate).toMatchObject({ status: 'unfamiliar', year: null });
    expect(estimate.reason).toMatch(/Greek literature.* ratio is [\d.]+, and the limit is [\d.]+\.$/);
    expect((await byNames.predict([{ text }]))[0].status).not.toBe('dated');
  });
});

describe.skipIf(!hasData)('the bundled dater on real data', () => {
  test.each([
    ['text', dater, 35],
    ['names', byNames, 45.7],
  ])('meets its targets by %s', async (basis, selected, target) => {
    const documents = await readDocuments(getDataPath('papyri', 'test.jsonl.gz'));
    const inputs = basis === 'text' ? documents : documents.map((document) => ({ ...document, text: undefined }));
    const { mae, coverage, exact, statuses, count } = await evaluateTextDater(selected, inputs, { evidence: 0 });
    expect(mae.value).toBeLessThan(target);
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.02);
    expect(exact.coverage).toBeGreaterThan(0.88);
    expect(statuses.dated / count).toBeGreaterThan(basis === 'text' ? 0.98 : 0.97);
  });

  test.each([
    ['la', 0.15],
    ['grc', 0.4],
  ])('dates few of the inscriptions in the language %s', async (language, maxFraction) => {
    const inscriptions = await readDocuments(getDataPath('inscriptions', 'test.jsonl.gz'));
    const documents = inscriptions.filter(
      (each) => each.metadata.language === language && each.text.match(/\S*\p{L}\S*/gu)?.length >= 5,
    );
    const estimates = await dater.predict(documents, { evidence: 0 });
    expect(estimates.filter(({ status }) => status === 'dated').length / documents.length).toBeLessThan(maxFraction);
  });

  test('rejects the held-out works of literature', async () => {
    const works = (await readLiterature(getDataPath())).filter(({ part }) => part === 'test');
    const estimates = await dater.predict(works.map(({ text }) => ({ text: text.slice(0, 4000) })));
    expect(works.filter((_, index) => estimates[index].status !== 'unfamiliar').map(({ name }) => name)).toEqual([]);
  });
});
