import { range } from '@kalamos/core/internal';
import { expect, test } from 'vitest';
import { plotHandMap } from './plot-hand-map.js';

test('each of 30 findplaces has its own marker', async () => {
  const embeddings = Object.fromEntries(range(30).map((index) => [`h${index}`, [index, index % 7]]));
  const findplaces = Object.fromEntries(range(30).map((index) => [`h${index}`, `room ${index}`]));
  const svg = await plotHandMap(embeddings, { findplaces });
  const markers = [...svg.matchAll(/<path [^>]*fill="#[^>]*>/g)].map(([tag]) =>
    tag
      .match(/ (?:fill|d)="[^"]*"/g)
      .sort()
      .join(),
  );
  // Each marker occurs once on the map and once in the legend.
  expect([markers.length, new Set(markers).size]).toEqual([60, 30]);
});
