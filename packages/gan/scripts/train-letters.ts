/**
 * Trains the bundled generator: `npm run script -- packages/gan/scripts/train-letters.ts TABLE`, where TABLE lists the
 * crops of Hell-Char with the columns `letter` and `paper_split`. Its test crops are held out for evaluation.
 * An interrupted run resumes from its checkpoint.
 */
import { fileURLToPath } from 'node:url';
import { createEngine } from '@kalamos/core';
import { readImageSet } from '@kalamos/vision';
import { trainGenerator } from '../src/index.js';

const [table] = process.argv.slice(2);
const samples = await readImageSet(table, { label: 'letter', group: 'paper_split' });
// The same seed gives the same weights only with the same number of threads.
const engine = await createEngine({ threads: 1 });
let latestKid: number | undefined;
const generator = await trainGenerator(
  samples.filter(({ group }) => group !== 'test'),
  {
    engine,
    imagesShown: 384_000,
    reviewEvery: 32_000,
    // At 1, samples are more typical and more legible than real crops. 1.2 matches the validation crops.
    truncation: 1.2,
    checkpoint: { path: 'output/greek-letters/run.safetensors' },
    onProgress({ done, metrics }) {
      if (metrics?.kid !== latestKid) console.log(done, metrics);
      latestKid = metrics?.kid;
    },
  },
);
await generator.save(fileURLToPath(new URL('../models/greek-letters.safetensors', import.meta.url)));
