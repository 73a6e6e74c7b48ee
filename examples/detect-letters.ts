import { loadLetterDetector, renderDetectionReport, transcribeLetters, writeCoco, writePageXml } from '@kalamos/vision';
import { readArguments } from './command-line.js';
import { writeOutput } from './write-output.js';

const HELP = `Finds and reads the letters of a photograph.

Usage: npm run script -- examples/detect-letters.ts [PHOTOGRAPH] [--detector FILE]

  --detector FILE   a saved detector, in place of the bundled one for Greek papyri

Without arguments it reads the synthetic sample photograph.
Writes output/detection.html, output/detection.xml (PAGE) and output/detection.json (COCO).`;

const { values, positionals } = readArguments(HELP, { detector: { type: 'string' } });
const [image = 'examples/samples/papyrus.jpg'] = positionals;
using detector = await loadLetterDetector(values.detector);
const letters = await detector.detect(image);
const lines = transcribeLetters(letters);
await writeOutput('output/detection.html', await renderDetectionReport(image, letters));
await writePageXml('output/detection.xml', lines, { image });
await writeCoco('output/detection.json', letters, { image });

console.log(lines.length > 0 ? lines.map(({ text }) => text).join('\n') : 'No letters were found.');
console.log('Wrote output/detection.html, output/detection.xml and output/detection.json');
