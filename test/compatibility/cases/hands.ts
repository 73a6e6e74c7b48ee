import * as vision from '@kalamos/vision';
import { listInputs, computeRowMeans, useAndDispose } from './support.js';

const handCase = ({ gain, ...options }) => ({
  gain,
  async make(path, engine) {
    const { glyphs } = await vision.synthesizeHands({ groups: 2, handsPerGroup: 2, glyphsPerTablet: 2, signs: 2 });
    await (await vision.trainHandModel(glyphs, { ...options, engine })).save(path);
  },
  use: async (path, engine) =>
    useAndDispose(await vision.loadHandModel(path, { engine }), async (model) => {
      const glyphs = listInputs('letter').map((image, index) => ({ image, sign: 'ae'[index % 2] }));
      const drawn = options.model === 'matching' ? [] : await model.draw(model.hands[0], ['a']);
      return {
        embeddings: model.embeddings,
        candidates: await model.attribute(glyphs),
        embedding: await model.embed(glyphs),
        drawn: drawn.map(computeRowMeans),
      };
    }),
});

/** Version 2 also stores an out-of-domain detector, which rejects the Greek letters and accepts its own signs. */
const handCaseWithDetector = (options) => ({
  ...handCase(options),
  use: async (path, engine) =>
    useAndDispose(await vision.loadHandModel(path, { engine }), async (model) => {
      const letters = listInputs('letter').map((image, index) => ({ image, sign: 'ae'[index % 2] }));
      const { glyphs } = await vision.synthesizeHands({ groups: 2, handsPerGroup: 2, glyphsPerTablet: 2, signs: 2 });
      const { status, otherHand, candidates } = await model.explain(glyphs.slice(0, 4));
      return {
        embeddings: model.embeddings,
        status,
        otherHand,
        candidates,
        letters: (await model.explain(letters)).status,
      };
    }),
});

export const cases = {
  'hand-model-1-matching': handCase({ model: 'matching' }),
  'hand-model-1-disentangled': handCase({ model: 'disentangled', epochs: 4, batchSize: 8 }),
  'hand-model-2-matching': handCaseWithDetector({ model: 'matching' }),
  'hand-model-2-disentangled': handCaseWithDetector({ model: 'disentangled', width: 1, epochs: 4, batchSize: 8 }),
};
