import * as vision from '@kalamos/vision';
import { createCheckpointCase, readCrops, listInputs, getSamplePath, useAndDispose } from './support.js';

/** The wording of a reason is not part of a format. */
const omitReason = (result) => ({ ...result, reason: undefined });

const classifyInputs = (classifier) =>
  useAndDispose(classifier, async () => ({
    validation: classifier.validation,
    predictions: (await classifier.predict(listInputs('letter').slice(0, 2))).map(omitReason),
  }));
const createClassifierCase = ({ gain, keepsWeights, cropCount = 10, ...options }) => ({
  gain,
  keepsWeights,
  async make(path, engine) {
    const samples = (await readCrops()).slice(0, cropCount);
    await (await vision.trainLetterClassifier(samples, { ...options, batchSize: 4, engine })).save(path);
  },
  use: async (path, engine) => classifyInputs(await vision.loadLetterClassifier(path, { engine })),
});

const readLines = () => vision.readImageSet(getSamplePath('lines.csv'));
const readFewLines = async () => (await readLines()).filter((_, index) => index % 6 === 0);
async function cutDatedCrops() {
  const boxes = [10, 60, 110].map((x) => ({ box: { x, y: 0, width: 40, height: 40 } }));
  const cut = async (line) => (await vision.cutLetters(line.image, boxes)).map(({ image }) => ({ ...line, image }));
  return (await Promise.all((await readLines()).map(cut))).flat();
}
const createDaterCase = (
  readSamples,
  prefix,
  { gain, keepsWeights, mapEstimate = (estimate) => estimate, ...options },
) => ({
  gain,
  keepsWeights,
  make: async (path, engine) => (await vision.trainImageDater(await readSamples(), { ...options, engine })).save(path),
  use: async (path, engine) =>
    useAndDispose(await vision.loadImageDater(path, { engine }), async (dater) => ({
      validation: dater.validation,
      images: (await dater.predict(listInputs(prefix))).map(mapEstimate),
      document: mapEstimate(await dater.predictDocument(listInputs(prefix))),
    })),
});

/**
 * The version 1 fCNN fixtures were validated on one papyrus, so their daters abstain. The model's output is unchanged,
 * and is compared as the estimate that version 1 returned.
 */
function toUncheckedEstimate({ status, rawEstimate, ...estimate }) {
  return { ...estimate, ...rawEstimate, status: status === 'unvalidated' ? 'dated' : `unexpectedly ${status}` };
}
const UNVALIDATED_FCNN = { epochs: 1, mapEstimate: toUncheckedEstimate };

export const cases = {
  'checkpoint-1-letter-classifier': createCheckpointCase(
    2,
    (options) => {
      const samples = listInputs('letter').map((image, index) => ({ image, label: 'abca'[index] }));
      return vision.trainLetterClassifier(samples, { ...options, model: 'compact', epochs: 3, validation: 0 });
    },
    classifyInputs,
  ),
  'letter-classifier-1-compact': createClassifierCase({ model: 'compact', epochs: 1, gain: 3 }),
  'letter-classifier-1-ensemble': createClassifierCase({ model: 'ensemble', epochs: 1, gain: 3 }),
  'letter-classifier-1-cnn': createClassifierCase({ model: 'cnn', epochs: 1, gain: 3 }),
  'letter-classifier-1-resnet': createClassifierCase({ model: 'resnet', epochs: 1, gain: 2 }),
  'image-dater-1-style-lines': createDaterCase(readLines, 'line', { model: 'style', keepsWeights: true }),
  'image-dater-1-style-letters': createDaterCase(cutDatedCrops, 'letter', { model: 'style', keepsWeights: true }),
  'image-dater-1-fcnn-released': createDaterCase(readFewLines, 'line', {
    ...UNVALIDATED_FCNN,
    model: 'fcnn-released',
    gain: 2.5,
  }),
  'image-dater-1-fcnn-classifier': createDaterCase(readFewLines, 'line', {
    ...UNVALIDATED_FCNN,
    model: 'fcnn-classifier',
    gain: 1.5,
  }),
  'letter-classifier-2-compact': createClassifierCase({
    model: 'compact',
    epochs: 4,
    keepsWeights: true,
    cropCount: 40,
  }),
  'image-dater-2-style-lines': createDaterCase(readLines, 'line', { keepsWeights: true, mapEstimate: omitReason }),
};
