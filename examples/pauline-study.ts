import { downloadMorphGnt, loadEncoder, paulineStudy, readCorpus, sigmaProbe, type Column } from '@kalamos/stylometry';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeAnalysis } from './write-analysis.js';

const HELP = `Tests the disputed Pauline letters, and Hebrews, against the seven undisputed ones.

Usage: npm run script -- examples/pauline-study.ts [DIRECTORY] [options]

  DIRECTORY       MorphGNT's files; without it, they are downloaded once
  --encoder ID    a hub id or directory (default: pranaydeeps/Ancient-Greek-BERT)
  --frequencies   compares word frequencies instead, and downloads no model
  --column NAME   text (default), word, normalized or lemma
  --as-published  keeps the sigla and truncates long chunks, as the Neural Scribe does
  ${DEVICE_HELP}

Writes output/pauline-study.html, with its JSON and plots.`;

const flag = { type: 'boolean' } as const;
const { values, positionals } = readArguments(HELP, {
  encoder: { type: 'string' },
  column: { type: 'string' },
  frequencies: flag,
  'as-published': flag,
  ...DEVICE_ARGUMENT,
});

const onProgress = createProgressBar();
const books = await readCorpus(positionals.at(0) ?? (await downloadMorphGnt({ onProgress })), {
  column: values.column as Column | undefined,
  preparation: values['as-published'] ? 'neural-scribe' : 'standard',
});
const study = paulineStudy(books);
await using encoder = values.frequencies
  ? undefined
  : await loadEncoder(values.encoder, {
      engine: await createEngineForDevice(values.device),
      longTexts: values['as-published'] ? 'truncate' : 'split',
      onProgress,
    });
const result = await sigmaProbe(study, { encoder, onProgress });

for (const { title, sigma, explanation } of result.targets) {
  console.log(`${title} (σ ${sigma?.toFixed(2)}): ${explanation}`);
}
for (const note of result.notes) console.log(note);
await writeAnalysis('pauline-study', result);
