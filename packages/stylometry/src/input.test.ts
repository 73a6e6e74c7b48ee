import { describe, expect, test } from 'vitest';
import { genuine, getWorksBy, getWorksNotBy, prose } from './fixtures/samples.js';
import * as stylometry from './index.js';

const VALID_INPUTS = {
  attributeAuthorship: { candidates: prose, questioned: genuine },
  bootstrapConsensus: prose,
  crossValidateAttribution: prose,
  distanceTable: prose,
  frequencyTable: prose,
  rollingAttribution: { candidates: prose, questioned: genuine },
  sigmaProbe: { anchors: getWorksBy('Alpha'), targets: genuine },
  verifyAuthorship: { known: getWorksBy('Alpha'), impostors: getWorksNotBy('Alpha'), questioned: genuine },
  verifyCandidates: { candidates: prose, questioned: genuine },
  zeta: { primary: prose[0], secondary: prose[3] },
};

const callFunction = async (name, ...parameters) => stylometry[name](...parameters);

describe.each(Object.entries(VALID_INPUTS))('%s', (name, input) => {
  test('rejects an unknown option', async () => {
    await expect(callFunction(name, input, { feature: {} })).rejects.toThrow(`${name}: unknown option 'feature'`);
    await expect(callFunction(name, input, { features: { sizes: 5 } })).rejects.toMatchObject({
      code: 'INVALID_OPTION',
    });
  });

  test.each([[undefined], [null], ['prose.txt'], [['prose.txt']], [{}]])('rejects the input %#', async (value) => {
    await expect(callFunction(name, value)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  });
});

test.each([
  ['bootstrapConsensus', { features: { size: 100 } }],
  ['bootstrapConsensus', { method: 'average-linkage' }],
  ['rollingAttribution', { minWords: 10 }],
  ['sigmaProbe', { encoder: 'pranaydeeps/Ancient-Greek-BERT' }],
  ['sigmaProbe', { chunks: { length: 100 } }],
  ['verifyAuthorship', { undecided: [0.9, 0.1] }],
  ['zeta', { features: { culling: 0.5 } }],
])('%s rejects %j', async (name, options) => {
  await expect(callFunction(name, VALID_INPUTS[name], options)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
});

test('a misspelt input key is an error', async () => {
  const input = { ...VALID_INPUTS.sigmaProbe, rejectionRate: {} };
  await expect(stylometry.sigmaProbe(input)).rejects.toThrow("unknown input 'rejectionRate'");
});

test.each([[undefined], [[]], [{ kind: 'toString' }]])('reportAnalysis rejects %j', async (result) => {
  await expect(stylometry.reportAnalysis(result)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});
