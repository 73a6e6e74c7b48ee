import assert from 'node:assert/strict';
import { loadEncoder, readCorpus, sigmaProbe, verifyAuthorship } from '@kalamos/stylometry';

const works = await readCorpus('samples/prose');
const known = works.filter(({ author }) => author === 'Alpha');
const impostors = works.filter(({ author }) => author !== 'Alpha');
const [questioned] = await readCorpus('samples/questioned/Genuine.txt');
const verification = await verifyAuthorship({ known, questioned, impostors });
assert.ok(verification.probability > 0.5);
// @ts-expect-error A verification has no sigma.
assert.equal(verification.sigma, undefined);

await using encoder = await loadEncoder('samples/tiny-bert', { cacheFolder: 'cache' });
const { targets } = await sigmaProbe({ anchors: known, targets: [questioned] }, { encoder });
assert.ok(Number.isFinite(targets[0].sigma));
