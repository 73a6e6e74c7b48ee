import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { getErrorMessage } from '@kalamos/core';
import { assertOneOf, assertInteger } from '@kalamos/core/internal';
import { runForJson, runPeer } from '../harness.js';
import { listSubjects, loadJobs, REPEATS, SIZE_NAMES, type Job, type Measurement, type Trial } from './job.js';
import type { Request } from './measure.js';
import { describeOutcome, createTableHeader, createTableRows, type Outcome } from './table.js';

const USAGE = `Times Kalamos beside its peers: npm run bench -- [JOB or SUBJECT ...] [options]

  --size LIST   some of small, usual and large, or numbers, with commas between (default: all three)
  --threads N   confines both sides to N cores (default: all)
  --device NAME cuda or webgpu: times the networks there, beside PyTorch on CUDA
  --clock NAME  the time that the table shows: wall (default) or cpu
  --no-peers    measures Kalamos alone
  --list        names the subjects and their jobs

The table goes to standard output, and every measurement to standard error.
KALAMOS_DATA names the directory of data sets, and PYTHON a Python with bench/peers/requirements.txt.`;

const { values: options, positionals: requestedNames } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: SIZE_NAMES.join() },
    threads: { type: 'string' },
    device: { type: 'string' },
    clock: { type: 'string', default: 'wall' },
    'no-peers': { type: 'boolean' },
    list: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
if (options.help) {
  console.log(USAGE);
  process.exit();
}

type ListedJob = Job & { subject: string };
const jobs: ListedJob[] = [];
for (const subject of await listSubjects()) jobs.push(...(await loadJobs(subject)).map((job) => ({ ...job, subject })));
if (options.list) {
  console.table(jobs.map(({ subject, name, sizes, unit, peer }) => ({ subject, name, sizes, unit, peer: peer?.name })));
  process.exit();
}

const sizeNames = options.size.split(',');
const threads = options.threads === undefined ? undefined : Number(options.threads);
for (const name of requestedNames)
  assertOneOf('job', name, [...new Set(jobs.flatMap((job) => [job.subject, job.name]))]);
for (const size of sizeNames) if (!/^[1-9]\d*$/.test(size)) assertOneOf('size', size, SIZE_NAMES);
assertOneOf('clock', options.clock, ['wall', 'cpu']);
assertInteger('threads', threads ?? 1);

const device = options.device as Trial['device'];
assertOneOf('device', device ?? 'cpu', ['cpu', 'cuda', 'webgpu']);
const isGpuRun = (device ?? 'cpu') !== 'cpu';

const selectedJobs = jobs
  .filter(({ runsOnGpu }) => runsOnGpu || !isGpuRun)
  .filter(
    ({ subject, name }) =>
      requestedNames.length === 0 || requestedNames.includes(subject) || requestedNames.includes(name),
  );
const getSizes = (job: Job): number[] => sizeNames.map((name) => job.sizes[SIZE_NAMES.indexOf(name)] ?? Number(name));
const measureScript = fileURLToPath(new URL('measure.ts', import.meta.url));
const runKalamos = (request: Request, limit?: number): Measurement =>
  runForJson([process.execPath, ...process.execArgv, measureScript], request, limit);

const temporaryDirectory = await mkdtemp(join(tmpdir(), 'kalamos-bench-'));
const inputDirectories = new Map<Job['inputs'], string>([[undefined, temporaryDirectory]]);

async function prepareInputs({ subject, name, inputs }: ListedJob): Promise<string> {
  if (!inputDirectories.has(inputs)) {
    const directory = await mkdtemp(join(temporaryDirectory, `${name}-`));
    const inputSizes = [...new Set(selectedJobs.filter((job) => job.inputs === inputs).flatMap(getSizes))];
    runKalamos({ subject, job: name, directory, inputSizes }, threads);
    inputDirectories.set(inputs, directory);
  }
  return inputDirectories.get(inputs)!;
}

function measure(job: ListedJob, size: number, directory: string): Outcome {
  const request = { subject: job.subject, job: job.name, size, directory, device };
  const outcome: Outcome = { size, kalamos: runKalamos(request, threads) };
  if (job.peer && !options['no-peers']) {
    outcome.peer = runPeer(job.peer.script, { ...job.peer.request, ...request, repeats: REPEATS }, threads);
  }
  console.error(describeOutcome(job, outcome));
  return outcome;
}

const printRows = (rows: string[][]): void => rows.forEach((row) => console.log(`| ${row.join(' | ')} |`));

console.log(
  `${cpus()[0].model}, cores: ${threads ?? availableParallelism()}, Node ${process.versions.node}, device: ${device ?? 'cpu'}. ` +
    `Our ${options.clock} time, and the peer's as a multiple of it.\n`,
);
printRows(createTableHeader(sizeNames));
for (const job of selectedJobs) {
  try {
    const directory = await prepareInputs(job);
    const outcomes = getSizes(job).map((size) => measure(job, size, directory));
    printRows(createTableRows(job, outcomes, options.clock === 'cpu' ? 'cpuSeconds' : 'wallSeconds'));
  } catch (error) {
    console.error(`${job.name} failed. ${getErrorMessage(error)}`);
    process.exitCode = 1;
  }
}
await rm(temporaryDirectory, { recursive: true });
