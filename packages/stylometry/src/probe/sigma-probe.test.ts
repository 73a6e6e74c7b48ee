import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { createTemporaryPath, readJson } from '../../../../test/support/index.js';
import { chunkWork, createWork, paulineStudy, readCorpus } from '../corpus/index.js';
import { loadEncoder } from '../encoder/index.js';
import oracle from '../fixtures/oracle.json';
import {
  closeToAll,
  forged,
  fragments,
  genuine,
  getSamplePath,
  getWorksBy,
  getWorksNotBy,
  mixed,
  repeatWork,
  transliterateWork,
} from '../fixtures/samples.js';
import { sigmaProbe } from './sigma-probe.js';

const anchors = getWorksBy('Alpha');

test.each([
  ['greek-prose', undefined],
  ['custom', getWorksNotBy('Alpha')],
  ['none', 'none'],
])('distinguishes a forgery from a genuine work with the reference %s', async (name, reference) => {
  const result = await sigmaProbe({ anchors, targets: [genuine, forged] }, { reference });
  const [genuineTarget, forgedTarget] = result.targets;
  expect(result.reference).toBe(name);
  expect([genuineTarget.verdict, forgedTarget.verdict]).toEqual(['no-evidence-of-difference', 'different']);
  expect(genuineTarget.calibrated.detectableDivergence).toBeGreaterThan(genuineTarget.calibrated.divergence);
  expect(forgedTarget.sigma).toBeGreaterThan(Math.max(1, genuineTarget.sigma));
  expect(forgedTarget.features).toHaveLength(12);
  expect(result.anchors.map(({ heldOut }) => heldOut.calibrated.p > 0.05)).toEqual([true, true, true]);
});

test('uses the bundled reference only for Greek and the default features', async () => {
  const input = { anchors: anchors.map(transliterateWork), targets: transliterateWork(forged) };
  expect(await sigmaProbe(input)).toMatchObject({ reference: 'none', targets: [{ verdict: 'different' }] });
  expect((await sigmaProbe({ anchors, targets: forged }, { features: { n: 2 } })).reference).toBe('none');
});

test('a target’s p does not depend on the other targets, but its adjusted p does', async () => {
  const [single] = (await sigmaProbe({ anchors, targets: forged })).targets;
  const [, paired] = (await sigmaProbe({ anchors, targets: [genuine, forged] })).targets;
  expect(paired.calibrated).toMatchObject({ p: single.calibrated.p, adjustedP: 2 * single.calibrated.p });
});

test('repeating a target adds no chunks beyond its last', async () => {
  const { targets } = await sigmaProbe({
    anchors,
    targets: [repeatWork(genuine, 10), createWork('τὸ δὲ τῆς '.repeat(400))],
  });
  expect(targets[0].chunks).toHaveLength(chunkWork(genuine).length);
  expect(targets[1]).toMatchObject({ status: 'no-evidence', verdict: 'insufficient-evidence', chunks: [] });
});

test('with an encoder, the published statistics match PyTorch and SciPy', async () => {
  await using encoder = await loadEncoder(getSamplePath('tiny-bert'), {
    cacheFolder: await createTemporaryPath('cache'),
  });
  const { targets } = await sigmaProbe({ anchors, targets: [genuine, forged, mixed] }, { encoder });
  for (const { title, sigma, published } of targets) {
    const { standardDeviation, interval, t, p, cohensD, above } = published;
    expect([sigma, standardDeviation, interval.from, interval.to, t, p, cohensD, ...Object.values(above)]).toEqual(
      closeToAll(oracle.probe[title], 3),
    );
  }
  const { notes } = await sigmaProbe({ anchors, targets: genuine }, { encoder, chunks: { size: 900 } });
  expect(notes).toEqual(['7 chunks had over 160 tokens, and were embedded in parts.']);
  await expect(sigmaProbe({ anchors, targets: genuine }, { encoder, reference: 'none' })).rejects.toThrow(
    /cannot be used with encoder/,
  );
});

test('tests the gradient by exact permutation', async () => {
  const rejectionRates = { Genuine: 0, Mixed: 0.5, Forged: 1 };
  const { gradient } = await sigmaProbe({ anchors, targets: [genuine, forged, mixed], rejectionRates });
  expect(gradient).toMatchObject({ rho: 1, exact: true, permutationP: 2 / 6 });
  await expect(sigmaProbe({ anchors, targets: genuine, rejectionRates })).rejects.toThrow(/"Mixed"/);
});

test('reports insufficient evidence for short targets or one anchor', async () => {
  const { targets, notes } = await sigmaProbe({ anchors: [...anchors, fragments[0]], targets: fragments[1] });
  expect(targets).toMatchObject([{ status: 'no-evidence', reason: 'The target has 5 words; chunks.minWords is 120.' }]);
  expect(notes[0]).toMatch(/excluded: Alpha, History 0/);
  const [target] = (await sigmaProbe({ anchors: anchors[0], targets: forged })).targets;
  expect(target.verdict).toBe('insufficient-evidence');
  expect(target.sigma).toBeGreaterThan(1);
  await expect(sigmaProbe({ anchors: fragments, targets: forged })).rejects.toThrow(/No anchor has the 120 words/);
});

test('rejects copies and excerpts of an anchor', async () => {
  const excerpt = { title: 'Excerpt', words: anchors[1].words.slice(333, 777) };
  await expect(sigmaProbe({ anchors, targets: excerpt })).rejects.toThrow(
    /target Excerpt and the anchor Alpha, Letters/,
  );
  await expect(sigmaProbe({ anchors: [...anchors, { ...anchors[0] }], targets: forged })).rejects.toThrow(
    /the same text/,
  );
});

describe.skipIf(!hasData)('the Pauline study', () => {
  const readPublishedStudy = async () =>
    paulineStudy(await readCorpus(getDataPath('morphgnt'), { preparation: 'neural-scribe' }));

  test('reproduces the published chunks and principal components', async () => {
    const study = await readPublishedStudy();
    const chunks = [...study.anchors, ...study.targets].flatMap((work) =>
      chunkWork(work).map(({ words }) => words.join(' ')),
    );
    expect(chunks).toHaveLength(483);
    expect(createHash('sha256').update(chunks.join('\n')).digest('hex')).toBe(
      '0541868c65f8a67ac7b5a9b68f2b1f7e3b55d6c8a49e0fe7ddeb8e80d380a813',
    );

    const result = await sigmaProbe(study);
    expect(result.baseline.chunkCount).toBe(314);
    expect(result.pca.explained).toEqual(closeToAll([0.0498, 0.0372], 4));
    const coordinates = [...result.anchors, ...result.targets].flatMap((work) =>
      work.chunks.flatMap(({ components }) => components),
    );
    const expected = readJson(getDataPath('neural-scribe', 'classic_results.json')).chunks.flatMap(({ PC1, PC2 }) => [
      PC1,
      PC2,
    ]);
    expect(coordinates).toEqual(closeToAll(expected, 3.7));
  });

  test('distinguishes Luke, Hebrews, Revelation and Plutarch from Paul, and rejects no undisputed letter', async () => {
    const books = await readCorpus(getDataPath('morphgnt'));
    const targets = [
      ...books.filter(({ title }) => ['Luke', 'Hebrews', 'Revelation'].includes(title)),
      ...(await readCorpus(getDataPath('prose', 'text', 'Plutarch_Cimon.txt'))),
    ];
    const result = await sigmaProbe({ anchors: paulineStudy(books).anchors, targets });
    expect(result.targets.map(({ verdict, sigma }) => [verdict, sigma > 0])).toEqual(
      new Array(4).fill(['different', true]),
    );
    expect(result.anchors.filter(({ heldOut }) => heldOut.calibrated.p < 0.05)).toEqual([]);
  });

  // Each variable is the model's hub id or directory. Embedding the 483 chunks takes minutes.
  for (const [variable, modelName] of [
    ['KALAMOS_ANCIENT_BERT', 'ancient'],
    ['KALAMOS_KOINE_BERT', 'koine'],
  ]) {
    test.skipIf(!process.env[variable])(
      `reproduces the published σ with ${variable}`,
      { timeout: 1_800_000 },
      async () => {
        await using encoder = await loadEncoder(process.env[variable], { longTexts: 'truncate' });
        const { targets } = await sigmaProbe(await readPublishedStudy(), { encoder });
        const expected = readJson(getDataPath('neural-scribe', `neural_results_${modelName}.json`)).distance_results;
        expect(targets.map(({ sigma, published }) => [Number(sigma.toFixed(2)), published.label])).toEqual(
          expected.map((row) => [row.mean_sigma, row.interpretation]),
        );
      },
    );
  }
});

test.skipIf(!hasData)('rejects at most 4 of the 44 genuine prose works', async () => {
  const worksByAuthor = Map.groupBy(await readCorpus(getDataPath('prose', 'text')), ({ author }) => author);
  const pValues = [];
  for (const works of worksByAuthor.values()) {
    const result = await sigmaProbe({ anchors: works, targets: forged });
    pValues.push(...result.anchors.map(({ heldOut }) => heldOut.calibrated.p));
  }
  expect(pValues).toHaveLength(44);
  expect(pValues.filter((p) => p < 0.05).length).toBeLessThanOrEqual(4);
});
