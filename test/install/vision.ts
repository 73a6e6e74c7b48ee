import assert from 'node:assert/strict';
import {
  cutLetters,
  loadLetterClassifier,
  loadLetterDetector,
  segmentLines,
  synthesizeHands,
  trainHandModel,
  trainLetterClassifier,
} from '@kalamos/vision';

const lines = await segmentLines('samples/papyrus.jpg');
assert.equal(lines.length, 8);
// @ts-expect-error An image is an ndarray.
assert.equal(lines[0].image.width, undefined);

const crops = (await cutLetters('samples/papyrus.jpg', 'samples/papyrus-letters.csv')).slice(0, 32);
const predictions = await (await loadLetterClassifier()).predict(crops.map(({ image }) => image));
const correctCount = predictions.filter(({ label }, index) => label === crops[index].label).length;
assert.ok(
  correctCount > crops.length / 2,
  `The bundled classifier classifies ${correctCount} of ${crops.length} letters`,
);

assert.ok((await (await loadLetterDetector()).detect('samples/papyrus.jpg')).length > 0);

// Training starts the worker.
const trained = await trainLetterClassifier(crops, { epochs: 1, validation: 0 });
assert.equal((await trained.predict([crops[0].image])).length, 1);

// The signs come from a bundled image.
const { glyphs } = await synthesizeHands({ groups: 2, handsPerGroup: 1 });
const questioned = glyphs.filter(({ tablet }) => tablet === glyphs[0].tablet);
const hands = await trainHandModel(glyphs.filter((glyph) => !questioned.includes(glyph)));
assert.equal((await hands.attribute(questioned)).find(({ hand }) => hand !== null)?.hand, glyphs[0].hand);
