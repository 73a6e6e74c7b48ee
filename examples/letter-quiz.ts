import { createQuiz, loadGenerator, renderQuizReport, scoreQuiz } from '@kalamos/gan';
import { readArguments } from './command-line.js';
import { readCrops } from './letter-crops.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Creates a blind quiz of real and synthetic letters, or scores the answers to one.

Usage: npm run script -- examples/letter-quiz.ts [TABLE or DIRECTORY] [options]
       npm run script -- examples/letter-quiz.ts --key KEY ANSWERS...

  TABLE, DIRECTORY  real labeled crops (default: the sample letters)
  --generator FILE  default: the bundled one
  --labels A,B      default: every letter
  --count N         real images of each letter, and as many synthetic ones
  --key KEY         scores the files that the respondents sent back

Writes output/quiz-ID.html to hand out and output/quiz-ID-key.json to keep, or output/quiz-results.html.`;

const stringOption = { type: 'string' } as const;
const { values, positionals } = readArguments(HELP, {
  generator: stringOption,
  labels: stringOption,
  count: stringOption,
  key: stringOption,
});
if (values.key) {
  const scores = await scoreQuiz(values.key, positionals);
  await writeOutput('output/quiz-results.html', await renderQuizReport(scores));
  console.log(`Accuracy ${scores.overall.accuracy.value.toFixed(3)}. Wrote output/quiz-results.html`);
} else {
  using generator = await loadGenerator(values.generator);
  const { html, key } = await createQuiz(await readCrops(positionals[0]), generator, {
    labels: values.labels?.split(',').map((label) => label.trim()),
    count: values.count === undefined ? undefined : Number(values.count),
    onProgress: createProgressBar(),
  });
  // The file names hold the quiz id, so that a new quiz never overwrites the key of one that has been distributed.
  const stem = `output/quiz-${key.quiz}`;
  await writeOutput(`${stem}-key.json`, JSON.stringify(key));
  await writeOutput(`${stem}.html`, html);
  console.log(`Hand out ${stem}.html, and keep ${stem}-key.json`);
}
