import { parseOptions } from '@kalamos/core/internal';
import { plotBars } from '@kalamos/core/plots';
import { renderReport, type Block, type Cell } from '@kalamos/core/report';
import { z } from 'zod';
import { assertResultOf } from '../../reporting/assert-result.js';
import { formatPercentageInterval } from '../../reporting/percentages.js';
import type { QuizScore, QuizScores } from './score-quiz.js';

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Real or synthetic: results') });

/** An HTML page of a quiz's scores, by respondent and by letter, and of the replies to its questions. */
export async function renderQuizReport(scores: QuizScores, options?: { title?: string }): Promise<string> {
  const { title } = parseOptions('renderQuizReport', REPORT_OPTIONS, options);
  assertResultOf('scoreQuiz', 'respondents', scores);
  const { overall, respondents, letters, survey } = scores;
  const columns = ['Answers', 'Accuracy, %', 'Precision', 'Recall', 'F1'];
  const formatScore = ({ answerCount, accuracy, precision, recall, f1 }: QuizScore): Cell[] => [
    answerCount,
    formatPercentageInterval(accuracy),
    ...[precision, recall, f1].map((fraction) => fraction.toFixed(2)),
  ];
  const subtractChance = (fraction: number): number => 100 * fraction - 50;
  const bars = respondents.map(({ name, accuracy: { value, from, to } }) => ({
    label: name,
    value: subtractChance(value),
    interval: { from: subtractChance(from), to: subtractChance(to) },
  }));
  const surveyBlocks = survey.flatMap(({ question, replies }): Block[] =>
    replies.length > 0 ? [question, { list: replies.map(({ name, reply }) => `${name}: ${reply}`) }] : [],
  );
  return renderReport({
    title,
    summary: `Of ${overall.answerCount} answers, ${formatPercentageInterval(overall.accuracy)} per cent were correct. Chance is 50.`,
    sections: [
      {
        heading: 'By respondent',
        blocks: [
          {
            svg: await plotBars(bars, {
              title: 'Accuracy above chance',
              xLabel: 'Percentage points, with 95% intervals',
            }),
          },
          {
            caption: 'For precision, recall and F1, the positive class is synthetic.',
            columns: ['Respondent', ...columns],
            rows: [
              ...respondents.map((score) => [score.name, ...formatScore(score)]),
              ['All', ...formatScore(overall)],
            ],
          },
        ],
      },
      {
        heading: 'By letter',
        blocks: [
          { columns: ['Letter', ...columns], rows: letters.map((score) => [score.label, ...formatScore(score)]) },
        ],
      },
      ...(surveyBlocks.length > 0 ? [{ heading: 'Replies', blocks: surveyBlocks }] : []),
    ],
  });
}
