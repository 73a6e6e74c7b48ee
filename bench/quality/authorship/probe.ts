/**
 * The probe's false positive rate and power at the 5% level: each prose work against its author's other works, and
 * against each other author's. Then the New Testament against the undisputed Pauline letters.
 *
 * --reference held-out (default) excludes the authors of both the anchors and the target from the reference corpus;
 * bundled and none are the probe's own settings. Also: --encoder ID, --threads N, --stride N, --words N (truncates
 * every work), --target-words N (truncates the targets).
 */
import { parseArgs } from 'node:util';
import { formatFixed, formatPValue } from '@kalamos/core/report';
import { loadEncoder, paulineStudy, readCorpus, sigmaProbe, type ProbedTarget, type Work } from '@kalamos/stylometry';
import { getDataPath } from '../../harness.js';
import { formatCount, readProse, truncateWork } from './corpora.js';

const stringOption = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    reference: { ...stringOption, default: 'held-out' },
    encoder: stringOption,
    threads: stringOption,
    stride: stringOption,
    words: stringOption,
    'target-words': stringOption,
  },
});
const parseNumber = (value?: string): number | undefined => (value === undefined ? undefined : Number(value));
await using encoder = values.encoder
  ? await loadEncoder(values.encoder, { threads: parseNumber(values.threads) })
  : undefined;
const prose = await readProse();
const works = prose.works.map((work) => truncateWork(work, parseNumber(values.words) ?? Infinity));

async function probeWorks(anchors: Work[], fullTargets: Work[]): Promise<ProbedTarget[]> {
  const targets = fullTargets.map((work) => truncateWork(work, parseNumber(values['target-words']) ?? Infinity));
  const heldOutWorks = prose.works.filter(({ author }) => author !== anchors[0].author && author !== targets[0].author);
  const reference = encoder ? undefined : { 'held-out': heldOutWorks, none: 'none' as const }[values.reference];
  const chunks = { stride: parseNumber(values.stride) };
  return (await sigmaProbe({ anchors, targets }, { encoder, reference, chunks })).targets;
}

const genuineTargets: ProbedTarget[] = [];
const wrongAuthorTargets: ProbedTarget[] = [];
const worksByAuthor = [...Map.groupBy(works, ({ author }) => author).values()];
for (const anchors of worksByAuthor) {
  for (const [index, work] of anchors.entries()) {
    genuineTargets.push(...(await probeWorks(anchors.toSpliced(index, 1), [work])));
  }
  for (const targets of worksByAuthor) {
    if (targets !== anchors) wrongAuthorTargets.push(...(await probeWorks(anchors, targets)));
  }
}

// Each pair is a separate question, so its p is not adjusted for the others.
const isRejected = ({ calibrated }: ProbedTarget): boolean => calibrated!.p < 0.05;
const summarize = (targets: ProbedTarget[]): Record<string, string> => ({
  rejected: formatCount(targets, isRejected),
  'rejected by the published t-test': formatCount(targets, ({ published }) => published!.p < 0.05),
  'σ > 0': formatCount(targets, ({ sigma }) => sigma! > 0),
});
console.table({ 'genuine works': summarize(genuineTargets), 'wrong-author pairs': summarize(wrongAuthorTargets) });
const falsePositives = genuineTargets.filter(isRejected).map(({ author, title }) => `${author} ${title}`);
console.log(`Genuine works rejected: ${falsePositives.join(', ')}`);

if (!encoder) {
  const books = await readCorpus(getDataPath('morphgnt'));
  const { anchors, targets } = paulineStudy(books);
  const reference = values.reference === 'none' ? 'none' : undefined;
  const targetSets = {
    'The Pauline study': targets,
    'Three books by other authors': books.filter(({ title }) => ['Hebrews', 'Luke', 'Revelation'].includes(title)),
  };
  for (const [name, targetSet] of Object.entries(targetSets)) {
    const result = await sigmaProbe({ anchors, targets: targetSet }, { reference });
    const rejectedAnchors = formatCount(result.anchors, ({ heldOut }) => heldOut!.calibrated!.p < 0.05);
    console.log(`${name}. Held-out undisputed letters rejected: ${rejectedAnchors}`);
    console.table(
      result.targets.map(({ title, sigma, calibrated, verdict }) => ({
        title,
        σ: formatFixed(sigma),
        divergence: formatFixed(calibrated?.divergence),
        p: formatPValue(calibrated?.p),
        'adjusted p': formatPValue(calibrated?.adjustedP),
        verdict,
      })),
    );
  }
  const probed = await sigmaProbe({ anchors, targets: prose.works }, { reference });
  const minSigma = Math.min(...probed.targets.map(({ sigma }) => sigma!));
  console.log(`Prose against Paul:`, summarize(probed.targets), `minimum σ ${formatFixed(minSigma)}`);
}
