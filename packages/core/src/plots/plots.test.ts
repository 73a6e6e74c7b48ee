import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { palette, plotBars, plotLines, renderPlot } from './index.js';

const parse = (svg) => new DOMParser({ onError: onWarningStopParsing }).parseFromString(svg, 'image/svg+xml');
const texts = (svg) => [...parse(svg).getElementsByTagName('text')].map((text) => text.textContent);
const name = 'Ὧρος </text><b a="1"> & co';

test('labels, titles and legends stay text in a well-formed SVG', async () => {
  const bars = await plotBars([{ label: `${name}\u0001`, value: 1 }], { title: name });
  const lines = await plotLines([0, 1].map((x) => ({ x, y: x, series: name })));
  const described = await renderPlot((Plot) => ({ marks: [Plot.dot([[0, 0]], { ariaLabel: () => name })] }));
  expect(texts(bars).filter((text) => text === name)).toHaveLength(2);
  expect(texts(lines)).toContain(name);
  expect(lines).toContain(palette[0]);
  expect(parse(described).getElementsByTagName('circle')[0].getAttribute('aria-label')).toBe(name);
});

test('a continuous legend is a gradient between the ends of the domain', async () => {
  const svg = await renderPlot((Plot) => ({
    color: { legend: true, label: 'Share' },
    marks: [Plot.cell([0.25, 0.75], { x: (_, index) => index, fill: (value) => value })],
  }));
  expect(texts(svg)).toEqual(expect.arrayContaining(['Share 0.25', '0.75']));
  expect(parse(svg).getElementsByTagName('stop').length).toBeGreaterThan(2);
});

test('bars of length 0 have no width', async () => {
  const [, bar] = parse(await plotBars([{ label: 'a', value: 0 }])).getElementsByTagName('rect');
  expect(bar.getAttribute('width')).toBe('0');
});
