import {
  bootstrapConsensus,
  crossValidateAttribution,
  distanceTable,
  readCorpus,
  zeta,
  type Measure,
} from '@kalamos/stylometry';
import { readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeAnalysis } from './write-analysis.js';
import { writeOutput } from './write-output.js';

const HELP = `Clusters a corpus, finds an author's marker words with Zeta, and cross-validates attribution.

Usage: npm run script -- examples/explore-corpus.ts [DIRECTORY] [options]

  DIRECTORY       works named Author_Title.txt, or TEI files
  --measure NAME  cosine (default), burrows or minmax
  --author NAME   the primary side of Zeta (default: the first)

Without arguments it runs on synthetic samples. Writes its reports, and consensus.nwk, under output/.`;

const { values, positionals } = readArguments(HELP, { measure: { type: 'string' }, author: { type: 'string' } });

const works = await readCorpus(positionals.at(0) ?? 'examples/samples/prose');
const measure = values.measure as Measure | undefined;
const onProgress = createProgressBar();

await writeAnalysis('distances', distanceTable(works, { measure }));
const consensus = await bootstrapConsensus(works, { measure, onProgress });
await writeAnalysis('consensus', consensus);
await writeOutput('output/consensus.nwk', `${consensus.newick}\n`);

const author = values.author ?? works[0].author;
const primary = works.filter((work) => work.author === author);
await writeAnalysis('zeta', zeta({ primary, secondary: works.filter((work) => work.author !== author) }));

const validation = await crossValidateAttribution(works, { method: measure ?? 'cosine', onProgress });
console.log(`Held-out accuracy: ${(100 * validation.accuracy.value).toFixed(0)}%`);
await writeAnalysis('cross-validation', validation);
