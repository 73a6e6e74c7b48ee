import { basename } from 'node:path';
import { renderReport } from '@kalamos/core/report';
import { readDocuments } from '@kalamos/ner-dating';
import { loadImageDater } from '@kalamos/vision';
import { exitWithError, readArguments } from './command-line.js';
import { dateHandAndText, dateSyntheticPage, type Findings } from './hand-and-text.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Dates a papyrus by its hand and by its text, and combines the two into one estimate.

Usage: npm run script -- examples/date-papyrus.ts [PHOTOGRAPH TEXT --dater FILE] [--text-dater FILE]

  PHOTOGRAPH         the whole papyrus
  TEXT               its transcription: plain text or EpiDoc
  --dater FILE       a dater from examples/train-image-dater.ts, trained on lines of the papyrus's period
  --text-dater FILE  a dater from examples/train-text-dater.ts (default: the bundled one for documentary papyri)

Without arguments it dates a synthetic page of generated letters. Writes output/papyrus.html.`;

const { values, positionals } = readArguments(HELP, { dater: { type: 'string' }, 'text-dater': { type: 'string' } });
const onProgress = createProgressBar();

async function dateUserPapyrus(photograph: string, textPath: string, daterPath: string): Promise<Findings> {
  const documents = await readDocuments(textPath);
  if (documents.length !== 1) exitWithError(`${textPath} holds ${documents.length} documents; expected one.`);
  using dater = await loadImageDater(daterPath);
  const options = { onProgress, textModel: values['text-dater'] };
  return await dateHandAndText({ photograph, transcription: documents[0] }, dater, options);
}

const isSynthetic = positionals.length === 0 && Object.keys(values).length === 0;
if (!isSynthetic && !(positionals.length === 2 && values.dater)) exitWithError(HELP);
const { lines, blocks } = await (isSynthetic
  ? dateSyntheticPage({ onProgress })
  : dateUserPapyrus(positionals[0], positionals[1], values.dater!));

const title = isSynthetic ? 'A synthetic page' : basename(positionals[0]);
const sections = [{ heading: 'Hand and text', blocks }];
await writeOutput('output/papyrus.html', renderReport({ title, summary: `${lines.join('. ')}.`, sections }));
console.log([title, ...lines, 'Wrote output/papyrus.html'].join('\n'));
