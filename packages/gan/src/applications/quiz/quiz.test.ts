import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stackRows } from '@kalamos/core/array';
import { computePca } from '@kalamos/core/linalg';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import { scaleImage } from '@kalamos/vision/images';
import { expect, onTestFinished, test } from 'vitest';
import { createCrops, createSampler, renderLetter } from '../../datasets/fixtures/letters.js';
import { createQuiz, renderQuizReport, scoreQuiz } from '../../index.js';

// The real crops are larger than the samples, and have chroma noise.
const noise = createRandom(3);
const real = createCrops({ Nu: 12, Tau: 10, Eta: 3 }, { color: true }).map((crop) => {
  const image = scaleImage(crop.image, 45);
  image.data.forEach((value, index) => (image.data[index] = value + noise.integer(40)));
  return { ...crop, image };
});
const generator = createSampler(['Nu', 'Tau', 'Kappa'], (label, random) => renderLetter(label, random, true));
const quiz = await createQuiz(real, generator, { count: 10, seed: 1 });
const parseItems = ({ html }) => JSON.parse(html.match(/id="quiz">(.*?)<\/script>/s)[1]).items;
const splitByOrigin = ({ html, key }) =>
  ['real', 'synthetic'].map((origin) => parseItems({ html }).filter((_, index) => key.items[index].origin === origin));

test('real and synthetic items have the same labels, sizes and lengths, and are shuffled', () => {
  const [first, second] = splitByOrigin(quiz).map((items) =>
    items.map((item) => JSON.stringify({ ...item, pixels: item.pixels.length })).sort(),
  );
  expect([first.length, first]).toEqual([20, second]);
  const changes = quiz.key.items.filter(({ origin }, index, all) => index > 0 && origin !== all[index - 1].origin);
  expect(Math.abs(changes.length - 20)).toBeLessThan(9);
});

test('chroma noise is removed from the real crops', async () => {
  for (const items of splitByOrigin(quiz)) {
    const bytes = Buffer.from(items[0].pixels, 'base64');
    const colors = Array.from({ length: bytes.length / 3 }, (_, pixel) => bytes.subarray(3 * pixel, 3 * pixel + 3));
    expect((await computePca(stackRows(colors))).explainedVariance[0]).toBeGreaterThan(0.999);
  }
  const [grayItems] = splitByOrigin(await createQuiz(real, createSampler(['Nu']), { count: 1 }));
  const bytes = Buffer.from(grayItems[0].pixels, 'base64');
  expect(bytes.every((value, index) => value === bytes[index - (index % 3)])).toBe(true);
});

test('the key gives the origin of each item', async () => {
  const dark = createSampler(['Nu'], (label, random) => {
    const image = renderLetter(label, random);
    image.data.forEach((value, index) => (image.data[index] = value / 4));
    return image;
  });
  const created = await createQuiz(real, dark);
  const guesses = parseItems(created).map(({ pixels }) =>
    mean(Buffer.from(pixels, 'base64')) < 60 ? 'synthetic' : 'real',
  );
  expect([guesses.length, guesses]).toEqual([24, created.key.items.map(({ origin }) => origin)]);
});

test('the seed is secret by default, and reproduces the quiz', async () => {
  const [first, second] = [
    await createQuiz(real, generator, { count: 1 }),
    await createQuiz(real, generator, { count: 1 }),
  ];
  expect(first.key.seed).not.toBe(second.key.seed);
  expect(first.html).not.toContain(String(first.key.seed));
  expect(await createQuiz(real, generator, { count: 1, seed: first.key.seed })).toEqual(first);
});

test('labels, titles and questions are escaped, and missing classes are named', async () => {
  const label = '</script><img>';
  const unusualSampler = createSampler([label], (_, random) => renderLetter('Nu', random));
  const created = await createQuiz([{ ...real[0], label }], unusualSampler, { title: label, questions: [label] });
  expect([created.html.includes('<img>'), parseItems(created)[0].label]).toEqual([false, label]);
  await expect(createQuiz(real, generator, { count: 11 })).rejects.toThrow('10 real crops of Tau');
  await expect(createQuiz(real, unusualSampler)).rejects.toThrow('The generator has no "Nu"');
});

const createAnswers = (name, answer) => {
  const answers = quiz.key.items.map(answer);
  return { kind: 'quiz-answers', version: 1, quiz: quiz.key.quiz, name, answers, replies: ['<i>Yes', '', '', ''] };
};

test('scoreQuiz treats synthetic as the positive class, and skips unanswered images', async () => {
  const scores = await scoreQuiz(quiz.key, [
    createAnswers('A', ({ label, origin }) => (label === 'Nu' ? origin : 'synthetic')),
    createAnswers('', ({ label }) => (label === 'Nu' ? 'real' : null)),
  ]);
  expect(scores.respondents).toMatchObject([
    { name: 'A', answerCount: 40, accuracy: { value: 0.75 }, precision: 2 / 3, recall: 1, f1: 0.8 },
    { name: 'Respondent 2', answerCount: 20, accuracy: { value: 0.5 }, recall: 0 },
  ]);
  expect([scores.overall, ...scores.letters].map(({ accuracy }) => accuracy.value)).toEqual([2 / 3, 0.75, 0.5]);
  expect(await renderQuizReport(scores)).toContain('A: &#60;i&#62;Yes');
});

test('answers are read from files, and rejected if they belong to another quiz', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'kalamos-quiz-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const [key, answers] = ['key.json', 'answers.json'].map((name) => join(directory, name));
  const perfect = createAnswers('A', ({ origin }) => origin);
  writeFileSync(key, JSON.stringify(quiz.key));
  writeFileSync(answers, `\uFEFF${JSON.stringify(perfect, null, 2)}\r\n`);
  const { f1, accuracy } = (await scoreQuiz(key, [answers])).overall;
  expect([f1, accuracy.from]).toEqual([1, expect.closeTo(0.025 ** (1 / 40), 6)]);
  await expect(scoreQuiz(answers, [key])).rejects.toThrow('answers.json is not the key of a quiz');
  await expect(scoreQuiz(key, [{ ...perfect, quiz: 'other' }])).rejects.toThrow('answers the quiz other');
  await expect(scoreQuiz(key, [createAnswers('B', () => null)])).rejects.toThrow('has no answer for any image');
});
