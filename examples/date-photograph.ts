import { formatRange, formatYear } from '@kalamos/core/dates';
import {
  datePhotograph,
  loadImageDater,
  readImageSet,
  readLines,
  trainImageDater,
  writePageXml,
} from '@kalamos/vision';
import { exitWithError, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeOutput } from './write-output.js';

const HELP = `Finds the lines of a photograph, dates them and writes a report.

Usage: npm run script -- examples/date-photograph.ts [PHOTOGRAPH --dater FILE] [--lines XML]

  --dater FILE   a dater from examples/train-image-dater.ts, trained on lines of the photograph's period
  --lines XML    takes the lines from a PAGE or ALTO file

Without arguments it trains on the synthetic sample lines and dates the synthetic sample photograph.
Writes output/photograph.html, and the lines as output/photograph.xml.`;

const { values, positionals } = readArguments(HELP, { dater: { type: 'string' }, lines: { type: 'string' } });
if (positionals.length > 0 && !values.dater) exitWithError(HELP);

const [image = 'examples/samples/papyrus.jpg'] = positionals;
using dater = await (values.dater
  ? loadImageDater(values.dater)
  : trainImageDater(await readImageSet('examples/samples/lines.csv')));
const { estimate, lines, html } = await datePhotograph(image, dater, {
  lines: values.lines ? await readLines(values.lines, { image }) : undefined,
  onProgress: createProgressBar(),
});
await writeOutput('output/photograph.html', html);
await writePageXml('output/photograph.xml', lines, { image });

console.log(
  estimate.status === 'dated'
    ? `${lines.length} lines: ${formatYear(estimate.year)} (90%: ${formatRange(estimate.interval)})`
    : `${lines.length} lines, no date. ${estimate.reason}`,
);
console.log('Wrote output/photograph.html and output/photograph.xml');
