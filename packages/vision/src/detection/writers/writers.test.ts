import { expect, test } from 'vitest';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { cutLetters } from '../../layout/cut-letters.js';
import { readLines } from '../../layout/read-lines.js';
import { writePageXml } from '../../layout/write-page-xml.js';
import { createLetter, getSamplePath } from '../fixtures/letters.js';
import { renderDetectionReport } from './report.js';
import { transcribeLetters } from './transcription.js';
import { writeCoco } from './write-coco.js';

const image = getSamplePath('papyrus.jpg');
const letters = [
  createLetter('Mu', 0),
  createLetter('Eta', 11, 0, { probability: 0.6 }),
  createLetter('Nu', 42),
  createLetter('Alpha', 0, 20, { lineIndex: 1 }),
];
const expectedTexts = ['μη\u0323[..]ν', 'α'];

test('transcribes doubtful letters with underdots and gaps as lacunae', () => {
  expect(transcribeLetters(letters).map(({ text }) => text)).toEqual(expectedTexts);
  const syllables = [createLetter('ko', 0), createLetter('no', 11, 0, { probability: 0.6 })];
  expect(transcribeLetters(syllables)[0].text).toBe('ko-n\u0323o\u0323');
  expect(() => transcribeLetters([{}])).toThrow('letters[0] must be');
});

test('PAGE output round-trips through readLines', async () => {
  const path = await createTemporaryPath('page.xml');
  await writePageXml(path, transcribeLetters(letters), { image });
  expect((await readLines(path, { image })).map(({ text }) => text)).toEqual(expectedTexts);
});

test('COCO output round-trips through cutLetters', async () => {
  const path = await createTemporaryPath('letters.json');
  await writeCoco(path, letters, { image });
  expect([...(await cutLetters(image, path))]).toMatchObject(letters.map(({ box, label }) => ({ box, label })));
});

test('the report escapes labels, and states when there are no letters', async () => {
  const html = await renderDetectionReport(image, [createLetter('<i>', 0)]);
  expect(html).toContain('&#60;i&#62;');
  expect(await renderDetectionReport(image, [])).toContain('No letters were found.');
});
