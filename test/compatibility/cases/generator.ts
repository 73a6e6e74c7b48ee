import { loadGenerator, trainGenerator } from '@kalamos/gan';
import { readCrops, computeRowMeans, useAndDispose } from './support.js';

const generatorCase = (options) => ({
  async make(path, engine) {
    const samples = (await readCrops()).slice(0, 24).map(({ image }, index) => ({ image, label: 'αβ'[index % 2] }));
    await (await trainGenerator(samples, { ...options, engine })).save(path);
  },
  use: async (path, engine) =>
    useAndDispose(await loadGenerator(path, { engine }), async (generator) =>
      (await generator.sample({ label: 'β', count: 2, seed: 3 })).map(computeRowMeans),
    ),
});

export const cases = {
  'generator-1-compact': generatorCase({ model: 'compact', batchSize: 4, imagesShown: 32 }),
  'generator-1-stylegan2': generatorCase({ model: 'stylegan2', batchSize: 2, imagesShown: 2 }),
};
