import { expect, test } from 'vitest';
import { forged, fragments, genuine, getWorksBy, getWorksNotBy, prose, transliterateWork } from './fixtures/samples.js';
import * as stylometry from './index.js';

const { plotAnalysis, reportAnalysis } = stylometry;

const worksWithMarkup = prose.map((work) => ({ ...work, author: `<b>${work.author}`, title: `${work.title}<script>` }));
const [questioned, ...candidates] = worksWithMarkup;
const [known, impostors] = [candidates.slice(0, 2), candidates.slice(2)];

test.each(
  Object.entries({
    probe: () =>
      stylometry.sigmaProbe({
        anchors: known,
        targets: [questioned, impostors[2], forged, fragments[0]],
        rejectionRates: { [questioned.title]: 0, [impostors[2].title]: 1, Forged: 1 },
      }),
    'untested probe': () => stylometry.sigmaProbe({ anchors: questioned, targets: fragments[0] }),
    attribution: () => stylometry.attributeAuthorship({ candidates, questioned: [questioned, forged, fragments[0]] }),
    'cross-validation': () => stylometry.crossValidateAttribution(worksWithMarkup, { method: 'burrows' }),
    rolling: () => stylometry.rollingAttribution({ candidates, questioned }),
    verification: () => stylometry.verifyAuthorship({ known, impostors, questioned }),
    distances: () => stylometry.distanceTable(worksWithMarkup),
    consensus: () => stylometry.bootstrapConsensus(worksWithMarkup),
  }),
)('the %s report renders from JSON and escapes names', async (_, runAnalysis) => {
  const html = await reportAnalysis(JSON.parse(JSON.stringify(await runAnalysis())));
  expect(html).toContain('<svg');
  expect(html).toMatch(/(&lt;|&#60;)b/);
  expect(html).not.toMatch(/<script|<b>|NaN|undefined/);
});

test('the verification report lists the known works, the impostors and the features', async () => {
  const result = await stylometry.verifyAuthorship({
    known: getWorksBy('Alpha'),
    impostors: getWorksNotBy('Alpha'),
    questioned: genuine,
  });
  const html = await reportAnalysis(result);
  const { feature } = result.features.find(({ unit }) => unit === 'words');
  for (const cell of ['Alpha, Letters', 'Gamma, Speeches', feature]) expect(html).toContain(`<td>${cell}</td>`);
});

test.each([
  ['verifyAuthorship', { known, impostors }, (result) => result],
  ['attributeAuthorship', { candidates }, (result) => result.works[0]],
  ['rollingAttribution', { candidates }, (result) => result.windows[0]],
])('the report of %s leads with the reason for an abstention', async (name, input, getOutcome) => {
  const result = await stylometry[name]({ ...input, questioned: transliterateWork(genuine) });
  const [header] = (await reportAnalysis(result)).split('<h2');
  expect(header).toContain(getOutcome(result).reason);
});

test('the Zeta report shows its markers', async () => {
  const result = stylometry.zeta({ primary: getWorksBy('Alpha'), secondary: getWorksBy('Beta') });
  expect((await plotAnalysis(result)).markers).toContain(result.preferred[0].feature);
  expect(await reportAnalysis(result)).toContain(`<td>${result.avoided[0].feature}</td>`);
});
