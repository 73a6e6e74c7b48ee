import { KalamosError, type JobOptions } from '@kalamos/core';
import { closeRange } from '@kalamos/core/estimates';
import { createScheduler, JOB_OPTIONS, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { ENGINE_OPTION } from '@kalamos/core/internal/engine';
import { CHECKPOINT_OPTION } from '@kalamos/core/training';
import { z } from 'zod';
import {
  assertDocuments,
  hasNames,
  hasWords,
  selectDatedDocuments,
  type Basis,
  type DatedInput,
  type Restorations,
} from '../inputs/documents.js';
import { compressLexicon, FeatureExtractor } from '../features/feature-extractor.js';
import { assignGroupIds, type SplitUnit } from '../inputs/groups.js';
import { learnNameLexicon } from '../names/index.js';
import { fitDetector } from '../out-of-domain/fit-detector.js';
import { createCounterExampleReference, readBundledReferences } from '../out-of-domain/references.js';
import { readBundledLexicon } from './bundled.js';
import type { StoredDater, StoredModel } from './format.js';
import { TextDater } from './text-dater.js';
import { addPathSuffix, countGroups, trainModel } from './train-model.js';
import type { ModelOptions } from './train-network.js';
import type { TrainingDocument } from './training-set.js';

export interface TrainOptions extends ModelOptions {
  /**
   * The fields to date by. `'both'` is one model of text and names together. The default, `'auto'`, trains a text model
   * and a names model, as far as the documents allow, and uses the second for documents without a usable text.
   */
  basis?: Basis | 'auto';
  /** Whether to read what editors restored in square brackets. Default `'drop'`. */
  restorations?: Restorations;
  /**
   * The unit that is held out. With `'group'`, the intervals hold for documents of a new archive or author, which needs
   * at least 10 groups. With `'document'`, they hold only for the groups in training. Default `'group'` if the documents
   * have two or more groups.
   */
  splitBy?: SplitUnit;
  /** Further texts of a kind that must be `'unfamiliar'`. `[]` disables the out-of-domain detector. */
  counterExamples?: readonly string[];
}

const TRAIN_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  ...ENGINE_OPTION,
  ...CHECKPOINT_OPTION,
  epochs: z.int().positive().optional(),
  basis: z.enum(['auto', 'names', 'text', 'both']).default('auto'),
  restorations: z.enum(['drop', 'keep']).default('drop'),
  splitBy: z.enum(['document', 'group']).optional(),
  counterExamples: z.array(z.string()).optional(),
} satisfies OptionsShape<TrainOptions>);

/** A quarter is held out, and a 90% conformal interval needs ten calibration documents. */
const MIN_DOCUMENT_COUNT = 40;
const MIN_GROUP_COUNTS: Record<SplitUnit, number> = { document: 4, group: 10 };
/** The name finder learns irregular forms from a sample of about this many texts. */
const MAX_LEXICON_TEXT_COUNT = 50_000;

interface ModelPlan {
  basis: Basis;
  documents: DatedInput[];
}

/** Trains a dater on documents whose dates are ranges, closed or open. Documents without a date are skipped. */
export async function trainTextDater(documents: readonly DatedInput[], options?: TrainOptions): Promise<TextDater> {
  const parsed = parseOptions('trainTextDater', TRAIN_OPTIONS, options);
  const { basis, restorations, splitBy: requestedSplit, counterExamples, ...modelOptions } = parsed;
  const { seed = 0, signal, onProgress, engine, checkpoint } = modelOptions;
  assertDocuments('documents', documents);
  signal?.throwIfAborted();
  const dated = selectDatedDocuments('documents', documents);
  const withText = dated.filter((document) => hasWords(document, restorations));
  const withNames = dated.filter(hasNames);
  const plans = planModels(basis, withText, withNames);
  if (plans.length === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `Of ${documents.length} documents, ${dated.length} have a date; of those, ${withText.length} have a text and ` +
        `${withNames.length} list names. Training with basis '${basis}' needs at least ${MIN_DOCUMENT_COUNT}.`,
    );
  }
  const splitBy = resolveSplitUnit(requestedSplit, dated);
  const groupIds = assignGroupIds([...new Set([...plans.flatMap((plan) => plan.documents), ...withText])], splitBy);

  const needsLexicon = plans.some((plan) => plan.basis !== 'text');
  const lexicon = needsLexicon ? await createLexicon(withNames, { signal, onProgress }) : undefined;
  const extractor = new FeatureExtractor(lexicon);
  const createCorpus = (plan: ModelPlan): TrainingDocument[] =>
    plan.documents.map((document) => ({
      extractFeatures: () => extractor.extract(document, plan.basis, restorations),
      date: closeRange(document.date!),
      isOpen: document.date!.from === undefined || document.date!.to === undefined,
      groupId: groupIds.get(document)!,
    }));
  const corpora = plans.map(createCorpus);
  for (const corpus of corpora) assertEnoughGroups(corpus, splitBy);

  const models: StoredModel[] = [];
  for (const [index, plan] of plans.entries()) {
    const modelCheckpoint = addPathSuffix(checkpoint, index > 0 ? `.${plan.basis}` : '');
    const settings = { basis: plan.basis, splitBy };
    models.push(await trainModel(corpora[index], settings, { ...modelOptions, checkpoint: modelCheckpoint }));
  }

  const detectors: StoredDater['detectors'] = {};
  const scheduler = createScheduler({ signal, onProgress });
  const namesPlan = plans.find((plan) => plan.basis === 'names');
  for (const input of counterExamples?.length === 0 ? [] : (['text', 'names'] as const)) {
    const corpus = createCorpus({
      basis: input,
      documents: input === 'text' ? withText : (namesPlan?.documents ?? []),
    });
    if (corpus.length < MIN_DOCUMENT_COUNT || countGroups(corpus) < 2) continue;
    const references = await readBundledReferences(input);
    if (counterExamples && input === 'text')
      references.push(await createCounterExampleReference(counterExamples, scheduler));
    detectors[input] = await fitDetector(corpus, references, { seed, scheduler });
  }
  return new TextDater({ models, restorations, lexicon, detectors }, { engine });
}

/** The models to train, in order of preference. Empty if the requested basis has too few documents. */
function planModels(basis: Basis | 'auto', withText: DatedInput[], withNames: DatedInput[]): ModelPlan[] {
  const text: ModelPlan = { basis: 'text', documents: withText };
  const listedNames: ModelPlan = { basis: 'names', documents: withNames };
  const listedOrFoundNames: ModelPlan = { basis: 'names', documents: withNames.length > 0 ? withNames : withText };
  const candidates: Record<typeof basis, ModelPlan[]> = {
    auto: [text, listedNames],
    text: [text],
    names: [listedOrFoundNames],
    both: [{ basis: 'both', documents: withText }, listedOrFoundNames],
  };
  const plans = candidates[basis].filter(({ documents }) => documents.length >= MIN_DOCUMENT_COUNT);
  return basis === 'auto' || plans[0]?.basis === basis ? plans : [];
}

function resolveSplitUnit(requested: SplitUnit | undefined, documents: readonly DatedInput[]): SplitUnit {
  const groupCount = new Set(documents.flatMap(({ group }) => group || [])).size;
  if (requested === 'group' && groupCount === 0) {
    throw new KalamosError('INVALID_OPTION', "trainTextDater: splitBy is 'group', but no dated document has a group.");
  }
  return requested ?? (groupCount > 1 ? 'group' : 'document');
}

function assertEnoughGroups(corpus: readonly TrainingDocument[], splitBy: SplitUnit): void {
  const [groupCount, minCount] = [countGroups(corpus), MIN_GROUP_COUNTS[splitBy]];
  if (groupCount >= minCount) return;
  throw new KalamosError(
    'INVALID_INPUT',
    splitBy === 'group'
      ? `The ${corpus.length} documents form ${groupCount} groups; 90% intervals for a new group need at least ` +
          `${minCount}. To date only documents of these same groups, set splitBy to 'document'.`
      : `The ${corpus.length} documents contain only ${groupCount} distinct texts; training needs at least ${minCount}.`,
  );
}

/** The lexicon of the listed names or, if no document lists any, the bundled one. */
async function createLexicon(withNames: DatedInput[], job: JobOptions): Promise<Uint8Array | undefined> {
  if (withNames.length === 0) return readBundledLexicon();
  const stride = Math.ceil(withNames.length / MAX_LEXICON_TEXT_COUNT);
  const sample = withNames.map(({ persons, places, text }, index) => ({
    persons,
    places,
    text: index % stride === 0 ? text : undefined,
  }));
  return compressLexicon(await learnNameLexicon(sample, job));
}
