import { parseOptions } from '@kalamos/core/internal';
import { colors, computeLabelMargin, renderPlot } from '@kalamos/core/plots';
import { renderReport, type Section } from '@kalamos/core/report';
import type { Image } from '@kalamos/vision';
import { encodeImage } from '@kalamos/vision/images';
import { z } from 'zod';
import { assertResultOf } from '../reporting/assert-result.js';
import { formatPercentage, formatPercentageInterval } from '../reporting/percentages.js';
import type { GeneratorQuality, DistributionMetrics, NeighborDistances } from './measure-generator.js';

const REPORT_OPTIONS = z.strictObject({
  title: z.string().default('Generator quality'),
  sheet: z.custom<Image>().optional(),
});

function plotClassRecalls({ letters }: GeneratorQuality): Promise<string> {
  const dots = letters.flatMap(({ label, samples, heldOut }) => [
    ...(heldOut === null ? [] : [{ label, set: 'Held-out crops', percentage: 100 * heldOut }]),
    { label, set: 'Samples', percentage: 100 * samples },
  ]);
  return renderPlot((Plot) => ({
    title: 'Classified as the intended letter',
    height: 60 + 18 * letters.length,
    marginTop: 8,
    marginLeft: computeLabelMargin(letters.map(({ label }) => label)),
    x: { label: '%', domain: [0, 100], grid: true },
    y: { label: null, domain: letters.map(({ label }) => label), grid: true, tickSize: 0 },
    color: { legend: true, domain: ['Samples', 'Held-out crops'], range: [colors.accent, colors.primary] },
    marks: [Plot.dot(dots, { x: 'percentage', y: 'label', fill: 'set', r: 4.5, fillOpacity: 0.85 })],
  }));
}

/** An HTML page of the result of `measureGenerator`. `sheet` is an image of samples to show first. */
export async function renderQualityReport(
  quality: GeneratorQuality,
  options?: { title?: string; sheet?: Image },
): Promise<string> {
  const { title, sheet } = parseOptions('renderQualityReport', REPORT_OPTIONS, options);
  assertResultOf('measureGenerator', 'readAsIntended', quality);
  const { readAsIntended, letters, nearest, copies, counts } = quality;
  const formatMetrics = ({ kid, fid, precision, recall }: DistributionMetrics): string[] => [
    kid.toFixed(4),
    fid.toFixed(2),
    precision.toFixed(3),
    recall.toFixed(3),
  ];
  const formatDistances = ({ samples, heldOut, nearer }: NeighborDistances): string[] =>
    [samples, heldOut, nearer].map((value) => value.toFixed(3));
  const sheetSections: Section[] = sheet
    ? [{ heading: 'Samples', blocks: [{ png: await encodeImage(sheet, 'png') }] }]
    : [];
  return renderReport({
    title,
    summary:
      `Classified as the intended letter, in per cent with 95% intervals: ${formatPercentageInterval(readAsIntended.samples)} of ` +
      `the unfiltered samples, and ${formatPercentageInterval(readAsIntended.heldOut)} of held-out real crops.`,
    sections: [
      ...sheetSections,
      {
        heading: 'Fidelity and diversity',
        blocks: [
          `Against ${counts.compared} held-out crops, on the classifier's features. Lower KID and FID are better. ` +
            'Precision is the fraction of a set within the real manifold, and recall the fraction of the real crops within its manifold. ' +
            'Training crops show the scores of an ideal generator.',
          {
            columns: ['Set', 'KID', 'FID', 'Precision', 'Recall'],
            rows: [
              ['Samples', ...formatMetrics(quality.samples)],
              ['Training crops', ...formatMetrics(quality.training)],
            ],
          },
        ],
      },
      {
        heading: 'Memorization',
        blocks: [
          `The median distance to the nearest of ${counts.training} training crops. If samples are no nearer than ` +
            'unseen real crops, the last column is 0.5 or less.',
          {
            columns: ['Measured on', 'Samples', 'Held-out crops', 'Probability that a sample is nearer'],
            rows: [
              ['Features', ...formatDistances(nearest.features)],
              ['Pixels', ...formatDistances(nearest.pixels)],
            ],
          },
          `${formatPercentage(copies.samples)}% of the samples and ${formatPercentage(copies.heldOut)}% of the held-out crops count as copies.`,
        ],
      },
      {
        heading: 'Class accuracy',
        blocks: [
          { svg: await plotClassRecalls(quality) },
          {
            columns: ['Letter', `Of ${counts.samplesPerClass} samples, %`, 'Of held-out crops, %', 'Held-out crops'],
            rows: letters.map(({ label, samples, heldOut, heldOutCount }) => [
              label,
              formatPercentage(samples),
              formatPercentage(heldOut),
              heldOutCount,
            ]),
          },
        ],
      },
    ],
  });
}
