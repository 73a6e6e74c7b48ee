import { KalamosError } from '@kalamos/core';
import { scoreClasses } from '@kalamos/core/evaluation';
import { assertArray } from '@kalamos/core/internal';
import { computeProportionInterval, type ConfidenceInterval } from '@kalamos/core/statistics';
import { readQuizAnswers, readQuizKey, type Origin, type QuizAnswers, type QuizKey } from './format.js';

/** Over the answered images. The positive class of precision, recall and F1 is `'synthetic'`. */
export interface QuizScore {
  answerCount: number;
  /** Chance is 0.5. The 95% interval treats the answers to one image as a cluster. */
  accuracy: ConfidenceInterval;
  precision: number;
  recall: number;
  f1: number;
}

export interface QuizScores {
  /** The answers of all respondents, pooled. */
  overall: QuizScore;
  respondents: (QuizScore & { name: string })[];
  letters: (QuizScore & { label: string })[];
  survey: { question: string; replies: { name: string; reply: string }[] }[];
}

interface Answer {
  itemIndex: number;
  label: string;
  origin: Origin;
  predicted: Origin;
}

function scoreAnswers(answers: readonly Answer[]): QuizScore {
  const [actual, predicted] = [answers.map(({ origin }) => origin), answers.map((answer) => answer.predicted)];
  const [{ precision, recall, f1 }] = scoreClasses(actual, predicted, { labels: ['synthetic'] }).classes;
  const outcomes = actual.map((origin, index) => origin === predicted[index]);
  const accuracy = computeProportionInterval(outcomes, { groups: answers.map(({ itemIndex }) => itemIndex) });
  return { answerCount: answers.length, accuracy, precision, recall, f1 };
}

/** Scores the files that respondents saved. The key and each set of answers is a path or the parsed JSON. */
export async function scoreQuiz(
  key: string | QuizKey,
  answerSets: readonly (string | QuizAnswers)[],
): Promise<QuizScores> {
  const { quiz, items, questions } = await readQuizKey(key);
  assertArray('answerSets', answerSets);
  if (answerSets.length === 0)
    throw new KalamosError('INVALID_INPUT', 'answerSets is empty; expected at least one respondent.');
  const respondents: { name: string; answers: Answer[]; replies: string[] }[] = [];
  for (const [index, input] of answerSets.entries()) {
    const source = typeof input === 'string' ? input : `answerSets[${index}]`;
    const createError = (problem: string): KalamosError => new KalamosError('INVALID_INPUT', `${source} ${problem}.`);
    const saved = await readQuizAnswers(input, source);
    if (saved.quiz !== quiz) throw createError(`answers the quiz ${saved.quiz}, but key belongs to ${quiz}`);
    if (saved.answers.length !== items.length)
      throw createError(`has ${saved.answers.length} answers; expected ${items.length}`);
    const answers = saved.answers.flatMap((predicted, itemIndex) =>
      predicted ? { ...items[itemIndex], itemIndex, predicted } : [],
    );
    if (answers.length === 0) throw createError('has no answer for any image');
    respondents.push({ name: saved.name.trim() || `Respondent ${index + 1}`, answers, replies: saved.replies });
  }

  const allAnswers = respondents.flatMap(({ answers }) => answers);
  const answersByLabel = Map.groupBy(allAnswers, ({ label }) => label);
  return {
    overall: scoreAnswers(allAnswers),
    respondents: respondents.map(({ name, answers }) => ({ name, ...scoreAnswers(answers) })),
    letters: [...answersByLabel.keys()].sort().map((label) => ({ label, ...scoreAnswers(answersByLabel.get(label)!) })),
    survey: questions.map((question, index) => ({
      question,
      replies: respondents.flatMap(({ name, replies }) =>
        replies[index]?.trim() ? { name, reply: replies[index] } : [],
      ),
    })),
  };
}
