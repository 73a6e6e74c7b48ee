import * as vision from '@kalamos/vision';
import { readCrops, listInputs, useAndDispose } from './support.js';

export const cases = {
  'letter-detector-1-papyrus': {
    keepsWeights: true,
    async make(path, engine) {
      const initialModel = await vision.loadLetterDetector({ engine });
      await (await vision.trainLetterDetector(await readCrops(), { initialModel, steps: 2, engine })).save(path);
    },
    use: async (path, engine) =>
      useAndDispose(await vision.loadLetterDetector(path, { engine }), async (detector) => ({
        threshold: detector.threshold,
        letters: (await detector.detect(listInputs('line')[0], { letterHeight: 28 })).slice(0, 3),
      })),
  },
};
