// Trains the bundled letter detector on pages composed from open crops and synthetic book hands, and its language
// model on open prose.
// Usage: npm run script -- packages/vision/scripts/train-detector.ts DATA_DIRECTORY [--threads N]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createEngine } from '@kalamos/core/engine';
import { sampleEvenly } from '@kalamos/core/internal';
import { writeModelFile } from '@kalamos/core/model-file';
import { LETTER_DETECTOR_FORMAT } from '../src/detection/format.js';
import { TRIGRAM_TENSOR } from '../src/detection/language-model.js';
import { getBundledDetectorPath } from '../src/detection/load.js';
import { readImageSet, trainLetterDetector } from '../src/index.js';
import { synthesizeBackgrounds } from './detector/backgrounds.js';
import { synthesizeBookHands } from './detector/book-hands.js';
import { extractTextures } from './detector/textures.js';
import { fitGreekTrigrams } from './detector/trigrams.js';

const BOX_SCALE = 0.92;
/** Paper labels and rulers are brighter than this, and papyrus is darker. */
const MAX_SURFACE_LEVEL = 0.85;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { threads: { type: 'string' } } });
const [dataDirectory] = positionals;
const hellChar = await readImageSet(join(dataDirectory, 'hell-char', 'labels.csv'));
const samples = [
  ...hellChar,
  ...(await readImageSet(join(dataDirectory, 'palit-char', 'labels.csv'))),
  ...synthesizeBookHands(130),
  ...(await synthesizeBackgrounds(50)),
  ...(await extractTextures(sampleEvenly(hellChar, 2500), 100)),
];
using detector = await trainLetterDetector(samples, {
  checkpoint: { path: '.cache/letter-detector.checkpoint' },
  engine: await createEngine({ threads: values.threads ? Number(values.threads) : undefined }),
  onProgress: ({ done, total, metrics }) => metrics && done % 100 === 0 && console.log(`${done}/${total}`, metrics),
});
const { material, labels, threshold, weights } = detector;
// The crops have wider margins than boxes that are drawn on a photograph. Channels 2 and 3 are the log sizes.
for (const channel of [2, 3]) weights['boxes/bias'].data[channel] += Math.log(BOX_SCALE);
await writeModelFile(getBundledDetectorPath(), LETTER_DETECTOR_FORMAT, {
  details: {
    material,
    labels: [...labels],
    threshold,
    usesBundledClassifier: true,
    maxSurfaceLevel: MAX_SURFACE_LEVEL,
  },
  tensors: { ...weights, [TRIGRAM_TENSOR]: await fitGreekTrigrams(join(dataDirectory, 'prose', 'text'), labels) },
});
