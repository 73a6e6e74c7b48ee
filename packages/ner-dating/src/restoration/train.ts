import { KalamosError } from '@kalamos/core';
import {
  assertWithinLimit,
  createScheduler,
  JOB_OPTIONS,
  parseOptions,
  yieldToEventLoop,
  type JobOptions,
  type OptionsShape,
} from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { z } from 'zod';
import { Alphabet, normalizeEdition } from './alphabet.js';
import { Corpus } from './corpus.js';
import { hashLetters } from './fingerprint.js';
import { assertRestorerInputs, splitTrainingText } from './inputs.js';
import { NgramTrie } from './ngram-trie.js';
import { fitCrossEntropyThreshold } from './out-of-domain.js';
import { Restorer } from './restorer.js';
import { SpellingCounter } from './spellings.js';
import type { RestorerInput } from './types.js';

export interface TrainRestorerOptions extends JobOptions {
  /**
   * Keeps only short n-grams and those that several documents share, so the model is small and holds no copy of the texts.
   * It is less accurate and cites no parallels. Default false.
   */
  compact?: boolean;
}

const TRAIN_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  compact: z.boolean().default(false),
} satisfies OptionsShape<TrainRestorerOptions>);

const MIN_DOCUMENT_COUNT = 20;
/** Ten times the documentary papyri. */
const MAX_SYMBOL_COUNT = 200_000_000;
const HELD_OUT_FRACTION = 0.2;
const MAX_HELD_OUT_COUNT = 1000;

/** Trains a restorer on the texts of documents, with their editors' restorations. Repeated texts count once. */
export async function trainRestorer(
  documents: readonly RestorerInput[],
  options?: TrainRestorerOptions,
): Promise<Restorer> {
  const { compact, ...job } = parseOptions('trainRestorer', TRAIN_OPTIONS, options);
  assertRestorerInputs('documents', documents);
  const totalLength = documents.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);
  assertWithinLimit('characters', totalLength, MAX_SYMBOL_COUNT, 'Train on a sample of the documents.');

  const scheduler = createScheduler(job);
  const spellingCounter = new SpellingCounter();
  const idsByText = new Map<string, string>();
  for (const [index, document] of documents.entries()) {
    const edition = splitTrainingText(document);
    const text = normalizeEdition(edition);
    if (/\p{L}/u.test(text) && !idsByText.has(text)) {
      idsByText.set(text, String(document.id ?? index + 1));
      spellingCounter.add(edition);
    }
    if (scheduler.shouldYield()) await scheduler.yield({ stage: 'reading', done: index, total: documents.length });
  }
  const texts = [...idsByText.keys()];
  if (texts.length < MIN_DOCUMENT_COUNT) {
    throw new KalamosError(
      'INVALID_INPUT',
      `trainRestorer: documents has ${texts.length} distinct texts; expected at least ${MIN_DOCUMENT_COUNT}.`,
    );
  }

  await yieldToEventLoop(job, { stage: 'indexing', done: 0, total: 1 });
  const alphabet = Alphabet.fit(texts);
  const corpus = Corpus.build(texts, [...idsByText.values()], alphabet);
  const buildNgrams = async (source: Corpus): Promise<Corpus | NgramTrie> =>
    compact ? NgramTrie.build(source, job) : source;

  await yieldToEventLoop(job, { stage: 'calibrating', done: 0, total: 1 });
  const heldOutCount = Math.min(MAX_HELD_OUT_COUNT, Math.ceil(HELD_OUT_FRACTION * texts.length));
  const heldOutIndices = [...createRandom(job.seed ?? 0, 'restorer').permutation(texts.length)].slice(0, heldOutCount);
  const threshold = fitCrossEntropyThreshold(
    await buildNgrams(corpus.excludeDocuments(heldOutIndices)),
    alphabet,
    heldOutIndices.map((index) => texts[index]),
  );
  return new Restorer({
    alphabet,
    ngrams: await buildNgrams(corpus),
    spellings: spellingCounter.listSpellings(compact ? 2 : 1),
    fingerprints: Int32Array.from(texts, hashLetters).sort(),
    threshold,
  });
}
