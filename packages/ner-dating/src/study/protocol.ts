import { KalamosError } from '@kalamos/core';
import { crossValidationFolds, holdOut, pick, type Split } from '@kalamos/core/evaluation';
import type { Example } from './examples.js';
import type { StudyConfig } from './options.js';

/** The indices of the examples that each step of the study may use. */
export interface SplitPlan extends Split {
  /** The group of each example, for further splits. */
  groups: string[];
  /** The examples that the variance filter and the SVD are fitted to. */
  transformed: number[];
  /** Each network's training and validation examples. */
  folds: Split[];
}

/** Documents with an identical set of at least this many names are duplicates. */
const MIN_DUPLICATE_NAME_COUNT = 3;
const MIN_TRAINING_DOCUMENTS = 50;
/** Enough for a validation fold and five-fold tuning of the penalties. */
const MIN_TRAINING_GROUPS = 10;

function getGroupKey({ group, entities }: Example, index: number, keepGroups: boolean): string {
  if (keepGroups && group !== undefined) return `group ${group}`;
  return entities.size >= MIN_DUPLICATE_NAME_COUNT ? [...entities.keys()].sort().join('\n') : `document ${index}`;
}

/** Compares content too, because ids can be row numbers, which two files share. */
function assertDisjoint(train: Example[], test: Example[]): void {
  const getSignature = ({ id, date, entities }: Example): string => JSON.stringify([id, date, ...entities.keys()]);
  const trainingSignatures = new Set(train.map(getSignature));
  const repeated = test.find((example) => trainingSignatures.has(getSignature(example)));
  if (repeated) {
    throw new KalamosError('INVALID_INPUT', `Test document ${repeated.id} is also among the training documents.`);
  }
}

/** `givenTestCount` is the number of examples, at the end, that the caller supplied as `test`. */
export function planSplits(
  examples: readonly Example[],
  givenTestCount: number | undefined,
  { protocol, keepGroups, folds, seed }: StudyConfig,
): SplitPlan {
  const isPaperProtocol = protocol === 'paper';
  const all = [...examples.keys()];
  const groups = examples.map((example, index) =>
    isPaperProtocol ? `document ${index}` : getGroupKey(example, index, keepGroups),
  );
  const createSplit = (): Split => {
    if (givenTestCount !== undefined)
      return { train: all.slice(0, all.length - givenTestCount), test: all.slice(all.length - givenTestCount) };
    return new Set(groups).size > 1 ? holdOut(groups, { seed }) : { train: all, test: [] };
  };
  const { train, test } = createSplit();
  if (train.length < MIN_TRAINING_DOCUMENTS || givenTestCount === 0) {
    throw new KalamosError(
      'INVALID_INPUT',
      `${train.length} training and ${test.length} test documents have both a closed date and a name; ` +
        `the study needs at least ${MIN_TRAINING_DOCUMENTS} and 1.`,
    );
  }
  if (givenTestCount) assertDisjoint(pick(examples, train), pick(examples, test));
  const [groupCount, minGroupCount] = [new Set(pick(groups, train)).size, Math.max(folds, MIN_TRAINING_GROUPS)];
  if (groupCount < minGroupCount) {
    throw new KalamosError(
      'INVALID_INPUT',
      `The training documents form ${groupCount} groups, and the folds need ${minGroupCount}. Set keepGroups to false to split groups.`,
    );
  }
  const visible = isPaperProtocol ? all : train;
  const inner = crossValidationFolds(pick(groups, visible), { folds, seed });
  return {
    train,
    test,
    groups,
    transformed: visible,
    folds: inner.map((fold) => ({ train: pick(visible, fold.train), test: pick(visible, fold.test) })),
  };
}
