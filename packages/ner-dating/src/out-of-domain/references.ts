import type { Scheduler } from '@kalamos/core/internal';
import { resolveAsset } from '@kalamos/core/internal/files';
import { readModelFile, writeModelFile, type ModelFormat } from '@kalamos/core/model-file';
import { gunzipSync, gzipSync } from 'fflate';
import { z } from 'zod';
import { FeatureExtractor } from '../features/feature-extractor.js';
import type { DocumentFeatures } from '../features/tokens.js';
import { listSlots } from './detector.js';

/** What a detector reads. */
export type DetectorInput = 'text' | 'names';

/** A corpus that documents are tested against. */
export interface ReferenceCorpus {
  name: string;
  /** The fraction of in-domain documents that its test may reject. */
  falseRejectionRate: number;
  /** The likelihood ratio of a feature that neither corpus has. Above 1, the test also detects unknown vocabulary. */
  noveltyOdds: number;
  /** The document frequency of each slot. */
  counts: Uint16Array;
}

const SLOT_COUNTS: Record<DetectorInput, number> = { text: 1 << 19, names: 1 << 18 };

/** The rates of the tests of one input overlap, and together reject about 1.5% of in-domain documents. */
const BUNDLED_REFERENCES = {
  text: {
    literature: { name: 'Greek literature or an unknown language', falseRejectionRate: 0.004, noveltyOdds: 3 },
    greekInscriptions: { name: 'Greek inscriptions', falseRejectionRate: 0.006, noveltyOdds: 1 },
    latinInscriptions: { name: 'Latin inscriptions', falseRejectionRate: 0.003, noveltyOdds: 1 },
    modernGreek: { name: 'Modern Greek', falseRejectionRate: 0.001, noveltyOdds: 1 },
    ptolemaic: { name: 'Ptolemaic papyri', falseRejectionRate: 0.001, noveltyOdds: 1 },
    roman: { name: 'papyri of the Roman period', falseRejectionRate: 0.001, noveltyOdds: 1 },
    byzantine: { name: 'Byzantine papyri', falseRejectionRate: 0.001, noveltyOdds: 1 },
  },
  names: {
    ptolemaic: { name: 'the names in Ptolemaic papyri', falseRejectionRate: 0.003, noveltyOdds: 1 },
    roman: { name: 'the names in papyri of the Roman period', falseRejectionRate: 0.003, noveltyOdds: 1 },
    byzantine: { name: 'the names in Byzantine papyri', falseRejectionRate: 0.003, noveltyOdds: 1 },
  },
};

/** The counts of each bundled reference corpus. */
export type ReferenceCounts = {
  [Input in DetectorInput]: Record<keyof (typeof BUNDLED_REFERENCES)[Input], Uint16Array>;
};

/** Long texts are counted in passages of about the length of a document. */
const PASSAGE = /(?:\S+\s*){1,60}/g;

const getFormat = (): ModelFormat<object> => ({ kind: 'word-counts', version: 1, schema: z.object({}) });
const getPath = (): string =>
  resolveAsset('@kalamos/ner-dating', 'models/reference-corpora.safetensors', import.meta.url);

/** The document frequency of each slot, saturating at 65,535. */
export async function countSlots(
  input: DetectorInput,
  documents: Iterable<DocumentFeatures>,
  scheduler: Scheduler,
): Promise<Uint16Array> {
  const counts = new Uint16Array(SLOT_COUNTS[input]);
  for (const features of documents) {
    for (const slot of listSlots(features, counts.length)) counts[slot] = Math.min(counts[slot] + 1, 0xffff);
    if (scheduler.shouldYield()) await scheduler.yield();
  }
  return counts;
}

export function countPassages(texts: readonly string[], scheduler: Scheduler): Promise<Uint16Array> {
  const extractor = new FeatureExtractor();
  const passages = texts.values().flatMap((text) => text.match(PASSAGE) ?? []);
  const documents = passages.map((text) => extractor.extract({ text }, 'text', 'keep'));
  return countSlots('text', documents, scheduler);
}

/** A reference corpus of the caller's texts. */
export async function createCounterExampleReference(
  texts: readonly string[],
  scheduler: Scheduler,
): Promise<ReferenceCorpus> {
  const counts = await countPassages(texts, scheduler);
  return { name: 'the counter-examples', falseRejectionRate: 0.003, noveltyOdds: 3, counts };
}

export async function readBundledReferences(input: DetectorInput): Promise<ReferenceCorpus[]> {
  const { tensors } = await readModelFile(getPath(), getFormat());
  return Object.entries(BUNDLED_REFERENCES[input]).map(([id, settings]) => ({
    ...settings,
    counts: new Uint16Array(gunzipSync(tensors[`${input}/${id}`].data as Uint8Array).buffer),
  }));
}

export async function writeBundledReferences(references: ReferenceCounts): Promise<void> {
  const tensors = Object.entries(references).flatMap(([input, corpora]) =>
    Object.entries<Uint16Array>(corpora).map(([id, counts]) => {
      const data = gzipSync(new Uint8Array(counts.buffer), { mtime: 0 });
      return [`${input}/${id}`, { shape: [data.length], data }] as const;
    }),
  );
  await writeModelFile(getPath(), getFormat(), { details: {}, tensors: Object.fromEntries(tensors) });
}
