import type { Job, Measurement, StepCost } from './job.js';

/** One job at one size. */
export interface Outcome {
  size: number;
  kalamos: Measurement;
  peer?: Measurement;
}

export type Clock = 'cpuSeconds' | 'wallSeconds';

const formatSignificant = (value: number, digits: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

const formatDuration = (seconds: number): string =>
  seconds < 1 ? `${formatSignificant(1000 * seconds, 2)} ms` : `${seconds.toFixed(1)} s`;

const joinSides = (cells: (string | undefined)[]): string => cells.filter((cell) => cell !== undefined).join(' / ');

/** Everything that was measured, a line a step. */
export function describeOutcome(job: Job, { size, kalamos, peer }: Outcome): string {
  const formatCost = (cost?: StepCost): string | undefined =>
    cost &&
    `CPU ${formatDuration(cost.cpuSeconds)}, wall ${formatDuration(cost.wallSeconds)}, ${cost.peakMegabytes.toFixed(0)} MB`;
  return [
    ...Object.entries(kalamos.steps).map(([step, cost]) => [step, formatCost(cost), formatCost(peer?.steps[step])]),
    ...Object.entries(kalamos.scores).map(([name, score]) => [
      name,
      score.toPrecision(4),
      peer?.scores[name]?.toPrecision(4),
    ]),
  ]
    .map(([name, ...sides]) => `${job.name}, ${size} ${job.unit}, ${name}: ${joinSides(sides)}`)
    .join('\n');
}

export const createTableHeader = (sizeNames: readonly string[]): string[][] => {
  const names = ['Job', 'Peer', 'Sizes', ...sizeNames, 'Growth', 'Peak MB', 'Quality'];
  return [names, names.map(() => '---')];
};

/** A row a step. Growth is from the last size but one to the last, whose memory and quality are shown. */
export function createTableRows(job: Job, outcomes: Outcome[], clock: Clock): string[][] {
  const [last, previous] = outcomes.toReversed() as [Outcome, Outcome?];
  const quality = Object.entries(last.kalamos.scores).map(
    ([name, score]) => `${name} ${joinSides([score, last.peer?.scores[name]].map((value) => value?.toPrecision(3)))}`,
  );
  return Object.keys(last.kalamos.steps).map((step, index) => [
    `\`${job.name}\` ${step}`,
    last.peer?.steps[step] ? job.peer!.name : 'none',
    index === 0 ? `${outcomes.map(({ size }) => size.toLocaleString('en')).join('; ')} ${job.unit}` : '',
    ...outcomes.map(({ kalamos, peer }) => {
      const [own, other] = [kalamos.steps[step][clock], peer?.steps[step]?.[clock]];
      return other === undefined
        ? formatDuration(own)
        : `${formatDuration(own)}, ${formatSignificant(other / own, 2)}×`;
    }),
    previous ? formatSignificant(last.kalamos.steps[step][clock] / previous.kalamos.steps[step][clock], 2) : '',
    joinSides([last.kalamos, last.peer].map((side) => side?.steps[step]?.peakMegabytes.toFixed(0))),
    index === 0 ? quality.join('; ') : '',
  ]);
}
