import { KalamosError } from '@kalamos/core';
import { GAP } from '@kalamos/core/greek';
import { createScheduler, JOB_OPTIONS, parseOptions, type JobOptions, type OptionsShape } from '@kalamos/core/internal';
import { createSerializable, type Serializable } from '@kalamos/core/model-file';
import { isOutOfDomain, type OutOfDomainThreshold } from '@kalamos/core/out-of-domain';
import { z } from 'zod';
import { findLowerBound } from '../features/fingerprints.js';
import { normalizeEdition, normalizePieces, WILDCARD } from './alphabet.js';
import { searchFillers, type EncodedGap } from './beam-search.js';
import { Corpus } from './corpus.js';
import { hashLetters } from './fingerprint.js';
import { getRestorerFormat, toModelFile, type StoredRestorer } from './format.js';
import { assertRestorerInputs, LENGTH_SCHEMA, MAX_GAP_LENGTH, splitTrainingText } from './inputs.js';
import { splitAtLacunae, type LengthRange } from './lacunae.js';
import { LanguageModel } from './language-model.js';
import { computeCrossEntropy, SCORE_RADIUS } from './out-of-domain.js';
import { findRestorationParallels } from './parallels.js';
import { rerankFillers } from './rerank.js';
import { COMPACT_RERANKER, CORPUS_RERANKER } from './settings.js';
import { formatReading, indexSpellings, type Spellings } from './spellings.js';
import type { GapRestoration, Restoration, RestorationQuery, RestorerInput } from './types.js';

export interface RestoreOptions {
  /** The maximum number of candidates for a gap, up to 200. Default 20. */
  candidateCount?: number;
}

export interface RestoreGapsOptions extends RestoreOptions, Omit<JobOptions, 'seed'> {
  /** The number of letters to search for in a lacuna of unknown width. By default, it gets no candidates. */
  unknownWidth?: number | LengthRange;
}

/** A gap between two normalized texts. */
interface NormalizedGap extends Pick<EncodedGap, 'length' | 'countsSpaces'> {
  before: string;
  after: string;
}

const MAX_TEXT_LENGTH = 5_000_000;
/** The cache of the query's own text reads this many symbols on each side of a gap. */
const CONTEXT_RADIUS = 3000;
const EXCERPT_LENGTH = 40;
const MIN_RERANKED_COUNT = 36;
/** With fewer legible letters around a gap, the candidates would only be frequent strings. */
const MIN_CONTEXT_LETTER_COUNT = 3;

const QUERY_SCHEMA = z.strictObject({
  before: z.string().max(MAX_TEXT_LENGTH),
  after: z.string().max(MAX_TEXT_LENGTH),
  length: LENGTH_SCHEMA,
} satisfies OptionsShape<RestorationQuery>);

const RESTORE_OPTIONS = z.strictObject({
  candidateCount: z.int().min(1).max(200).default(20),
} satisfies OptionsShape<RestoreOptions>);

const RESTORE_GAPS_OPTIONS = z.strictObject({
  ...RESTORE_OPTIONS.shape,
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
  unknownWidth: LENGTH_SCHEMA.optional(),
} satisfies OptionsShape<RestoreGapsOptions>);

/** Suggests the lost text of gaps. Create one with `loadRestorer` or `trainRestorer`. */
export class Restorer implements Serializable {
  /** The number of distinct training texts. */
  readonly documentCount: number;
  /** Whether it holds pruned n-grams and not the training texts. */
  readonly compact: boolean;
  /** The highest cross-entropy, in bits per symbol, of the text around a gap that it restores. */
  readonly threshold: OutOfDomainThreshold;
  readonly #stored: StoredRestorer;
  readonly #spellings: Spellings;
  readonly #serializable: Serializable;

  constructor(stored: StoredRestorer) {
    this.documentCount = stored.fingerprints.length;
    this.compact = !(stored.ngrams instanceof Corpus);
    this.threshold = stored.threshold;
    this.#serializable = createSerializable(getRestorerFormat(), () => toModelFile(stored));
    this.#stored = stored;
    this.#spellings = indexSpellings(stored.spellings);
  }

  /** Ranks the candidates for one gap. */
  async restore(query: RestorationQuery, options?: RestoreOptions): Promise<Restoration> {
    const { candidateCount } = parseOptions('restore', RESTORE_OPTIONS, options);
    const parsed = QUERY_SCHEMA.safeParse(query);
    if (!parsed.success) {
      const problems = z.prettifyError(parsed.error);
      throw new KalamosError('INVALID_INPUT', `restore: query must be { before, after, length }.\n${problems}`);
    }
    // The caller may leave the gap's own brackets in the text.
    const [before, after] = [parsed.data.before.replace(/\[$/, ''), parsed.data.after.replace(/^\]/, '')];
    const gap = {
      before: normalizeEdition(splitAtLacunae(before && ` ${before}`)),
      after: normalizeEdition(splitAtLacunae(after && `${after} `)),
      length: parsed.data.length,
      countsSpaces: true,
    };
    return Promise.resolve(this.#restoreGap(gap, candidateCount));
  }

  /** Ranks the candidates for each lacuna of a Leiden string, or of a document from `readDocuments`, in text order. */
  async restoreGaps(edition: string | RestorerInput, options?: RestoreGapsOptions): Promise<GapRestoration[]> {
    const { candidateCount, unknownWidth, ...job } = parseOptions('restoreGaps', RESTORE_GAPS_OPTIONS, options);
    const document = typeof edition === 'string' ? { text: edition } : edition;
    assertRestorerInputs('edition', [document]);
    const { segments, lacunae } = splitAtLacunae(document.text ?? '', document.gaps);
    // The model knows the editor's spelling, so that is the better context wherever its lacunae correspond.
    const regularized = splitTrainingText(document).segments;
    const context =
      regularized.length === segments.length ? regularized : splitTrainingText({ text: document.text }).segments;
    const pieces = normalizePieces({ segments: context, lacunae });
    const normalized = pieces.join('');
    const resolved = segments.join(GAP);

    const scheduler = createScheduler(job);
    const restorations: GapRestoration[] = [];
    let [normalizedEnd, resolvedEnd] = [0, 0];
    for (const [index, lacuna] of lacunae.entries()) {
      const normalizedStart = normalizedEnd + pieces[2 * index].length;
      normalizedEnd = normalizedStart + pieces[2 * index + 1].length;
      resolvedEnd += segments[index].length + GAP.length;
      const width = lacuna.width ?? unknownWidth ?? null;
      const [before, after] = [normalized.slice(0, normalizedStart), normalized.slice(normalizedEnd)];
      restorations.push({
        ...(width
          ? this.#restoreGap({ before, after, length: width, countsSpaces: false }, candidateCount)
          : createRefusal('no-evidence', 'The edition gives no width for this lacuna, and unknownWidth is not set.')),
        offset: lacuna.offset,
        width,
        before: resolved.slice(0, resolvedEnd - GAP.length).slice(-EXCERPT_LENGTH),
        after: resolved.slice(resolvedEnd, resolvedEnd + EXCERPT_LENGTH),
      });
      if (scheduler.shouldYield())
        await scheduler.yield({ stage: 'restoring', done: index + 1, total: lacunae.length });
    }
    return restorations;
  }

  /** Whether a training document has exactly the letters of `text`. Its candidates would repeat its own edition. */
  isTrainedOn(text: string): boolean {
    assertRestorerInputs('text', [{ text }]);
    const { fingerprints } = this.#stored;
    const fingerprint = hashLetters(normalizeEdition(splitAtLacunae(text)));
    return fingerprints[findLowerBound(fingerprints, fingerprint)] === fingerprint;
  }

  toBytes(): Promise<Uint8Array> {
    return this.#serializable.toBytes();
  }

  save(path: string): Promise<void> {
    return this.#serializable.save(path);
  }

  #restoreGap(gap: NormalizedGap, candidateCount: number): Restoration {
    const { alphabet, ngrams } = this.#stored;
    const [before, after] = [gap.before.slice(-CONTEXT_RADIUS), gap.after.slice(0, CONTEXT_RADIUS)];
    const refusal = this.#checkGap({ ...gap, before, after });
    if (refusal) return refusal;

    const encoded = { ...gap, before: alphabet.encode(before, WILDCARD), after: alphabet.encode(after, WILDCARD) };
    const query = alphabet.encode(`${before}${GAP}${after}${GAP}`);
    const model = LanguageModel.adapt(ngrams, alphabet.size, query, before.length);
    const rerankedCount = Math.max(MIN_RERANKED_COUNT, candidateCount);
    const searchScores = [...searchFillers(model, encoded, rerankedCount)]
      .sort(([, first], [, second]) => second - first)
      .slice(0, rerankedCount);
    const fillers = rerankFillers(searchScores, {
      model,
      alphabet,
      gap: encoded,
      before,
      after,
      isRareWord: (word) => this.#isRareWord(word),
      weights: this.compact ? COMPACT_RERANKER : CORPUS_RERANKER,
    });
    const candidates = fillers.slice(0, candidateCount).map(({ symbols, text, probability }) => ({
      text,
      reading: formatReading(this.#spellings, before.slice(-EXCERPT_LENGTH), text, after.slice(0, EXCERPT_LENGTH)),
      probability,
      parallels: ngrams instanceof Corpus ? findRestorationParallels(ngrams, alphabet, encoded, symbols) : [],
    }));
    return { status: 'restored', candidates };
  }

  /** Whether the training texts have a word at most once. A compact restorer has the spellings of the other words only. */
  #isRareWord(word: string): boolean {
    const { alphabet, ngrams } = this.#stored;
    if (!(ngrams instanceof Corpus)) return !this.#spellings.has(word);
    const [start, end] = ngrams.matchPrefixes(alphabet.encode(` ${word} `)).at(word.length + 1) ?? [0, 0];
    return end - start < 2;
  }

  /** The result for a gap that cannot be restored, or undefined. */
  #checkGap({ before, after, length }: NormalizedGap): Restoration | undefined {
    const { alphabet, ngrams, threshold } = this.#stored;
    if (length.max > MAX_GAP_LENGTH) {
      return createRefusal(
        'no-evidence',
        `The lacuna has up to ${length.max} letters; the limit is ${MAX_GAP_LENGTH}.`,
      );
    }
    const [left, right] = [before.slice(-SCORE_RADIUS), after.slice(0, SCORE_RADIUS)];
    const letterCount = `${left.split(GAP).at(-1)}${right.split(GAP)[0]}`.match(/\p{L}/gu)?.length ?? 0;
    if (letterCount < MIN_CONTEXT_LETTER_COUNT) {
      const minimum = `the minimum is ${MIN_CONTEXT_LETTER_COUNT}`;
      return createRefusal(
        'no-evidence',
        `The number of legible letters next to the gap is ${letterCount}; ${minimum}.`,
      );
    }
    const crossEntropy = computeCrossEntropy(ngrams, alphabet, left + GAP + right);
    if (!isOutOfDomain(crossEntropy, threshold)) return undefined;
    return createRefusal(
      'unfamiliar',
      `The text around the gap is unlike the training texts: its cross-entropy is ${crossEntropy.toFixed(2)} bits ` +
        `per character, and the limit is ${threshold.maxScore.toFixed(2)}.`,
    );
  }
}

function createRefusal(status: 'no-evidence' | 'unfamiliar', reason: string): Restoration {
  return { status, reason, candidates: [] };
}
