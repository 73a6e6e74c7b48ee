import { parseOptions } from '@kalamos/core/internal';
import { formatPercent, renderReport, type Section } from '@kalamos/core/report';
import { z } from 'zod';
import { sizeOf, type Image, type ImageInput } from '../../images/image.js';
import { loadImage } from '../../images/read-image.js';
import { scaleBox } from '../boxes.js';
import { rankReadings, type DetectedLetter } from '../letter.js';
import { isDoubtful, transcribeLetters, type TranscribedLine } from './transcription.js';

const REPORT_OPTIONS = z.strictObject({ title: z.string().default('Detected letters') });

const MAX_FIGURE_WIDTH = 1400;
const LINE_COLORS = ['#0060ff', '#e00000'];

function drawLine({ letters }: TranscribedLine, lineIndex: number, scale: number): string {
  const color = LINE_COLORS[lineIndex % LINE_COLORS.length];
  const rectangles = letters.map((letter) => {
    const { x, y, width, height } = scaleBox(letter.box, scale);
    const dashes = isDoubtful(letter) ? ' stroke-dasharray="4 3"' : '';
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="none" stroke="${color}" stroke-width="1.5"${dashes}/>`;
  });
  const { x, y, height } = scaleBox(letters[0].box, scale);
  const position = `x="${Math.max(22, x - 4)}" y="${y + height / 2 + 6}" text-anchor="end"`;
  return `${rectangles.join('')}<text ${position} font-size="18" font-family="sans-serif" fill="${color}">${lineIndex + 1}</text>`;
}

/** Encodes a color photograph as a JPEG with the boxes of its letters. */
async function encodeFigure(image: Image, lines: readonly TranscribedLine[]): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  const size = sizeOf(image);
  const scale = Math.min(1, MAX_FIGURE_WIDTH / size.width);
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  const shapes = lines.map((line, index) => drawLine(line, index, scale)).join('');
  return sharp(image.data, { raw: { ...size, channels: 3 } })
    .resize(width, height)
    .composite([{ input: Buffer.from(`<svg width="${width}" height="${height}">${shapes}</svg>`) }])
    .jpeg()
    .toBuffer();
}

function createTextSections(lines: readonly TranscribedLine[]): Section[] {
  const formatReadings = (letter: DetectedLetter): string[] =>
    rankReadings(letter).map(({ label, probability }) => `${label} ${formatPercent(probability)}`);
  const doubtfulRows = lines.flatMap(({ letters }, lineIndex) =>
    letters.flatMap((letter, index) =>
      isDoubtful(letter) ? [[lineIndex + 1, index + 1, formatReadings(letter).join(', ')]] : [],
    ),
  );
  return [
    {
      heading: 'Draft transcription',
      blocks: [{ columns: ['Line', 'Text'], rows: lines.map(({ text }, index) => [index + 1, text]) }],
    },
    { heading: 'Doubtful letters', blocks: [{ columns: ['Line', 'Letter', 'Readings'], rows: doubtfulRows }] },
  ];
}

/** Renders the boxes, the draft transcription and the alternative readings as a self-contained HTML page. */
export async function renderDetectionReport(
  photograph: ImageInput,
  letters: readonly DetectedLetter[],
  options?: { title?: string },
): Promise<string> {
  const { title } = parseOptions('renderDetectionReport', REPORT_OPTIONS, options);
  const lines = transcribeLetters(letters);
  const jpeg = await encodeFigure(await loadImage(photograph, { color: true }), lines);
  const figure = { heading: 'Photograph', blocks: [{ jpeg, caption: 'A dashed box has a doubtful reading.' }] };
  if (lines.length === 0) return renderReport({ title, summary: 'No letters were found.', sections: [figure] });
  return renderReport({
    title,
    summary: `Lines: ${lines.length}. Letters: ${letters.length}. Doubtful readings: ${letters.filter(isDoubtful).length}.`,
    sections: [figure, ...createTextSections(lines)],
  });
}
