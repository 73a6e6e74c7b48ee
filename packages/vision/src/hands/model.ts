import { KalamosError, type JobOptions } from '@kalamos/core';
import type { EngineOption } from '@kalamos/core/engine';
import {
  assertArray,
  delegateDispose,
  JOB_OPTIONS,
  parseOptions,
  type DisposableResource,
  type OptionsShape,
} from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import {
  createSerializable,
  splitLoadArguments,
  type ModelSource,
  type Serializable,
  type StoredTensor,
} from '@kalamos/core/model-file';
import { z } from 'zod';
import { createLabelMatcher } from '../datasets/label-matching.js';
import { wrapImage, type Image, type ImageInput } from '../images/image.js';
import { readImage } from '../images/read-image.js';
import { attributeQuery, DECISION_THRESHOLD, type Decision } from './attribution/attribute.js';
import { createQuery } from './attribution/query.js';
import { readQueryGlyphs, type SkippedGlyph } from './attribution/read-query.js';
import { HAND_MODEL_FORMAT, readModelState, toModelFile } from './format.js';
import { normalizeName, type GlyphInput } from './glyphs/glyph.js';
import { createTile, renderTile } from './glyphs/tiles.js';
import { disposeModel, type HandModelName, type HandModelState, type HandValidation } from './models/fitted-model.js';
import type { LikeSign } from './models/matching/matcher.js';

export interface HandCandidate {
  /** Null stands for any hand that the model does not know. */
  hand: string | null;
  probability: number;
  /** This hand's training glyphs that resemble the query, most similar first. A network stores none. */
  likeSigns: LikeSign[];
}

export interface HandAttribution extends Decision {
  /** The result of `attribute`. */
  candidates: HandCandidate[];
  /** The glyphs that were not used. */
  skipped: SkippedGlyph[];
}

export type EmbedOptions = Omit<JobOptions, 'seed'>;

export interface AttributeOptions extends EmbedOptions {
  /** The prior probability that none of the known hands wrote the glyphs. Default 1/3. */
  otherHandPrior?: number;
}

const EMBED_OPTIONS = z.strictObject(JOB_OPTIONS).omit({ seed: true });

export const ATTRIBUTE_OPTIONS = z.strictObject({
  ...EMBED_OPTIONS.shape,
  otherHandPrior: z.number().min(0).max(1).optional(),
} satisfies OptionsShape<AttributeOptions>);

const LOAD_OPTIONS = z.strictObject(ENGINE_OPTION);

export interface HandModel extends Serializable, DisposableResource {
  readonly model: HandModelName;
  /** Sorted. */
  readonly hands: readonly string[];
  /** Sorted. */
  readonly signs: readonly string[];
  /** A vector of up to 16 dimensions per hand. */
  readonly embeddings: Readonly<Record<string, number[]>>;
  /** Absent if no tablet could be held out. */
  readonly validation?: HandValidation;
  /** The indices of the blank training crops, which were excluded. */
  readonly blanks: readonly number[];
  /** The indices of the training glyphs that repeat an earlier one, which were excluded. */
  readonly duplicates: readonly number[];
  /** The tensors of the model file: a network's parameters or a matcher's `tiles`, and those of the detector. */
  readonly weights: Readonly<Record<string, StoredTensor>>;
  /**
   * Ranks the known hands for the glyphs of one tablet. `1 − sum(probabilities)` is the probability of an unknown hand;
   * above 0.5, it is the first candidate, as `hand: null`. For out-of-domain glyphs that is the only candidate. If every
   * glyph is skipped, the list is empty.
   */
  attribute(glyphs: readonly GlyphInput[], options?: AttributeOptions): Promise<HandCandidate[]>;
  /** Returns the same candidates with a status, its reason and the skipped glyphs. */
  explain(glyphs: readonly GlyphInput[], options?: AttributeOptions): Promise<HandAttribution>;
  /** Embeds the writer of these glyphs in the space of `embeddings`, without retraining. */
  embed(glyphs: readonly (GlyphInput & { tablet?: string })[], options?: EmbedOptions): Promise<number[]>;
  /** Generates signs, attested or not, in a hand given by name or embedding. It needs a network's decoder. */
  draw(hand: string | readonly number[], signs: readonly string[]): Promise<Image[]>;
  /** Returns the stored training glyph that a like sign's `example` refers to. */
  exampleImage(example: number): Image;
  /**
   * Returns the model's input for an image, with 0 on the background: [48, 48] from 0 to 255 for `'matching'`, and
   * [64, 64] of 0 and 1 for a network. It is null for a blank crop.
   */
  preprocess(image: ImageInput): Promise<Image | null>;
}

function findId(field: 'hand' | 'sign', name: string, names: readonly string[]): number {
  const id = names.indexOf(createLabelMatcher(names)(normalizeName(String(name))));
  if (id >= 0) return id;
  const listed = `${names.slice(0, 12).join(', ')}${names.length > 12 ? ', …' : ''}`;
  throw new KalamosError('INVALID_INPUT', `Unknown ${field} "${name}"; expected one of ${listed}.`);
}

export async function createHandModel(state: HandModelState): Promise<HandModel> {
  const { model, scorer, tileFormat, poolingUnit, validation, blanks, duplicates } = state;
  const { hands, signs } = scorer;
  const embeddings = await scorer.getEmbeddings();

  async function explainGlyphs(
    caller: string,
    glyphs: readonly GlyphInput[],
    options?: AttributeOptions,
  ): Promise<HandAttribution> {
    const { otherHandPrior, ...job } = parseOptions(caller, ATTRIBUTE_OPTIONS, options);
    const { usable, skipped } = await readQueryGlyphs(glyphs, signs, tileFormat, job);
    const query = createQuery(usable, signs, poolingUnit);
    const { ranking, ...decision } = await attributeQuery(state, query, { ...job, otherHandPrior });
    const likeSigns = scorer.kind === 'matcher' && ranking.length > 0 ? await scorer.findLikeSigns(query, job) : [];
    const candidates = ranking.map(({ handId, probability }): HandCandidate => ({
      hand: hands[handId],
      probability,
      likeSigns: likeSigns[handId] ?? [],
    }));
    if (query.length > 0 && decision.otherHand > DECISION_THRESHOLD) {
      candidates.unshift({ hand: null, probability: decision.otherHand, likeSigns: [] });
    }
    return { ...decision, candidates, skipped };
  }

  return {
    model,
    hands,
    signs,
    embeddings: Object.fromEntries(hands.map((hand, id) => [hand, [...embeddings[id]]])),
    ...(validation && { validation }),
    blanks,
    duplicates,
    get weights() {
      return toModelFile(state).tensors;
    },
    explain: (glyphs, options) => explainGlyphs('explain', glyphs, options),
    attribute: async (glyphs, options) => (await explainGlyphs('attribute', glyphs, options)).candidates,
    async embed(glyphs, options) {
      const job = parseOptions('embed', EMBED_OPTIONS, options);
      const { usable } = await readQueryGlyphs(glyphs, signs, tileFormat, job);
      // The known hands' embeddings weight every glyph equally, so a new hand's does too.
      if (usable.length > 0) return scorer.embed(createQuery(usable, signs, 'glyph'), job);
      throw new KalamosError(
        'INVALID_INPUT',
        `None of the ${glyphs.length} glyphs can be embedded: each is blank or has a sign that the model does not know.`,
      );
    },
    async draw(hand, signNames) {
      if (scorer.kind !== 'network') {
        throw new KalamosError('INVALID_OPTION', "draw needs a decoder. Train with model: 'disentangled'.");
      }
      assertArray('signs', signNames);
      const embedding = typeof hand === 'string' ? embeddings[findId('hand', hand, hands)] : hand;
      if (embedding?.length !== embeddings[0].length || !embedding.every(Number.isFinite)) {
        throw new KalamosError('INVALID_INPUT', `hand must be a name or ${embeddings[0].length} finite numbers.`);
      }
      const signIds = signNames.map((sign) => findId('sign', sign, signs));
      return scorer.draw(embedding, signIds);
    },
    exampleImage(example) {
      const stored = scorer.kind === 'matcher' && scorer.examples.find(({ index }) => index === example);
      if (stored) return renderTile(stored.tile, tileFormat);
      throw new KalamosError('INVALID_INPUT', `The model stores no training glyph with the index ${example}.`);
    },
    async preprocess(image) {
      const tile = createTile(await readImage(image), tileFormat);
      return tile ? wrapImage(tile, [tileFormat.side, tileFormat.side]) : null;
    },
    ...createSerializable(HAND_MODEL_FORMAT, () => toModelFile(state)),
    ...delegateDispose({ dispose: () => disposeModel(state) }),
  };
}

/** Loads a model from the path or the bytes of its file. No hand model is bundled. */
export async function loadHandModel(source: ModelSource, options?: EngineOption): Promise<HandModel> {
  if (splitLoadArguments(source, options).source === undefined) {
    throw new KalamosError(
      'INVALID_INPUT',
      'loadHandModel needs the path or the bytes of a model file. No hand model is bundled, because hands are ' +
        'specific to a corpus: train one with trainHandModel(glyphs), and store it with model.save(path).',
    );
  }
  return createHandModel(await readModelState(source, parseOptions('loadHandModel', LOAD_OPTIONS, options)));
}
