// Writes the small synthetic images that the documentation's code samples read.
import { createRandom } from '@kalamos/core/random';
import { writeCsv } from '@kalamos/core/tables';
import { toImage } from '../src/images/image.js';
import { writeImage } from '../src/index.js';
import { renderLine, renderPhotograph, getSlantForYear } from './synthetic-writing.js';

const outputDirectory = 'examples/samples';
const random = createRandom(0, 'samples');

const { image, lines } = renderPhotograph(1, { size: 24, slant: getSlantForYear(220) }, random);
await writeImage(`${outputDirectory}/papyrus.jpg`, toImage(image));
await writeCsv(
  `${outputDirectory}/papyrus-letters.csv`,
  lines.flat().map(({ label, box }) => ({ letter: label, ...box })),
);

const rows = [];
for (let papyrus = 1; papyrus <= 16; papyrus++) {
  const year = 20 * papyrus;
  for (const line of [1, 2]) {
    const file = `lines/${papyrus}-${line}.jpg`;
    await writeImage(
      `${outputDirectory}/${file}`,
      renderLine(9, { size: 20, slant: getSlantForYear(year + 15 * random.normal()) }, random),
    );
    rows.push({ file, date: `${year - 15}-${year + 15} CE`, papyrus });
  }
}
await writeCsv(`${outputDirectory}/lines.csv`, rows);
