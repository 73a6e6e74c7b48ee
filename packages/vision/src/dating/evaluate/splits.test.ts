import { describe, expect, test } from 'vitest';
import { createBlankImage } from '../../letters/fixtures/crops.js';
import { filterBySize, splitForDating } from './splits.js';

describe('splitForDating', () => {
  // Papyrus n has n + 1 lines.
  const samples = Array.from({ length: 30 }, (_, papyrus) =>
    Array.from({ length: papyrus + 1 }, (_, line) => ({
      image: `${papyrus}-${line}.png`,
      date: papyrus % 2 ? { from: 101, to: 200 } : { from: 201, to: 300 },
      group: String(papyrus),
    })),
  ).flat();
  const listPapyri = (subset) => [...new Set(subset.map(({ group }) => Number(group)))].sort((a, b) => a - b);
  const findSharedPapyri = ({ train, test }) =>
    listPapyri(test).filter((papyrus) => listPapyri(train).includes(papyrus));

  test.each(['papyri', 'random', 'modulo-13', 'few-lines'])(
    '%s uses each line once, and leaks only if random',
    (protocol) => {
      for (const split of splitForDating(samples, { protocol })) {
        const images = Object.values(split).flatMap((subset) => subset.map(({ image }) => image));
        expect(images.sort()).toEqual(samples.map(({ image }) => image).sort());
        expect(findSharedPapyri(split).length > 0).toBe(protocol === 'random');
      }
    },
  );

  test("holds out the paper's papyri", () => {
    const [[modulo], [fewLines]] = ['modulo-13', 'few-lines'].map((protocol) => splitForDating(samples, { protocol }));
    expect(listPapyri([...modulo.validation, ...modulo.test])).toEqual([0, 13, 26]);
    expect(listPapyri(fewLines.test)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test('rejects folds with a protocol that has one split', () => {
    expect(() => splitForDating(samples, { protocol: 'random', folds: 3 })).toThrow('folds applies only');
  });
});

test('filterBySize keeps the images that are large enough', async () => {
  const samples = [300, 299].map((width) => ({ image: createBlankImage({ width, height: 50 }) }));
  expect(await filterBySize(samples)).toEqual([samples[0]]);
  expect(await filterBySize(samples, { minHeight: 51 })).toEqual([]);
});
