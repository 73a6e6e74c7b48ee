import { KalamosError, type JobOptions } from '@kalamos/core';
import { assertArray, describeType, groupIndices } from '@kalamos/core/internal';
import { sum } from '@kalamos/core/statistics';
import { forEachImage } from '../../datasets/for-each-image.js';
import type { ImageSample } from '../../datasets/sample.js';
import { createLabelMatcher } from '../../datasets/label-matching.js';
import { clipBox, sizeOf, type Box, type ImageInput } from '../../images/image.js';
import { MATERIALS, type MaterialName } from '../materials.js';
import { composeInkLayer } from './compose.js';
import type { WindowSource } from './fit-weights.js';
import { samplePageWindow, scalePage, type ScaledPage } from './pages.js';
import { sampleItem } from './sampling.js';
import { createSprite, normalizeSpriteSizes, type Sprite } from './sprites.js';
import { renderOnPaper, renderOnPapyrus } from './surfaces.js';

/** A photograph with a box for every letter in it. With no letters, it is an example of background. */
export interface AnnotatedPage {
  image: ImageInput;
  letters: readonly { box: Box; label?: string }[];
}

/** An annotated photograph, or the crop of one letter. */
export type DetectorSample = AnnotatedPage | ImageSample;

/** The fractions of windows that come from pages without letters, and from annotated pages if there are crops too. */
const BACKGROUND_RATE = 0.12;
const ANNOTATED_PAGE_RATE = 0.5;

const isPage = (sample: DetectorSample): sample is AnnotatedPage => 'letters' in sample;

/** Validates the samples and returns their labels, sorted. */
export function collectLabels(samples: readonly DetectorSample[]): string[] {
  assertArray('samples', samples);
  const labels = samples.flatMap((sample, index) => {
    if (!sample?.image) {
      const expected = 'must be { image, letters } or { image, label }';
      throw new KalamosError('INVALID_INPUT', `samples[${index}] ${expected}; got ${describeType(sample)}.`);
    }
    if (isPage(sample)) assertArray(`samples[${index}].letters`, sample.letters);
    return (isPage(sample) ? sample.letters : [sample]).map((letter, letterIndex) => {
      if (typeof letter?.label === 'string') return letter.label;
      const name = `samples[${index}]${isPage(sample) ? `.letters[${letterIndex}]` : ''}`;
      throw new KalamosError('INVALID_INPUT', `${name}.label must be a string; got ${describeType(letter?.label)}.`);
    });
  });
  if (labels.length === 0) throw new KalamosError('INVALID_INPUT', 'samples must contain at least 1 letter; got 0.');
  return [...new Set(labels)].sort();
}

/** Decodes the samples, and returns a source of windows from the pages and of windows composed from the crops. */
export async function loadWindowSource(
  samples: readonly DetectorSample[],
  labels: readonly string[],
  materialName: MaterialName,
  job: JobOptions,
): Promise<WindowSource> {
  const material = MATERIALS[materialName];
  const render = materialName === 'papyrus' ? renderOnPapyrus : renderOnPaper;
  const matchLabel = createLabelMatcher(labels);
  const getClassIndex = (label?: string): number => labels.indexOf(matchLabel(label!));
  const pages: ScaledPage[] = [];
  const sprites: Sprite[] = [];
  const groups: string[] = [];
  await forEachImage(
    samples.map(({ image }) => image),
    (image, index) => {
      const sample = samples[index];
      if (!isPage(sample)) {
        sprites.push(createSprite(image, getClassIndex(sample.label), material));
        groups.push(sample.group ?? '');
        return;
      }
      const size = sizeOf(image);
      const targets = sample.letters.map(({ box, label }, letterIndex) => {
        if (box && clipBox(box, size)) return { box, classIndex: getClassIndex(label) };
        const problem = `covers no pixel of the ${size.width} × ${size.height} image; got ${JSON.stringify(box)}`;
        throw new KalamosError('INVALID_INPUT', `samples[${index}].letters[${letterIndex}].box ${problem}.`);
      });
      pages.push(scalePage(image, targets, material));
    },
    job,
  );
  const documents = [...groupIndices(groups).values()].map((indices) =>
    normalizeSpriteSizes(indices.map((index) => sprites[index])),
  );
  const annotatedPages = pages.filter(({ targets }) => targets.length > 0);
  const backgrounds = pages.filter(({ targets }) => targets.length === 0);
  return {
    labels,
    fingerprint: [
      materialName,
      sprites.map(({ ink, classIndex }) => [classIndex, sum(ink.data)]),
      pages.map(({ plane, targets }) => [targets, sum(plane.data)]),
      groups,
    ],
    sampleWindow(random) {
      if (backgrounds.length > 0 && random.uniform() < BACKGROUND_RATE) {
        return samplePageWindow(sampleItem(random, backgrounds), material, random);
      }
      if (annotatedPages.length > 0 && (documents.length === 0 || random.uniform() < ANNOTATED_PAGE_RATE)) {
        return samplePageWindow(sampleItem(random, annotatedPages), material, random);
      }
      return render(composeInkLayer(sampleItem(random, documents), material, random), random);
    },
  };
}
