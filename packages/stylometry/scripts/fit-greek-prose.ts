/**
 * Writes the probe's bundled reference: the mean and standard deviation of the frequencies of 1,000 words.
 *
 * Usage: npm run script -- packages/stylometry/scripts/fit-greek-prose.ts CORPUS_DIRECTORY
 */
import { writeAtomically } from '@kalamos/core/internal/files';
import { readCorpus } from '../src/index.js';
import { fitReference } from '../src/probe/reference.js';

const works = await readCorpus(process.argv[2]);
const { vocabulary, means, standardDeviations } = fitReference(works);
const roundValues = (values: ArrayLike<number>): number[] =>
  Array.from(values, (value) => Number(value.toPrecision(4)));
const statistics = {
  source: `${works.length} Greek prose works from GLAUx (Keersmaekers), the Perseus Digital Library and First1KGreek`,
  license: 'CC-BY-SA-4.0',
  words: vocabulary.names,
  means: roundValues(means),
  standardDeviations: roundValues(standardDeviations),
};
await writeAtomically('packages/stylometry/src/probe/greek-prose.json', `${JSON.stringify(statistics)}\n`);
