// Writes models/papyri.safetensors: KALAMOS_DATA=… npm run script -- packages/ner-dating/scripts/train-papyri.ts
import { createEngine } from '@kalamos/core/engine';
import { getBundledDaterPath } from '../src/dater/bundled.js';
import { trainTextDater } from '../src/index.js';
import { readTrainingPapyri } from './training-papyri.js';

const dataDirectory = process.env.KALAMOS_DATA;
if (!dataDirectory) throw new Error('Set KALAMOS_DATA to the directory of data sets.');

// A volume is a unit of publication and not an archive: intervals that are calibrated by document also cover 90% on
// held-out volumes (the section `volumes` of bench/quality/text-dater.ts).
using dater = await trainTextDater(await readTrainingPapyri(dataDirectory), {
  splitBy: 'document',
  engine: await createEngine({ threads: 1 }),
});
await dater.save(getBundledDaterPath('papyri'));
console.table(dater.models.map(({ basis, documents, validation }) => ({ basis, documents, ...validation })));
