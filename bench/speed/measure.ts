// The process in which Kalamos's side of one job runs, or in which its inputs are written. bench/peers/measure.py is its counterpart.
import { getPeakMegabytes, measureTime } from '../harness.js';
import { loadJobs, REPEATS, type Measurement, type Trial } from './job.js';

export type Request = { subject: string; job: string; directory: string } & (
  Pick<Trial, 'size' | 'device'> | { inputSizes: number[] }
);

const request = JSON.parse(process.argv[2]) as Request;
const job = (await loadJobs(request.subject)).find(({ name }) => name === request.job)!;
const measurement: Measurement = { steps: {}, scores: {} };

const time: Trial['time'] = async (step, work, { once } = { once: false }) => {
  for (let runs = 1, spent = 0; ; runs++) {
    const { result, seconds, cpuSeconds } = await measureTime(work);
    const best = (measurement.steps[step] ??= { cpuSeconds, wallSeconds: seconds, peakMegabytes: getPeakMegabytes() });
    best.cpuSeconds = Math.min(best.cpuSeconds, cpuSeconds);
    best.wallSeconds = Math.min(best.wallSeconds, seconds);
    if (runs > 1) spent += cpuSeconds;
    if (once || cpuSeconds >= REPEATS.firstSeconds || spent >= REPEATS.seconds || runs === REPEATS.runs) return result;
  }
};

if ('inputSizes' in request) await job.inputs?.(request.directory, request.inputSizes);
else await job.run({ ...request, time, score: (name, value) => (measurement.scores[name] = value) });
console.log(JSON.stringify(measurement));
