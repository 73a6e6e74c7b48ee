import { loadGenerator, palaeographicTable } from '@kalamos/gan';
import { readImageSet, writeImage } from '@kalamos/vision';
import { readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Lays out letter forms with a row for each letter: those of your hands, or a generator's.

Usage: npm run script -- examples/palaeographic-table.ts [TABLE or DIRECTORY] [options]

  TABLE, DIRECTORY  labeled crops; each papyrus gets a column (default: samples of the generator)
  --generator FILE  default: the bundled one
  --groups A,B      the papyri to show (default: all)
  --labels A,B      the letters to show (default: all)
  --count N         images in a cell

Writes output/letter-forms.html and output/letter-forms.png.`;

const stringOption = { type: 'string' } as const;
const { values, positionals } = readArguments(HELP, {
  generator: stringOption,
  groups: stringOption,
  labels: stringOption,
  count: stringOption,
});

const parseList = (names?: string): string[] | undefined => names?.split(',').map((name) => name.trim());
const source = await (positionals[0] ? readImageSet(positionals[0]) : loadGenerator(values.generator));
const { html, image } = await palaeographicTable(source, {
  groups: parseList(values.groups),
  labels: parseList(values.labels),
  count: values.count === undefined ? undefined : Number(values.count),
  onProgress: createProgressBar(),
});
if ('dispose' in source) source.dispose();
await writeOutput('output/letter-forms.html', html);
await writeImage('output/letter-forms.png', image);
console.log('Wrote output/letter-forms.html and output/letter-forms.png');
