import { KalamosError } from '@kalamos/core';
import { parseOptions } from '@kalamos/core/internal';
import { z } from 'zod';
import type { ImageInput } from '../images/image.js';
import { readImage } from '../images/read-image.js';
import { segmentLines } from '../layout/segmentation/segment-lines.js';
import type { LineOutline, TextLine } from '../layout/text-line.js';
import { PREDICT_OPTIONS } from '../letters/classifier.js';
import type { PredictOptions } from '../letters/predict.js';
import type { ImageDater } from './dater.js';
import { assertDater, type ImageDateEstimate } from './estimate.js';
import { renderPhotographReport } from './photograph-report.js';

export interface PhotographOptions extends PredictOptions {
  /** The lines, as `readLines` returns them. Default: those that `segmentLines` finds. */
  lines?: readonly TextLine[];
  /** The title of the report. Default: the photograph's file name. */
  title?: string;
}

export interface DatedPhotograph {
  /** The estimate from all lines together. */
  estimate: ImageDateEstimate;
  /** If the photograph gets no date, each line has that same result. */
  lines: (LineOutline & { estimate: ImageDateEstimate })[];
  /** A self-contained page: the date or the reason that there is none, the outlines, and the saliency of each line. */
  html: string;
}

const isTextLine = (line: Partial<TextLine> | null): boolean => Boolean(line?.image && line.polygon);

const PHOTOGRAPH_OPTIONS = PREDICT_OPTIONS.extend({
  lines: z
    .custom<readonly TextLine[]>(
      (lines) => Array.isArray(lines) && lines.every(isTextLine),
      'expected the awaited result of readLines or segmentLines',
    )
    .optional(),
  title: z.string().optional(),
});

/** Segments a photograph into lines, dates them separately and together, and renders a report. */
export async function datePhotograph(
  input: ImageInput,
  dater: ImageDater,
  options?: PhotographOptions,
): Promise<DatedPhotograph> {
  const parsed = parseOptions('datePhotograph', PHOTOGRAPH_OPTIONS, options);
  const {
    title = typeof input === 'string' ? input.replace(/^.*[\\/]/, '') : 'Photograph',
    signal,
    onProgress,
  } = parsed;
  assertDater(dater);
  if (dater.input !== 'lines') {
    throw new KalamosError('INVALID_INPUT', `dater.input is '${dater.input}'; a photograph needs a dater of 'lines'.`);
  }
  const photograph = await readImage(input, { color: true });
  const textLines = parsed.lines ?? (await segmentLines(photograph));
  const images = textLines.map(({ image }) => image);
  const estimate = await dater.predictDocument(images, { signal });
  // One line can pass a check that all lines together fail, and must not then get a date.
  const lineEstimates =
    estimate.status === 'dated' ? await dater.predict(images, { signal }) : images.map(() => estimate);
  const lines = textLines.map((line, index) => ({ ...line, estimate: lineEstimates[index] }));
  return {
    estimate,
    lines: lines.map(({ box, polygon, baseline, text, estimate }) => ({ box, polygon, baseline, text, estimate })),
    html: await renderPhotographReport({ photograph, lines, estimate }, dater, { title, signal, onProgress }),
  };
}
