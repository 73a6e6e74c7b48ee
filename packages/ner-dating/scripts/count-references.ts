// Writes models/reference-corpora.safetensors, which every training run reads:
// KALAMOS_DATA=… npm run script -- packages/ner-dating/scripts/count-references.ts
import { join } from 'node:path';
import { getAxisMidpoint, type DateRange } from '@kalamos/core/dates';
import { createScheduler } from '@kalamos/core/internal';
import { FeatureExtractor } from '../src/features/feature-extractor.js';
import { readDocuments, type TextDocument } from '../src/index.js';
import {
  countPassages,
  countSlots,
  writeBundledReferences,
  type DetectorInput,
  type ReferenceCounts,
} from '../src/out-of-domain/references.js';
import { readLiterature } from './literature.js';
import { listModernGreekWords } from './modern-greek.js';
import { readTrainingPapyri } from './training-papyri.js';

const dataDirectory = process.env.KALAMOS_DATA;
if (!dataDirectory) throw new Error('Set KALAMOS_DATA to the directory of data sets.');

const scheduler = createScheduler({});
const extractor = new FeatureExtractor();
const papyri = await readTrainingPapyri(dataDirectory);
const inscriptions = await readDocuments(join(dataDirectory, 'inscriptions', 'train.jsonl.gz'));
const literature = (await readLiterature(dataDirectory)).filter(({ part }) => part === 'train').map(({ text }) => text);

function countDocuments(input: DetectorInput, documents: TextDocument[]): Promise<Uint16Array> {
  const features = documents.values().map((document) => extractor.extract(document, input, 'drop'));
  return countSlots(input, features, scheduler);
}

async function countPeriods(input: DetectorInput): Promise<ReferenceCounts['names']> {
  const periods = Object.groupBy(papyri, ({ date }) => {
    const midpoint = getAxisMidpoint(date as DateRange);
    return midpoint < 0 ? 'ptolemaic' : midpoint < 300 ? 'roman' : 'byzantine';
  });
  return {
    ptolemaic: await countDocuments(input, periods.ptolemaic!),
    roman: await countDocuments(input, periods.roman!),
    byzantine: await countDocuments(input, periods.byzantine!),
  };
}

const byLanguage = Object.groupBy(inscriptions, ({ metadata }) => (metadata?.language === 'la' ? 'latin' : 'greek'));
// A word list has no bigrams.
const modernGreek = listModernGreekWords().map((text) => ({
  ...extractor.extract({ text }, 'text', 'keep'),
  pairs: [],
}));
await writeBundledReferences({
  text: {
    literature: await countPassages(literature, scheduler),
    greekInscriptions: await countDocuments('text', byLanguage.greek!),
    latinInscriptions: await countDocuments('text', byLanguage.latin!),
    modernGreek: await countSlots('text', modernGreek, scheduler),
    ...(await countPeriods('text')),
  },
  names: await countPeriods('names'),
});
