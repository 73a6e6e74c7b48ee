import type { DateRange, JobOptions } from '@kalamos/core';
import { formatRange, formatYear } from '@kalamos/core/dates';
import { combineEstimates, plotDateDistributions, type OptionalDateEstimate } from '@kalamos/core/estimates';
import type { Block } from '@kalamos/core/report';
import { loadGenerator } from '@kalamos/gan';
import { loadTextDater, type DaterInput } from '@kalamos/ner-dating';
import { overlaySaliency, segmentLines, type ImageDater, type ImageInput } from '@kalamos/vision';
import { encodeImage } from '@kalamos/vision/images';
import { famousPapyri } from './famous-papyri.js';
import { composePage, generateGlyphs, trainOnSyntheticPages } from './synthetic-page.js';

export interface Papyrus {
  photograph: ImageInput;
  transcription: DaterInput;
  accepted?: DateRange;
}

/** A summary line for each of hand, text and both, and the blocks of a report. */
export interface Findings {
  lines: string[];
  blocks: Block[];
}

type LabeledEstimate = OptionalDateEstimate & { label: string };

function describeEstimate({ label, year, interval, reason }: LabeledEstimate): string {
  return `${label}: ${year === null ? `no date. ${reason?.replace(/\.$/, '')}` : `${formatYear(year)} (90%: ${formatRange(interval)})`}`;
}

/** Dates a papyrus by its hand and by its text, and combines the two distributions. */
export async function dateHandAndText(
  { photograph, transcription, accepted }: Papyrus,
  handDater: ImageDater,
  { onProgress, textModel }: JobOptions & { textModel?: string } = {},
): Promise<Findings> {
  const images = (await segmentLines(photograph)).map(({ image }) => image);
  const hand = await handDater.predictDocument(images, { onProgress });

  using textDater = await loadTextDater(textModel);
  const [text] = await textDater.predict([transcription], { evidence: 5 });

  const estimates: LabeledEstimate[] = [
    { ...hand, label: 'Hand' },
    { ...text, label: 'Text' },
    { ...combineEstimates([hand, text]), label: 'Both' },
  ];

  const { count, mae, medianGuessMae } = handDater.validation.papyrus;
  const notes = [
    `The photograph has ${images.length} lines. The image dater was trained on ${formatRange(hand.trainedOn)}. On ${count} ` +
      `held-out papyri its MAE was ${mae.toFixed(0)} years; the median guess has ${medianGuessMae.toFixed(0)}.`,
  ];
  if (text.evidence.length > 0)
    notes.push(`The most informative words: ${text.evidence.map((word) => word.text).join(', ')}.`);
  const blocks: Block[] = [
    { svg: await plotDateDistributions(estimates.map((estimate) => ({ ...estimate, accepted }))) },
    { list: notes },
  ];
  if (hand.status === 'dated') {
    const longest = images.reduce((best, image) => (image.shape[1] > best.shape[1] ? image : best));
    const jpeg = await encodeImage(await overlaySaliency(longest, await handDater.explain(longest)), 'jpeg');
    blocks.push({ jpeg, caption: 'The longest line. Red and yellow mark the pixels that affect its date most.' });
  }
  return { lines: estimates.map(describeEstimate), blocks };
}

/** Dates a real text that is written out in generated letters. */
export async function dateSyntheticPage(job: JobOptions): Promise<Findings> {
  const [{ title, text, date }] = famousPapyri;
  using generator = await loadGenerator();
  // The dater learns from other letters than those of the page.
  const [pageGlyphs, trainingGlyphs] = [await generateGlyphs(generator, 1), await generateGlyphs(generator, 2)];

  const photograph = composePage(pageGlyphs, text, date.from);
  using handDater = await trainOnSyntheticPages(trainingGlyphs, job);
  const papyrus = { photograph, transcription: { text }, accepted: date };
  const { lines, blocks } = await dateHandAndText(papyrus, handDater, job);

  const caption =
    `Synthetic: generated letters that spell ${title}. Their slant was planted to follow the date, and the dater of ` +
    'the hand was trained on such pages, so its answer says nothing about real handwriting. The text is real.';
  return { lines, blocks: [{ jpeg: await encodeImage(photograph, 'jpeg'), caption }, ...blocks] };
}
