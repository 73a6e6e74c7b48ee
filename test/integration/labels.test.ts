import { plotConfusion, scoreClasses } from '@kalamos/core/evaluation';
import { palette, plotBars, plotLines } from '@kalamos/core/plots';
import { parseXml } from '@kalamos/core/internal/xml';
import { attributeAuthorship, bootstrapConsensus, plotAnalysis, rollingAttribution } from '@kalamos/stylometry';
import { renderLetterReport } from '@kalamos/vision';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { genuine, prose } from '../../packages/stylometry/src/fixtures/samples.js';

/** Names that some layer might interpret. */
const NAMES = {
  markup: ['</svg><b a="1">&amp;', "=1+1 'x' ]]> $& <!--"],
  colors: ['White', 'Brown'],
  numbers: ['1', '02'],
  days: ['2024-05-12', '2024-05-13'],
  'keys of every object': ['__proto__', 'constructor'],
};

const fastOptions = { method: 'burrows', features: { size: 20 } };
const assignAuthors = (names) =>
  prose.slice(0, 6).map((work, index) => ({ ...work, author: names[Math.floor(index / 3)] }));
const createScores = (names) => scoreClasses([...names, ...names], [...names, ...names.toReversed()]);
const plotFirst = async (result) => Object.values(await plotAnalysis(await result))[0];

/** Those that color by name are marked. */
const plots = [
  ['bars', false, (names) => plotBars(names.map((label) => ({ label, value: 1 })))],
  ['confusion', false, (names) => plotConfusion(createScores(names))],
  ['lines', true, (names) => plotLines(names.flatMap((series) => [0, 1].map((x) => ({ x, y: x, series }))))],
  [
    'attribution',
    true,
    (names) => plotFirst(attributeAuthorship({ candidates: assignAuthors(names), questioned: genuine }, fastOptions)),
  ],
  [
    'rolling',
    true,
    (names) => plotFirst(rollingAttribution({ candidates: assignAuthors(names), questioned: genuine }, fastOptions)),
  ],
  ['tree', true, (names) => plotFirst(bootstrapConsensus(assignAuthors(names), { sizes: [20], resamples: 0 }))],
];

describe.each(Object.entries(NAMES))('names that look like %s stay text', (_, names) => {
  test.each(plots)('in the plot of %s', async (_, isColored, plot) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const svg = await plot(names);
    const texts = [...parseXml(svg, 'The plot').getElementsByTagName('text')].map((text) => text.textContent);
    for (const name of names) expect(texts.join('\n')).toContain(name);
    if (isColored) expect(svg).toContain(`="${palette[1]}"`);
    expect(svg).not.toMatch(/="(White|Brown)"/);
    expect(warn).not.toHaveBeenCalled();
  });
});

test('markup stays text in the report on letters', async () => {
  const html = await renderLetterReport({ ...createScores(NAMES.markup), baseline: 0.5, interval: { from: 0, to: 1 } });
  expect(html).toContain('&#60;b a=');
  expect(html).not.toMatch(/<b |<!--/);
});
