import { resolve } from 'node:path';
import { formatRange } from '@kalamos/core/dates';
import { formatFixed, formatPercent, renderReport, type Block, type Section } from '@kalamos/core/report';
import { contactSheet, loadGenerator } from '@kalamos/gan';
import { formatEstimate, loadTextDater, plotDates } from '@kalamos/ner-dating';
import { plotAnalysis, readCorpus, sigmaProbe, verifyAuthorship } from '@kalamos/stylometry';
import {
  assignFindplaces,
  loadLetterClassifier,
  plotHandMap,
  qvec,
  synthesizeHands,
  trainHandModel,
  type Image,
} from '@kalamos/vision';
import { encodeImage } from '@kalamos/vision/images';
import { readArguments } from './command-line.js';
import { famousPapyri } from './famous-papyri.js';
import { dateSyntheticPage, type Findings } from './hand-and-text.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Runs each of the five methods on what comes with the repository, and writes output/tour.html.

Usage: npm start

Each part of the page names the example that does the same with your own files.`;

readArguments(HELP, {});
const onProgress = createProgressBar();

async function dateTexts(): Promise<Findings> {
  using dater = await loadTextDater();
  const estimates = await dater.predict(famousPapyri);
  const rows = famousPapyri.map(({ title, date }, index) => ({
    ...estimates[index],
    title,
    label: title.split(',')[0],
    accepted: date,
  }));
  return {
    lines: rows.map((row) => `${row.label}: ${formatEstimate(row)}; accepted ${formatRange(row.accepted)}`),
    blocks: [
      'Five real papyri that the bundled dater was not trained on, dated by their names and words.',
      { svg: await plotDates(rows) },
      {
        columns: ['Papyrus', 'The telling words'],
        rows: rows.map(({ title, evidence }) => [title, evidence.map(({ text }) => text).join(', ')]),
      },
    ],
  };
}

async function generateLetters(): Promise<Findings> {
  using generator = await loadGenerator();
  using classifier = await loadLetterClassifier();
  const columns: Image[][] = [];
  let correctCount = 0;
  for (const label of generator.labels) {
    const images = await generator.sample({ label, count: 4 });
    correctCount += (await classifier.predict(images)).filter((reading) => reading.label === label).length;
    columns.push(images);
  }
  const interpolated = await generator.interpolate(
    { label: 'Epsilon' },
    { label: 'Theta' },
    { steps: 12, truncation: 0.6 },
  );

  const sheet = contactSheet(
    columns[0].map((_, row) => columns.map((column) => column[row])),
    { cell: 48 },
  );
  const reading = `The bundled classifier reads ${correctCount} of ${columns.flat().length} synthetic letters as intended.`;
  return {
    lines: [reading],
    blocks: [
      `A StyleGAN2 trained on Ptolemaic papyri draws new letters, to add to a data set's rare ones. ${reading}`,
      { png: await encodeImage(sheet, 'png'), caption: 'The first four samples of each letter; none is picked.' },
      { png: await encodeImage(contactSheet([interpolated]), 'png'), caption: 'From an epsilon to a theta.' },
    ],
  };
}

async function attributeHands(): Promise<Findings> {
  const { glyphs, features } = await synthesizeHands({ tabletsPerHand: 4 });
  const questioned = glyphs.filter(({ tablet }) => tablet === glyphs[0].tablet);
  const known = glyphs.filter((glyph) => !questioned.includes(glyph));
  using model = await trainHandModel(known, { onProgress });
  const candidates = await model.attribute(questioned);
  const { score, chance, p } = qvec(model.embeddings, features, { variant: 'paper', absolute: true });
  const map = await plotHandMap(model.embeddings, { findplaces: assignFindplaces(known) });

  const formatHand = (hand: string | null): string => hand ?? 'an unknown hand';
  const [{ hand, probability }] = candidates;
  const lines = [
    `A held-out tablet of ${glyphs[0].hand} is attributed to ${formatHand(hand)} (${formatPercent(probability)}).`,
    `QVEC of the embeddings against the planted habits is ${formatFixed(score, 2)}; chance is ${formatFixed(chance, 2)} (p = ${formatFixed(p, 3)}).`,
  ];
  const tablet = contactSheet([questioned.map(({ image }) => image)]);
  return {
    lines,
    blocks: [
      `Synthetic: signs of a Linear B font, bent by the planted habits of ${model.hands.length} scribes.`,
      { png: await encodeImage(tablet, 'png'), caption: lines[0] },
      { svg: map, caption: lines[1] },
    ],
  };
}

async function testAuthorship(): Promise<Findings> {
  const works = await readCorpus('examples/samples/prose');
  const targets = await readCorpus('examples/samples/questioned');
  const known = works.filter(({ author }) => author === 'Alpha');
  const impostors = works.filter(({ author }) => author !== 'Alpha');
  const probe = await sigmaProbe({ anchors: known, targets });

  const rows: string[][] = [];
  for (const [index, questioned] of targets.entries()) {
    const { probability } = await verifyAuthorship({ known, questioned, impostors });
    const { sigma = NaN, verdict } = probe.targets[index];
    rows.push([questioned.title, formatFixed(sigma, 2), verdict.replaceAll('-', ' '), formatPercent(probability)]);
  }
  return {
    lines: rows.map(
      ([title, sigma, verdict, probability]) => `${title}: σ ${sigma}, ${verdict}; by Alpha: ${probability}`,
    ),
    blocks: [
      'Synthetic: three texts in the name of the made-up author Alpha. The probe compares word frequencies here; with ' +
        'loadEncoder, which downloads a model, it compares BERT embeddings.',
      { columns: ['Text', 'σ', 'Against Alpha’s works', 'Probability that Alpha wrote it'], rows },
      { svg: (await plotAnalysis(probe)).divergence },
    ],
  };
}

const DEMOS: [heading: string, run: () => Promise<Findings>, example: string][] = [
  ['Dating a text', dateTexts, 'date-text'],
  ['Drawing letters', generateLetters, 'generate-letters'],
  ['Dating a hand, and joining it to the text', () => dateSyntheticPage({ onProgress }), 'date-papyrus'],
  ['Telling scribes apart', attributeHands, 'study-hands'],
  ['Testing authorship', testAuthorship, 'test-authorship'],
];

const sections: Section[] = [];
for (const [index, [name, run, example]] of DEMOS.entries()) {
  const heading = `${index + 1}. ${name}`;
  console.log(heading);
  const { lines, blocks } = await run();
  console.log(lines.map((line) => `   ${line}\n`).join(''));
  const next: Block = `With your own files: npm run script -- examples/${example}.ts --help`;
  sections.push({ heading, blocks: [...blocks, next] });
}

const summary =
  'Five methods for ancient writing, computed just now. Only the texts that are dated are real: all else is ' +
  'synthetic, and shows what a method does. The manual has the figures on real data.';
await writeOutput('output/tour.html', renderReport({ title: 'A tour of Kalamos', summary, sections }));
console.log(`Open ${resolve('output/tour.html')}`);
