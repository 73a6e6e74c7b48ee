import {
  attributeAuthorship,
  readCorpus,
  rollingAttribution,
  selectPassages,
  sigmaProbe,
  verifyCandidates,
  type MethodName,
} from '@kalamos/stylometry';
import { exitWithError, readArguments } from './command-line.js';
import { createProgressBar } from './progress.js';
import { writeAnalysis } from './write-analysis.js';

const HELP = `Ranks the candidate authors of a text, verifies and probes one of them, and runs a rolling attribution.

Usage: npm run script -- examples/test-authorship.ts [TEXT CANDIDATES] [options]

  TEXT             a file of one work
  CANDIDATES       a directory of works named Author_Title.txt, or of TEI files
  --author NAME    the candidate to verify and probe (default: the highest ranked)
  --method NAME    ridge (default), burrows, cosine, minmax or impostors
  --exclude RANGE  excludes a passage of the text, such as 3:10-18; may be repeated

Without arguments it runs on synthetic samples. Writes its reports under output/.`;

const { values, positionals } = readArguments(HELP, {
  author: { type: 'string' },
  method: { type: 'string' },
  exclude: { type: 'string', multiple: true },
});
if (![0, 2].includes(positionals.length)) exitWithError(HELP);

const [textPath = 'examples/samples/questioned/Genuine.txt', directory = 'examples/samples/prose'] = positionals;
const [work, ...otherWorks] = await readCorpus(textPath);
if (otherWorks.length > 0) exitWithError(`${textPath} contains ${otherWorks.length + 1} works; expected one.`);
const questioned = selectPassages(work, { exclude: values.exclude });
// The text may be in the candidates' directory, and must not be compared with itself.
const candidates = (await readCorpus(directory)).filter(({ words }) => words.join(' ') !== work.words.join(' '));
const options = { method: values.method as MethodName | undefined, onProgress: createProgressBar() };

const attribution = await attributeAuthorship({ candidates, questioned }, options);
const { nearest, ranking, reason } = attribution.works[0];
console.log(`Nearest candidate: ${nearest ?? 'none'}. ${reason ?? ''}`);
await writeAnalysis('attribution', attribution);
const author = values.author ?? ranking.at(0)?.author;
if (author === undefined) process.exit(0);

const [verifications] = await verifyCandidates({ candidates, questioned }, options);
const verification = verifications.find(({ candidate }) => candidate === author);
if (!verification) exitWithError(`No work in ${directory} is by ${author}.`);
console.log(
  `Against ${author}: ${verification.verdict}, probability ${verification.probability.toFixed(2)}. ${verification.reason ?? ''}`,
);
await writeAnalysis('verification', verification);

const probe = await sigmaProbe({ anchors: candidates.filter((known) => known.author === author), targets: questioned });
console.log(`Probe: ${probe.targets[0].explanation}`);
await writeAnalysis('probe', probe);

const size = Math.min(1000, Math.ceil(questioned.words.length / 2));
await writeAnalysis('rolling', await rollingAttribution({ candidates, questioned }, { ...options, size }));
