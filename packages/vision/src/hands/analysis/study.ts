import { KalamosError } from '@kalamos/core';
import { parseOptions, pickJobOptions, type OptionsShape } from '@kalamos/core/internal';
import type { CharacterMatrix, Tree } from '@kalamos/core/trees';
import { z } from 'zod';
import { listNames, loadGlyphDataset, type Example } from '../glyphs/dataset.js';
import type { HandGlyphInput } from '../glyphs/glyph.js';
import { BINARY_TILE, GRAY_TILE } from '../glyphs/tiles.js';
import { createMatcher } from '../models/matching/matcher.js';
import {
  createTrainingConfig,
  HAND_NETWORK_OPTIONS,
  NETWORK_MODELS,
  type HandNetworkOptions,
  type NetworkModelName,
} from '../models/network/config.js';
import { trainAutoencoderEmbeddings, trainHandNetwork } from '../models/network/train.js';
import { isCharacterMatrix } from './hand-vectors.js';
import {
  assignFindplaces,
  PROBE_OPTIONS,
  probeFindplaces,
  selectProbeRows,
  type FindplaceProbeOptions,
  type FindplaceProbeResult,
} from './probe.js';
import { qvec, validateQvecFeatures, type QvecResult } from './qvec.js';
import { reconstructGlyphs, type Reconstructions } from './reconstructions.js';
import { buildGlyphTree } from './tree.js';

/** The rows of the paper's Table 1, followed by this library's default model. */
const STUDY_ROWS = {
  autoencoder: { label: 'Autoencoder', losses: {} },
  discriminators: { label: '−Recon +Scribe +Sign', losses: { reconstruction: false } },
  reconstruction: { label: '+Recon −Scribe −Sign', losses: { scribe: false, sign: false } },
  'reconstruction-scribe': { label: '+Recon +Scribe −Sign', losses: { sign: false } },
  full: { label: '+Recon +Scribe +Sign', losses: {} },
  matching: { label: 'Matching (no network)', losses: {} },
} as const;

export type StudyRowName = keyof typeof STUDY_ROWS;

const STUDY_ROW_NAMES = Object.keys(STUDY_ROWS) as StudyRowName[];

export interface HandStudyOptions extends Omit<HandNetworkOptions, 'losses' | 'checkpoint'>, FindplaceProbeOptions {
  /** By hand. Default: the most frequent `findplace` of each hand's glyphs, if they have any. */
  findplaces?: Readonly<Record<string, string>>;
  /** Manual features, for QVEC. */
  features?: CharacterMatrix;
  /** Default `'disentangled'`. */
  model?: NetworkModelName;
  /** Default: all six. Each depends only on the seed, so they can run in separate processes. */
  rows?: readonly StudyRowName[];
  /** A directory for one checkpoint per network, from which a later call resumes. */
  checkpoints?: string;
}

const STUDY_OPTIONS = z
  .strictObject({
    ...HAND_NETWORK_OPTIONS,
    ...PROBE_OPTIONS,
    findplaces: z
      .record(
        z.string(),
        z.coerce
          .string()
          .nullish()
          .transform((name) => name ?? ''),
      )
      .optional(),
    features: z
      .custom<CharacterMatrix>(
        (value) => value instanceof Object && isCharacterMatrix(value as CharacterMatrix),
        'expected { taxa, characters }, as readFeatures returns',
      )
      .optional(),
    model: z.enum(NETWORK_MODELS).default('disentangled'),
    rows: z.array(z.enum(STUDY_ROW_NAMES)).nonempty().default(STUDY_ROW_NAMES),
    checkpoints: z.string().optional(),
  } satisfies OptionsShape<HandStudyOptions>)
  .omit({ losses: true, checkpoint: true });

type StudySettings = z.output<typeof STUDY_OPTIONS>;

export interface StudyRow {
  name: StudyRowName;
  label: string;
  embeddings: Record<string, number[]>;
  probe?: FindplaceProbeResult;
  /** The `'paper'` variant. */
  qvec?: QvecResult;
  /** The same with |r|, which is invariant to the signs of the axes. */
  absoluteQvec?: QvecResult;
}

export interface HandStudy {
  /** The numbers of used glyphs, and of the excluded blank crops and duplicates. */
  glyphs: number;
  blanks: number;
  duplicates: number;
  hands: string[];
  signs: string[];
  findplaces: Record<string, string>;
  rows: StudyRow[];
  /** The probe on the manual features. */
  manual?: FindplaceProbeResult;
  /** From the elastic distances between glyphs of the same sign. */
  tree: Tree;
  /** From the last row whose decoder takes hand and sign embeddings. */
  reconstructions?: Reconstructions;
  /** What could not be measured, and why. */
  notes: string[];
}

/** Computes the paper's Table 1 with permutation tests, a tree of the hands, and reconstructions. */
export async function studyHands(glyphs: readonly HandGlyphInput[], options?: HandStudyOptions): Promise<HandStudy> {
  const settings = parseOptions('studyHands', STUDY_OPTIONS, options);
  const { features, protocol, minHands, permutations, seed } = settings;
  const job = pickJobOptions(settings);
  const probeOptions = { ...job, protocol, minHands, permutations };
  const { examples, blanks, duplicates } = await loadGlyphDataset(glyphs, GRAY_TILE, job);
  const hands = listNames(examples, 'hand');
  const findplaces = settings.findplaces ?? assignFindplaces(glyphs);
  const hasFindplaces = Object.keys(findplaces).length > 0;

  // Explicit options that cannot be used fail before training. Too few inferred findplaces only cost the probe.
  if (features) validateQvecFeatures(hands, features);
  if (settings.findplaces && hasFindplaces) selectProbeRows(hands, findplaces, minHands);
  const [embeddingProblem, featureProblem] = [hands, features?.taxa].map((names) =>
    names && hasFindplaces ? findProbeProblem(names, findplaces, minHands) : undefined,
  );
  const manual =
    features && hasFindplaces && !featureProblem
      ? await probeFindplaces(features, findplaces, probeOptions)
      : undefined;

  const needsNetwork = settings.rows.some((name) => name !== 'matching');
  const binaryExamples = needsNetwork ? (await loadGlyphDataset(glyphs, BINARY_TILE, job)).examples : [];
  const rows: StudyRow[] = [];
  let reconstructions: Reconstructions | undefined;
  for (const name of settings.rows) {
    const trained = await trainRow(name, name === 'matching' ? examples : binaryExamples, settings);
    reconstructions = trained.reconstructions ?? reconstructions;
    const embeddings = Object.fromEntries(hands.map((hand, handId) => [hand, trained.embeddings[handId]]));
    rows.push({
      name,
      label: STUDY_ROWS[name].label,
      embeddings,
      ...(hasFindplaces && !embeddingProblem && { probe: await probeFindplaces(embeddings, findplaces, probeOptions) }),
      ...(features && {
        qvec: qvec(embeddings, features, { variant: 'paper', seed }),
        absoluteQvec: qvec(embeddings, features, { variant: 'paper', absolute: true, seed }),
      }),
    });
  }
  return {
    glyphs: examples.length,
    blanks: blanks.length,
    duplicates: duplicates.length,
    hands,
    signs: listNames(examples, 'sign'),
    findplaces,
    rows,
    ...(manual && { manual }),
    tree: await buildGlyphTree(examples, job),
    ...(reconstructions && { reconstructions }),
    notes: [
      ...(embeddingProblem ? [`The embeddings were not probed: ${embeddingProblem}`] : []),
      ...(featureProblem ? [`The manual features were not probed: ${featureProblem}`] : []),
    ],
  };
}

/** Returns the reason why these hands cannot be probed, if there is one. */
function findProbeProblem(...parameters: Parameters<typeof selectProbeRows>): string | undefined {
  try {
    selectProbeRows(...parameters);
    return undefined;
  } catch (error) {
    if (error instanceof KalamosError) return error.message;
    throw error;
  }
}

/** Returns one embedding per hand, in sorted order. */
async function trainRow(
  name: StudyRowName,
  examples: readonly Example[],
  settings: StudySettings,
): Promise<{ embeddings: number[][]; reconstructions?: Reconstructions }> {
  if (name === 'matching') {
    const matcher = await createMatcher(examples, pickJobOptions(settings));
    return { embeddings: await matcher.getEmbeddings() };
  }
  const { model, checkpoints, onProgress } = settings;
  const config = createTrainingConfig(model, examples.length, {
    ...settings,
    losses: STUDY_ROWS[name].losses,
    checkpoint: checkpoints === undefined ? undefined : { path: `${checkpoints || '.'}/${name}.safetensors` },
    onProgress: onProgress && ((progress) => onProgress({ ...progress, stage: `training ${name}` })),
  });
  if (name === 'autoencoder') return { embeddings: await trainAutoencoderEmbeddings(examples, config) };
  using network = await trainHandNetwork(examples, config);
  const reconstructions = config.losses.reconstruction > 0 ? await reconstructGlyphs(examples, network) : undefined;
  return { embeddings: await network.getEmbeddings(), reconstructions };
}
