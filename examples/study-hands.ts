import { toNewick, toNexus } from '@kalamos/core/trees';
import {
  readFeatures,
  readGlyphs,
  renderHandReport,
  studyHands,
  synthesizeHands,
  type StudyRowName,
} from '@kalamos/vision';
import { createEngineForDevice, DEVICE_ARGUMENT, DEVICE_HELP, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Learns an embedding for each scribal hand, tests the embeddings, and draws a tree of the hands.

Usage: npm run script -- examples/study-hands.ts [TABLE] [options]

  TABLE              one row per glyph: its file, sign and hand, and optionally tablet and findplace
                     (default: synthetic hands, generated from a Linear B font)
  --features FILE    manual features of the hands, in NEXUS or a table, for QVEC
  --rows A,B         any of autoencoder, discriminators, reconstruction, reconstruction-scribe, full and matching
                     (default: all, which takes some minutes; matching alone takes seconds)
  --epochs N         default: the model's own
  --checkpoints DIR  a directory for the networks' checkpoints, from which a later run resumes
  ${DEVICE_HELP}

Writes output/hands.html, hands.json, hands.nwk and hands.nex.`;

const { values, positionals } = readArguments(HELP, {
  features: { type: 'string' },
  rows: { type: 'string' },
  epochs: { type: 'string' },
  checkpoints: { type: 'string' },
  ...DEVICE_ARGUMENT,
});
const [table] = positionals;
const tableGlyphs = table ? await readGlyphs(table) : undefined;
const manualFeatures = values.features ? await readFeatures(values.features) : undefined;
for (const { location, message } of [...(tableGlyphs?.warnings ?? []), ...(manualFeatures?.warnings ?? [])]) {
  console.warn(`${location}: ${message}`);
}
const { glyphs, features } = tableGlyphs ? { glyphs: tableGlyphs, features: undefined } : await synthesizeHands();
const study = await studyHands(glyphs, {
  features: manualFeatures ?? features,
  rows: values.rows?.split(',') as StudyRowName[] | undefined,
  epochs: values.epochs ? Number(values.epochs) : table ? undefined : 15,
  checkpoints: values.checkpoints,
  engine: await createEngineForDevice(values.device),
  onProgress: createProgressBar(),
});

const title = table ? 'Scribal hands' : 'Synthetic hands, generated from a font: no real scribes';
await writeOutput('output/hands.html', await renderHandReport(study, { title }));
await writeOutput('output/hands.json', JSON.stringify(study));
await writeOutput('output/hands.nwk', `${toNewick(study.tree)}\n`);
await writeOutput('output/hands.nex', toNexus(study.tree));

console.log(title);
for (const { label, probe, qvec } of study.rows) {
  const scores = [
    probe && `findplace F1 ${probe.f1.toFixed(2)} (chance ${probe.chance.toFixed(2)})`,
    qvec && `QVEC ${qvec.score.toFixed(2)} (chance ${qvec.chance.toFixed(2)})`,
  ];
  console.log(`  ${label.padEnd(22)} ${scores.filter(Boolean).join(', ')}`);
}
for (const note of study.notes) console.log(note);
console.log('Wrote output/hands.html, hands.json, hands.nwk and hands.nex');
