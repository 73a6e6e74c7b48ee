import { KalamosError } from '@kalamos/core';
import type { DenseMatrix } from '@kalamos/core/array';
import { checkArrays } from '@kalamos/core/engine';
import {
  describeSource,
  readModelFile,
  type ModelFile,
  type ModelFormat,
  type ModelSource,
} from '@kalamos/core/model-file';
import { z } from 'zod';
import { IMAGE_SIZES } from '../networks/architecture.js';
import { COLOR_MODES, STATISTICS_LENGTH } from './image-statistics.js';
import type { GeneratorModel } from './model.js';
import { TRUNCATION_SCHEMA } from './sampler.js';

/** The image statistics of class i are stored beside the weights, as the tensor `looks/i`. */
const STATISTICS_PREFIX = 'looks/';

const count = z.int().positive();
const channelCounts = z.array(count).min(2).max(6);
/** The stored keys of the architecture differ from those of `Architecture`; the two functions below map them. */
const detailsSchema = z
  .object({
    labels: z.array(z.string()).min(1),
    architecture: z.object({
      size: z.literal(IMAGE_SIZES),
      channels: z.literal([1, 3]),
      classes: count,
      latent: count.max(4096),
      mappingDepth: count.max(64),
      widths: channelCounts,
      criticWidths: channelCounts,
      equalized: z.boolean(),
      attentionHeads: z.int().nonnegative(),
    }),
    color: z.enum(COLOR_MODES),
    truncation: TRUNCATION_SCHEMA,
    training: z.object({ imagesShown: z.int().nonnegative(), kid: z.number() }),
  })
  .superRefine(({ labels, architecture: { size, widths, classes } }, context) => {
    const minSize = 2 ** (widths.length + 1);
    if (size < minSize) {
      context.addIssue(
        `architecture.widths has ${widths.length} entries, which requires size >= ${minSize}; got size=${size}.`,
      );
    }
    if (labels.length !== classes) {
      context.addIssue(`labels.length (${labels.length}) must equal architecture.classes (${classes}).`);
    }
  });

type GeneratorDetails = z.infer<typeof detailsSchema>;

export const GENERATOR_FORMAT: ModelFormat<GeneratorDetails> = { kind: 'generator', version: 1, schema: detailsSchema };

export function toModelFile(model: GeneratorModel): ModelFile<GeneratorDetails> {
  const { labels, color, truncation, training, weights, imageStatistics } = model;
  const architecture = {
    size: model.architecture.size as GeneratorDetails['architecture']['size'],
    channels: model.architecture.channelCount,
    classes: model.architecture.classCount,
    latent: model.architecture.latentSize,
    mappingDepth: model.architecture.mappingDepth,
    widths: model.architecture.generatorChannels,
    criticWidths: model.architecture.discriminatorChannels,
    equalized: model.architecture.equalized,
    attentionHeads: model.architecture.attentionHeads,
  };
  const statistics = Object.fromEntries(imageStatistics.map((rows, index) => [STATISTICS_PREFIX + index, rows]));
  return { details: { labels, architecture, color, truncation, training }, tensors: { ...weights, ...statistics } };
}

export async function readGeneratorModel(source: ModelSource): Promise<GeneratorModel> {
  const { details, tensors } = await readModelFile(source, GENERATOR_FORMAT);
  const { channels, classes, latent, widths, criticWidths, ...sameKeys } = details.architecture;
  const architecture = {
    ...sameKeys,
    channelCount: channels,
    classCount: classes,
    latentSize: latent,
    generatorChannels: widths,
    discriminatorChannels: criticWidths,
  };
  const imageStatistics = details.labels.map((label, index) => {
    const rows = tensors[STATISTICS_PREFIX + index];
    if (rows?.data instanceof Float32Array && rows.shape[0] > 0 && rows.shape[1] === STATISTICS_LENGTH) {
      return rows as DenseMatrix;
    }
    const message = `${describeSource(source)} is damaged: it has no image statistics for ${label}.`;
    throw new KalamosError('INVALID_MODEL_FILE', message);
  });
  const weights = Object.fromEntries(Object.entries(tensors).filter(([name]) => !name.startsWith(STATISTICS_PREFIX)));
  return { ...details, architecture, imageStatistics, weights: checkArrays(weights) };
}
