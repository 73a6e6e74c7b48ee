import { describe, expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../test/support/files.js';
import { readDocuments } from '../documents/index.js';
import { evaluateRestorer, loadRestorer, renderRestorationReport, sampleGaps, trainRestorer } from './index.js';

const PERSONS = ['Ζήνων', 'Ἀπολλώνιος', 'Δίδυμος', 'Σαραπίων', 'Ἡρακλείδης', 'Πτολεμαῖος'];
const GOODS = ['πυροῦ ἀρτάβας', 'οἴνου κεράμια', 'ἀργυρίου δραχμὰς'];
const AMOUNTS = ['δύο', 'πέντε', 'δέκα', 'εἴκοσι'];
const receipts = PERSONS.flatMap((person) =>
  GOODS.flatMap((goods) => AMOUNTS.map((amount) => `${person} χαίρειν. ἔχω παρὰ σοῦ ${goods} ${amount}. ἔρρωσο.`)),
).map((text, index) => ({ id: `receipt ${index}`, text }));
const rare = { id: '<rare>', text: 'Ζήνων χαίρειν. ἔχω παρὰ σοῦ ξύλα Θηβαϊκὰ πέντε. ἔρρωσο.' };
const documents = [...receipts.filter((_, index) => index % 7 > 0), rare];
const restorer = await trainRestorer(documents);
const query = { before: 'ἔχω παρὰ σοῦ πυρ', after: 'τάβας δύο', length: 5 };

describe('restore', () => {
  test('ranks candidates, with word division, accents and parallels', async () => {
    const { status, candidates } = await restorer.restore(query);
    expect(status).toBe('restored');
    expect(candidates[0]).toMatchObject({ text: 'ου αρ', reading: 'πυρ[οῦ ἀρ]τάβας' });
    expect(candidates[0].probability).toBeGreaterThan(0.9);
    const probabilities = candidates.map(({ probability }) => probability);
    expect(probabilities).toEqual(probabilities.toSorted((first, second) => second - first));
    expect(candidates[0].parallels).toHaveLength(3);
    for (const { id } of candidates[0].parallels) {
      expect(documents.find((document) => document.id === id).text).toContain('πυροῦ ἀρτάβας δύο');
    }
  });

  test('searches a range of lengths, and sums over neighboring lost letters', async () => {
    const { candidates } = await restorer.restore({
      before: 'ἔχω παρὰ σοῦ π[..]',
      after: 'τ[.]βας δύο',
      length: { min: 2, max: 9 },
    });
    expect(candidates[0].text).toBe('ου αρ');
  });

  test('finds a rare filler from its right context alone', async () => {
    const { candidates } = await restorer.restore({ before: '', after: 'αϊκὰ πέντε. ἔρρωσο.', length: 8 });
    expect(candidates[0]).toMatchObject({ text: 'ξυλα θηβ', parallels: [{ id: '<rare>' }] });
  });

  test.each([
    ['no-evidence', { before: '', after: '' }, /letters next to the gap is 0/],
    ['no-evidence', { before: 'ἔχω παρὰ σοῦ … ', after: ' … δύο' }, /letters next to the gap is 0/],
    ['unfamiliar', { before: 'It was the best of ', after: ', it was the worst' }, /cross-entropy is \d+\.\d+ bits/],
  ])('answers %s for %j', async (status, context, reason) => {
    const expected = { status, reason: expect.stringMatching(reason), candidates: [] };
    expect(await restorer.restore({ ...context, length: 5 })).toEqual(expected);
  });

  test.each([
    undefined,
    { ...query, length: 0 },
    { ...query, length: 31 },
    { ...query, length: { min: 5, max: 2 } },
    { ...query, after: 3 },
  ])('rejects the query %j', async (invalid) => {
    await expect(restorer.restore(invalid)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  });
});

describe('restoreGaps', () => {
  test('counts only letters in the width of a lacuna, and searches no unknown width by default', async () => {
    const text = 'Δίδυμος χαί[---]ν. ἔχω παρὰ σοῦ πυρ[....]τάβας δύο';
    const [unknown, known] = await restorer.restoreGaps(text);
    expect(unknown).toMatchObject({ status: 'no-evidence', width: null, offset: 12 });
    expect(known.candidates[0].reading).toBe('πυρ[οῦ ἀρ]τάβας');
    const [searched] = await restorer.restoreGaps(text, { unknownWidth: { min: 1, max: 6 } });
    expect(searched.candidates[0].reading).toBe('χαί[ρει]ν');
  });

  test('reads the widths and the regularized spelling of an EpiDoc file', async () => {
    const edition = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><div type="edition" xml:lang="grc"><ab>
      <lb n="1"/>ἔχω παρὰ σοῦ <choice><reg>οἴνου</reg><orig>υνω</orig></choice> κε<gap reason="lost" quantity="3" unit="character"/>ια δύο
    </ab></div></body></text></TEI>`;
    const [document] = await readDocuments(await writeTemporaryFile('receipt.xml', edition));
    const [gap] = await restorer.restoreGaps(document);
    expect(gap).toMatchObject({ offset: document.text.indexOf('…'), width: { min: 3, max: 3 }, after: 'ια δύο' });
    expect(gap.candidates[0].reading).toBe('κε[ράμ]ια');
  });

  test('the report cites parallels as text', async () => {
    const html = renderRestorationReport(await restorer.restoreGaps('ἔχω παρὰ σοῦ ξύλα Θη[...]κὰ πέντε. ἔρρωσο […]'));
    expect(html).toContain('Θη[βαϊ]κὰ');
    expect(html).toContain('&#60;rare&#62;');
    expect(html).toContain('Not restored (no-evidence)');
  });
});

describe('trainRestorer', () => {
  test.each([false, true])('a saved restorer with compact: %s gives the same candidates', async (compact) => {
    const trained = await trainRestorer(documents, { compact });
    const result = await (await loadRestorer(await trained.toBytes())).restore(query);
    expect(result).toEqual(await trained.restore(query));
    expect(result.candidates[0].text).toBe('ου αρ');
    expect(result.candidates[0].parallels).toHaveLength(compact ? 0 : 3);
  });

  test('repeated documents are not more evidence', async () => {
    const repeated = await trainRestorer([...documents, rare, rare]);
    expect(await repeated.restore(query)).toEqual(await restorer.restore(query));
  });

  test('rejects too few texts and a misspelt option', async () => {
    await expect(trainRestorer(documents.slice(0, 5))).rejects.toThrow('5 distinct texts; expected at least 20');
    await expect(trainRestorer(documents, { compacted: true })).rejects.toThrow("unknown option 'compacted'");
  });
});

test('evaluateRestorer scores only gaps outside the training set', async () => {
  const gaps = sampleGaps(receipts, { count: 140, maxLength: 4 });
  const trainingIds = new Set(documents.map(({ id }) => id));
  const evaluation = await evaluateRestorer(restorer, gaps);
  expect(evaluation.inTrainingSet).toBe(gaps.filter(({ id }) => trainingIds.has(id)).length);
  expect(evaluation.top1.value).toBe(
    evaluation.cases.filter(({ expected, predicted }) => expected === predicted).length / evaluation.cases.length,
  );
  expect(evaluation.top1.value).toBeGreaterThan(0.7);
});

test('the bundled restorer completes a formula, and refuses Homer and English', async () => {
  const bundled = await loadRestorer();
  const [gap] = await bundled.restoreGaps('ἔγραψα ὑπὲρ αὐτοῦ μὴ εἰ[- ca.8 -]μματα.');
  expect(gap.candidates[0]).toMatchObject({ reading: 'εἰ[δότος γρά]μματα', parallels: [] });
  for (const text of [
    'μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος οὐλομένην, ἣ μυρίʼ Ἀχ[...]ῖς ἄλγεʼ ἔθηκε, πολλὰς δʼ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν',
    'It was the best of t[...]s, it was the worst of times',
  ]) {
    expect((await bundled.restoreGaps(text))[0].status).toBe('unfamiliar');
  }
});
