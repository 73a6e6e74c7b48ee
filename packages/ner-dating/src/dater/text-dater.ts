import { KalamosError, type JobOptions } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import { estimateDate, type DateEstimate } from '@kalamos/core/estimates';
import { pick } from '@kalamos/core/evaluation';
import {
  createScheduler,
  groupIndices,
  JOB_OPTIONS,
  parseOptions,
  type DisposableResource,
  type OptionsShape,
} from '@kalamos/core/internal';
import { createSerializable, type Serializable, type StoredTensor } from '@kalamos/core/model-file';
import { z } from 'zod';
import {
  assertDocuments,
  hasNames,
  hasText,
  type Basis,
  type DaterInput,
  type Restorations,
} from '../inputs/documents.js';
import { getDaterFormat, toModelFile, type ModelSummary, type StoredDater, type StoredModel } from './format.js';
import { DatingModel } from './model.js';
import { predictInParallel } from './predict.js';
import type { TextDateEstimate } from './types.js';

export interface PredictOptions extends Omit<JobOptions, 'seed'> {
  /** The maximum number of words or names listed as evidence. Default 3. Each costs one more run of the network. */
  evidence?: number;
  /** Whether to read what editors restored in square brackets. Default: the setting used in training. */
  restorations?: Restorations;
  /** The maximum number of threads, for 1,000 documents or more. Default: one for each core, up to 4. */
  threads?: number;
}

export const PREDICT_OPTIONS = z.strictObject({
  evidence: z.int().min(0).max(100).default(3),
  restorations: z.enum(['drop', 'keep']).optional(),
  threads: z.int().min(0).max(64).optional(),
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
} satisfies OptionsShape<PredictOptions>);

/** The dates of the training documents that have a name or word: their median, and their central 90%. */
export interface Attestations extends DateEstimate {
  /** The name or word. A name has the lexicon's spelling. */
  label: string;
  /** The number of training documents that have it. */
  documents: number;
}

type LookUpQuery = { person: string } | { place: string } | { word: string };

/** Dates documents from their words or their names. `trainTextDater` and `loadTextDater` create one. */
export class TextDater implements Serializable, DisposableResource {
  /** In order of preference. */
  readonly models: readonly ModelSummary[];
  /** The network weights of each model, by its basis. */
  readonly weights: Partial<Record<Basis, Record<string, StoredTensor>>>;
  /** The median training date, which is the trivial prediction. */
  readonly baselineYear: number;
  readonly #serializable: Serializable;
  readonly #stored: StoredDater;
  readonly #options: EngineOption;
  readonly #loadedModels: Map<StoredModel, DatingModel> = new Map();
  #isDisposed: boolean = false;

  constructor(stored: StoredDater, options: EngineOption) {
    const [{ grid, prior }] = stored.models;
    this.models = stored.models.map(({ basis, documents, validation }) => ({ basis, documents, validation }));
    this.weights = Object.fromEntries(stored.models.map(({ basis, weights }) => [basis, weights]));
    this.baselineYear = estimateDate({ ...grid, probabilities: prior }).year;
    this.#serializable = createSerializable(getDaterFormat(), () => toModelFile(stored));
    this.#stored = stored;
    this.#options = options;
  }

  /** One estimate for each document, in order. A document is dated by its text or, failing that, by its names. */
  async predict(documents: readonly DaterInput[], options?: PredictOptions): Promise<TextDateEstimate[]> {
    const {
      evidence,
      restorations = this.#stored.restorations,
      threads = Math.min(4, navigator.hardwareConcurrency),
      ...job
    } = parseOptions('predict', PREDICT_OPTIONS, options);
    assertDocuments('documents', documents);
    job.signal?.throwIfAborted();
    const scheduler = createScheduler(job);
    const total = documents.length;
    const estimates = new Array<TextDateEstimate>(total);
    let done = 0;
    const onBatch = async (documentCount: number): Promise<void> => {
      done = Math.min(total, done + documentCount);
      if (scheduler.shouldYield() || done === total) await scheduler.yield({ stage: 'dating', done, total });
    };
    const predictWith = async (stored: StoredModel, indices: number[]): Promise<void> => {
      const task = { documents: pick(documents, indices), evidence, restorations };
      const results = await predictInParallel(this.#getModel(stored), task, { threads, onBatch });
      indices.forEach((index, position) => (estimates[index] = results[position]));
    };

    const [firstModel] = this.#stored.models;
    const namesModel = this.#stored.models.find(({ basis }) => basis === 'names');
    const models = documents.map((document) => (hasNames(document) && !hasText(document) && namesModel) || firstModel);
    for (const [stored, indices] of groupIndices(models)) await predictWith(stored, indices);
    // A placeholder such as "[no transcription]" must not hide the listed names.
    const retryIndices = estimates.flatMap(({ status, basis }, index) =>
      status === 'no-evidence' && basis === 'text' && hasNames(documents[index]) ? [index] : [],
    );
    if (namesModel && retryIndices.length > 0) await predictWith(namesModel, retryIndices);
    return estimates;
  }

  /** The dates of the training documents that have a name or a word form, or undefined if none has it. */
  lookUp(query: LookUpQuery): Attestations | undefined {
    const [[kind, text] = [], ...otherEntries] = Object.entries(query ?? {});
    if (!['person', 'place', 'word'].includes(kind!) || typeof text !== 'string' || otherEntries.length > 0) {
      throw new KalamosError('INVALID_INPUT', 'query must be one of { person }, { place } or { word }, with a string.');
    }
    const basis = kind === 'word' ? 'text' : 'names';
    const stored = this.#stored.models.find((model) => model.basis === basis || model.basis === 'both');
    if (!stored) throw new KalamosError('INVALID_INPUT', `Cannot look up a ${kind}: the dater has no ${basis} model.`);
    const document = kind === 'word' ? { text } : { [`${kind}s`]: [text] };
    assertDocuments('query', [document]);
    const { encoder } = this.#getModel(stored);
    const { tokens } = encoder.extractor.extract(document, basis, 'keep');
    if (tokens.length > 1) {
      const parts = tokens.map((token) => token.text).join(', ');
      throw new KalamosError('INVALID_INPUT', `"${text}" has several parts (${parts}); look up one at a time.`);
    }
    const attestations = tokens.length === 1 ? encoder.getAttestations(tokens[0].features[0].key) : undefined;
    return attestations && { label: tokens[0].text, ...attestations };
  }

  /** The input vectors [documents.length, width] of the first model's network, which `exportOnnx` writes. */
  preprocess(documents: readonly DaterInput[]): { shape: number[]; data: Int32Array } {
    assertDocuments('documents', documents);
    const { encoder } = this.#getModel(this.#stored.models[0]);
    return { shape: [documents.length, encoder.layout.width], data: encoder.encodeVectors(documents) };
  }

  toBytes(): Promise<Uint8Array> {
    return this.#serializable.toBytes();
  }

  save(path: string): Promise<void> {
    return this.#serializable.save(path);
  }

  /** Writes the first model's network as ONNX. Its input `rows` is the result of `preprocess`. */
  exportOnnx(path: string): Promise<void> {
    return this.#getModel(this.#stored.models[0]).exportOnnx(path);
  }

  /** Frees the native memory. */
  dispose(): void {
    for (const model of this.#loadedModels.values()) model.dispose();
    this.#loadedModels.clear();
    this.#isDisposed = true;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #getModel(model: StoredModel): DatingModel {
    if (this.#isDisposed) throw new KalamosError('DISPOSED', 'This dater has been disposed.');
    const { restorations, lexicon, detectors } = this.#stored;
    return this.#loadedModels.getOrInsertComputed(
      model,
      () => new DatingModel({ model, restorations, lexicon, detectors }, this.#options),
    );
  }
}
