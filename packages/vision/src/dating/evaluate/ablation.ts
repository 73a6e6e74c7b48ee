import type { JobOptions } from '@kalamos/core';
import { computeMedianYear } from '@kalamos/core/estimates';
import { JOB_OPTIONS, parseOptions } from '@kalamos/core/internal';
import { createRandom } from '@kalamos/core/random';
import { z } from 'zod';
import { forEachImage } from '../../datasets/for-each-image.js';
import type { ImageSample } from '../../datasets/sample.js';
import { RANDOM_ERASING_BOXES, fillBox, sampleBox } from '../../images/random-erasing.js';
import { sizeOf, toImage, toPlane, type Image } from '../../images/image.js';
import type { ImageDater } from '../dater.js';
import { assertDater } from '../estimate.js';
import { groupByPapyrus, toDatedSamples } from '../samples.js';
import { toPrediction, type DatingCase } from './cases.js';
import { scoreCases, type DatingScores } from './scores.js';

const ABLATION_OPTIONS = z.strictObject(JOB_OPTIONS);

/**
 * The patch ablation of Pavlopoulos et al.: scores the images intact, and with one random patch painted white, like a
 * hole, or black, like a blot. The median guess is that of `samples`.
 */
export async function ablateWithPatches(
  dater: ImageDater,
  samples: readonly ImageSample[],
  options?: JobOptions,
): Promise<Record<'intact' | 'white' | 'black', DatingScores>> {
  const { seed = 0, ...job } = parseOptions('ablateWithPatches', ABLATION_OPTIONS, options);
  assertDater(dater);
  const datedSamples = toDatedSamples(samples);
  const guess = computeMedianYear(groupByPapyrus(datedSamples).map(({ date }) => date));
  const casesByVersion: DatingCase[][] = [[], [], []];
  async function dateVersions(image: Image, index: number): Promise<void> {
    const size = sizeOf(image);
    const leftEdge = { x: 0, y: 0, width: Math.ceil(size.width / 10), height: size.height };
    const patch = sampleBox(size, RANDOM_ERASING_BOXES, createRandom(seed, 'patch', index)) ?? leftEdge;
    const patched = [1, 0].map((intensity) => toImage(fillBox(toPlane(image), patch, intensity)));
    const { date, group } = datedSamples[index];
    (await dater.predict([image, ...patched])).forEach((estimate, version) => {
      casesByVersion[version].push({ date, group, guess, ...toPrediction(estimate, dater.model) });
    });
  }
  const images = datedSamples.map(({ image }) => image);
  await forEachImage(images, dateVersions, job);
  const [intact, white, black] = casesByVersion.map(scoreCases);
  return { intact, white, black };
}
