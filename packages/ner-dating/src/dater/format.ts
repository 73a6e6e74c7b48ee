import { KalamosError } from '@kalamos/core';
import { calibrationSchema, yearGridSchema, type Calibration, type YearGrid } from '@kalamos/core/estimates';
import {
  describeSource,
  readModelFile,
  type ModelFile,
  type ModelFormat,
  type ModelSource,
  type StoredTensor,
} from '@kalamos/core/model-file';
import { z } from 'zod';
import type { Basis, Restorations } from '../inputs/documents.js';
import {
  detectorReferencesSchema,
  type DetectorReference,
  type OutOfDomainDetector,
} from '../out-of-domain/detector.js';
import type { DetectorInput } from '../out-of-domain/references.js';

/** The public description of one model of a dater. */
export interface ModelSummary {
  basis: Basis;
  /** The number of training documents. */
  documents: number;
  /** Scores, in years, on the documents that were held out for calibration. */
  validation: { count: number; mae: number; distance: number; baselineMae: number; coverage: number; width: number };
}

interface ModelDetails extends ModelSummary {
  grid: YearGrid;
  /** The fraction of the training documents in each bin. */
  prior: number[];
  calibration: Calibration;
}

export interface StoredModel extends ModelDetails {
  /** The bytes of a `DateIndex`. */
  dateIndex: Uint8Array;
  weights: Record<string, StoredTensor>;
  /** The fingerprints of the training documents, ascending. Format version 1 has none. */
  fingerprints?: Int32Array;
}

export interface StoredDater {
  /** In order of preference. */
  models: StoredModel[];
  /** The setting that the training texts were read with. */
  restorations: Restorations;
  /** The name finder's lexicon as gzipped JSON, which is decompressed on first use. */
  lexicon?: Uint8Array;
  detectors: Partial<Record<DetectorInput, OutOfDomainDetector>>;
}

interface Details {
  models: ModelDetails[];
  restorations: Restorations;
  detectors: Partial<Record<DetectorInput, DetectorReference[]>>;
}

export function getDaterFormat(): ModelFormat<Details> {
  const number = z.number();
  const validation = z.object({
    count: number,
    mae: number,
    distance: number,
    baselineMae: number,
    coverage: number,
    width: number,
  });
  const model = z
    .object({
      basis: z.enum(['names', 'text', 'both']),
      documents: number,
      validation,
      grid: yearGridSchema,
      prior: z.array(number),
      calibration: calibrationSchema,
    })
    .refine(
      ({ grid, prior }) => grid.count === prior.length && grid.count % 2 === 0,
      'grid.count must be even and equal prior.length',
    );
  const schema = z.object({
    models: z.array(model).min(1),
    restorations: z.enum(['drop', 'keep']),
    detectors: z.partialRecord(z.enum(['text', 'names']), detectorReferencesSchema),
  });
  return { kind: 'text-dater', version: 2, schema, upgrade: (_, file) => upgradeFromVersion1(file) };
}

/** Version 1 has at most one out-of-domain test, of texts, which was fitted to reject 0.3% of the training texts. */
function upgradeFromVersion1({ details, tensors: { screen, ...tensors } }: ModelFile<unknown>): ModelFile<unknown> {
  const { screenThreshold, ...others } = details as Omit<Details, 'detectors'> & { screenThreshold?: number };
  if (screenThreshold === undefined) return { details: { ...others, detectors: {} }, tensors };
  const threshold = { maxScore: screenThreshold, falseRejectionRate: 0.003, sampleCount: others.models[0].documents };
  return {
    details: { ...others, detectors: { text: [{ name: 'the counter-examples', threshold }] } },
    tensors: { ...tensors, 'detectors/text': screen },
  };
}

export function toModelFile({ models, restorations, lexicon, detectors }: StoredDater): ModelFile<Details> {
  const tensors: Record<string, StoredTensor> = {};
  const addVector = (name: string, data?: StoredTensor['data']): void => {
    if (data) tensors[name] = { shape: [data.length], data };
  };
  addVector('lexicon', lexicon);
  const modelDetails = models.map(({ dateIndex, weights, fingerprints, ...details }) => {
    addVector(`${details.basis}/attestations`, dateIndex);
    addVector(`${details.basis}/fingerprints`, fingerprints);
    for (const [name, weight] of Object.entries(weights)) tensors[`${details.basis}/weights/${name}`] = weight;
    return details;
  });
  const detectorDetails = Object.entries(detectors).map(([input, { references, weights }]) => {
    addVector(`detectors/${input}`, weights);
    return [input, references] as const;
  });
  return { details: { models: modelDetails, restorations, detectors: Object.fromEntries(detectorDetails) }, tensors };
}

export async function readDater(source: ModelSource): Promise<StoredDater> {
  const { details, tensors } = await readModelFile(source, getDaterFormat());
  const getVector = <Data>(name: string, type: new () => Data): Data => {
    const data = tensors[name]?.data;
    if (data instanceof type) return data;
    throw new KalamosError(
      'INVALID_MODEL_FILE',
      `${describeSource(source)} is not a valid text-dater: it has no ${type.name} tensor '${name}'.`,
    );
  };
  const models = details.models.map((model): StoredModel => {
    const [weightPrefix, fingerprintsName] = [`${model.basis}/weights/`, `${model.basis}/fingerprints`];
    const weights = Object.entries(tensors).flatMap(([name, tensor]) =>
      name.startsWith(weightPrefix) ? [[name.slice(weightPrefix.length), tensor] as const] : [],
    );
    return {
      ...model,
      dateIndex: getVector(`${model.basis}/attestations`, Uint8Array),
      weights: Object.fromEntries(weights),
      fingerprints: fingerprintsName in tensors ? getVector(fingerprintsName, Int32Array) : undefined,
    };
  });
  const detectors = Object.entries(details.detectors).map(
    ([input, references]) => [input, { references, weights: getVector(`detectors/${input}`, Int8Array) }] as const,
  );
  return {
    models,
    restorations: details.restorations,
    lexicon: models.some(({ basis }) => basis !== 'text') ? getVector('lexicon', Uint8Array) : undefined,
    detectors: Object.fromEntries(detectors),
  };
}
