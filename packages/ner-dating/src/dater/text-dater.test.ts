import { readFile } from 'node:fs/promises';
import { createEngine } from '@kalamos/core/engine';
import { probabilityOf } from '@kalamos/core/estimates';
import { createPredictor } from '@kalamos/core/nn';
import { beforeAll, describe, expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../test/support/index.js';
import { createInputLayout } from '../features/input-layout.js';
import { createDeeds } from './fixtures/deeds.js';
import {
  evaluateTextDater,
  formatEstimate,
  loadTextDater,
  plotDates,
  reportTextDaterEvaluation,
  reportTextDates,
  trainTextDater,
} from './index.js';
import { computeDateLogits } from './network.js';

const training = createDeeds(500, 1);
const unseen = createDeeds(200, 2);
let dater;

beforeAll(async () => {
  dater = await trainTextDater(training);
}, 120_000);

describe('a dater trained on a small corpus', () => {
  test.each(['text', 'names'])('dates unseen documents by their %s, with calibrated intervals', async (basis) => {
    const documents = unseen.map((document) => (basis === 'text' ? document : { ...document, text: undefined }));
    const { mae, baseline, coverage, cases, skipped } = await evaluateTextDater(dater, documents);
    expect(cases[0].estimate.basis).toBe(basis);
    expect(skipped).toBe(40);
    expect(mae.value).toBeLessThan(baseline.mae / 2);
    expect(coverage).toBeGreaterThan(0.8);
  });

  test('gives a bimodal distribution to a name of two periods', async () => {
    const [{ distribution }] = await dater.predict([{ persons: ['Janus'] }]);
    expect(probabilityOf(distribution, { from: 1040, to: 1110 })).toBeGreaterThan(0.2);
    expect(probabilityOf(distribution, { from: 1300, to: 1370 })).toBeGreaterThan(0.2);
    expect(probabilityOf(distribution, { from: 1150, to: 1250 })).toBeLessThan(0.1);
  });

  test('names a late clerk as the evidence for a late date', async () => {
    const { persons } = training.find(
      ({ date, persons }) => persons.length === 2 && date.from === date.to && date.from > 1380,
    );
    const [estimate] = await dater.predict([{ persons }]);
    expect(estimate.evidence[0]).toMatchObject({ text: persons[0], kind: 'person' });
    expect(estimate.evidence[0].shift).toBeGreaterThan(50);
  });

  test('an estimate does not depend on the batch', async () => {
    const mixed = unseen.map((document, index) => (index % 2 ? document : { persons: document.persons }));
    const together = await dater.predict(mixed);
    for (const index of [0, 77, 199]) {
      const [alone] = await dater.predict([mixed[index]]);
      expect([alone.year, alone.interval]).toEqual([together[index].year, together[index].interval]);
    }
  });

  test('gives the same results in one thread and in two, and can be aborted', async () => {
    const many = Array.from({ length: 1100 }, (_, index) => unseen[index % unseen.length]);
    const predictYears = async (threads) =>
      (await dater.predict(many, { threads })).map(({ year, evidence }) => [year, evidence[0]?.text]);
    expect(await predictYears(2)).toEqual(await predictYears(1));
    const controller = new AbortController();
    const options = { threads: 2, signal: controller.signal, onProgress: () => controller.abort() };
    await expect(dater.predict(many, options)).rejects.toThrow('aborted');
  });

  test.each([{}, { text: ' ' }, { text: 'ab' }, { text: 'Ἀπολλώνιος χαίρειν' }, { persons: ['Xerxes'] }])(
    'has no evidence for %j',
    async (document) => {
      const [{ status, reason, year, interval, evidence }] = await dater.predict([document]);
      expect([status, year, evidence]).toEqual(['no-evidence', null, []]);
      expect(reason).toMatch(/^The model (knows 0 of|found no)/);
      expect(interval.to - interval.from).toBeGreaterThan(300);
    },
  );

  test('looks up when a name is attested', async () => {
    const janus = dater.lookUp({ person: 'JANUS' });
    expect(janus.documents).toBe(training.filter(({ persons }) => persons[0] === 'Janus').length);
    expect(probabilityOf(janus.distribution, { from: 1150, to: 1250 })).toBeLessThan(0.02);
    expect(dater.lookUp({ word: 'carta' }).documents).toBe(training.length);
    expect(dater.lookUp({ place: 'Janus' })).toBeUndefined();
    expect(await plotDates([janus])).toContain('Janus');
  });

  test.each(['onnx', 'wasm'])('predicts the same after a round trip, on %s', async (backend) => {
    const path = await createTemporaryPath('dater.safetensors');
    await dater.save(path);
    const loaded = await loadTextDater(backend === 'onnx' ? path : await dater.toBytes(), {
      engine: await createEngine({ backend }),
    });
    const documents = [unseen[0], { persons: unseen[1].persons }];
    const [expected, actual] = [await dater.predict(documents), await loaded.predict(documents)];
    expect(actual.map(({ year }) => year)).toEqual(expected.map(({ year }) => year));
    expect(loaded.models).toEqual(dater.models);
    loaded.dispose();
    await expect(loaded.predict(documents)).rejects.toMatchObject({ code: 'DISPOSED' });
  });

  test.each(['…', '[no transcription]', 'not transcribed'])('dates by the names if the text is %s', async (text) => {
    const { persons } = unseen[0];
    const [actual, expected] = await dater.predict([{ text, persons }, { persons }]);
    expect(actual).toEqual(expected);
    expect(actual).toMatchObject({ status: 'dated', basis: 'names' });
  });

  test('flags training documents, and does not score them', async () => {
    const [known, unknown] = await dater.predict([{ text: training[0].text.toUpperCase() }, unseen[0]]);
    expect([known.inTrainingSet, unknown.inTrainingSet]).toEqual([true, false]);
    expect(formatEstimate(known)).toContain('trained on this document');
    const { count, inTrainingSet } = await evaluateTextDater(dater, [...training.slice(0, 3), ...unseen.slice(0, 4)]);
    expect([count, inTrainingSet]).toEqual([4, 3]);
    await expect(evaluateTextDater(dater, training.slice(0, 3))).rejects.toThrow("3 are in the dater's training set");
  });

  test('rejects invalid arguments', async () => {
    await expect(dater.predict(unseen, { restoration: 'keep' })).rejects.toThrow("unknown option 'restoration'");
    await expect(dater.predict('carta')).rejects.toThrow('documents must be an array; got string');
    await expect(evaluateTextDater(unseen, dater)).rejects.toThrow('dater must be a TextDater');
    await expect(loadTextDater({ bundled: 'ostraca' })).rejects.toThrow("bundled is 'ostraca'");
    await expect(plotDates(await dater.predict([{}]), { titel: '' })).rejects.toThrow("unknown option 'titel'");
    expect(() => dater.lookUp('Janus')).toThrow('query must be one of');
  });

  test('its weights and preprocessing reproduce the mode of an estimate', async () => {
    const [
      {
        distribution: { probabilities },
      },
    ] = await dater.predict([unseen[0]]);
    const layout = createInputLayout('text', probabilities.length);
    using predictor = await createPredictor(dater.weights.text);
    const network = (scope, { rows }) => ({ logits: computeDateLogits(scope, rows, layout) });
    const { data } = (await predictor.run(network, { rows: dater.preprocess([unseen[0]]) })).logits;
    expect(data.indexOf(Math.max(...data))).toBe(probabilities.indexOf(Math.max(...probabilities)));
  });

  test('exports its network', async () => {
    const path = await createTemporaryPath('dater.onnx');
    await dater.exportOnnx(path);
    expect(await readFile(path, 'latin1')).toContain('probabilities');
  });

  test('escapes ids in reports', async () => {
    const documents = unseen.slice(0, 2).map((document) => ({ ...document, id: '<script>' }));
    const pages = [
      await reportTextDates([...documents, {}], await dater.predict([...documents, {}])),
      await reportTextDaterEvaluation(await evaluateTextDater(dater, documents)),
    ];
    for (const page of pages) expect(page).toContain('&#60;script&#62;');
    for (const page of pages) expect(page).not.toContain('<script>');
  });
});
