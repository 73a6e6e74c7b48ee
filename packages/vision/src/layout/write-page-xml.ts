import { KalamosError } from '@kalamos/core';
import { assertArray, parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { assertNotInput, writeAtomically } from '@kalamos/core/internal/files';
import { escapeMarkup } from '@kalamos/core/report';
import { z } from 'zod';
import { computeBoundingBox, getCorners, sizeOf, type Point } from '../images/image.js';
import { loadImage } from '../images/read-image.js';
import { getSourcePaths } from '../images/source-paths.js';
import type { LineOutline } from './text-line.js';

export interface PageXmlOptions {
  /** The path of the photograph. */
  image: string;
  /** Default 2013, which Transkribus requires and eScriptorium accepts. OCR-D requires 2019. */
  schemaVersion?: 2013 | 2019;
}

const PAGE_XML_OPTIONS = z.strictObject({
  image: z.string(),
  schemaVersion: z.literal([2013, 2019]).default(2013),
} satisfies OptionsShape<PageXmlOptions>);

/** The schema allows only non-negative integers. */
function formatPoints(points: readonly Point[]): string {
  const toInteger = (value: number): number => Math.max(0, Math.round(value));
  return `points="${points.map(({ x, y }) => `${toInteger(x)},${toInteger(y)}`).join(' ')}"`;
}

function formatLine({ polygon, baseline, text }: LineOutline, index: number): string[] {
  return [
    `      <TextLine id="line${index + 1}" custom="readingOrder {index:${index};}">`,
    `        <Coords ${formatPoints(polygon)}/>`,
    ...(baseline ? [`        <Baseline ${formatPoints(baseline)}/>`] : []),
    ...(text ? [`        <TextEquiv><Unicode>${escapeMarkup(text)}</Unicode></TextEquiv>`] : []),
    '      </TextLine>',
  ];
}

function formatRegion(lines: readonly LineOutline[]): string[] {
  return [
    '    <ReadingOrder><OrderedGroup id="order1"><RegionRefIndexed index="0" regionRef="region1"/></OrderedGroup></ReadingOrder>',
    '    <TextRegion id="region1">',
    `      <Coords ${formatPoints(getCorners(computeBoundingBox(lines.flatMap(({ polygon }) => polygon))))}/>`,
    ...lines.flatMap(formatLine),
    '    </TextRegion>',
  ];
}

/** Writes lines as one text region of a PAGE XML file. */
export async function writePageXml(
  path: string,
  lines: readonly LineOutline[],
  options: PageXmlOptions,
): Promise<void> {
  const { image, schemaVersion } = parseOptions('writePageXml', PAGE_XML_OPTIONS, options);
  assertArray('lines', lines);
  const invalidIndex = lines.findIndex((line) => !Array.isArray(line?.polygon));
  if (invalidIndex >= 0) {
    throw new KalamosError('INVALID_INPUT', `lines[${invalidIndex}] must have a polygon: an array of { x, y }.`);
  }
  await assertNotInput(path, [image, ...getSourcePaths(lines.map(({ polygon }) => polygon))]);
  const { width, height } = sizeOf(await loadImage(image));
  const timestamp = new Date().toISOString();
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/${schemaVersion}-07-15">`,
    `  <Metadata><Creator>Kalamos</Creator><Created>${timestamp}</Created><LastChange>${timestamp}</LastChange></Metadata>`,
    `  <Page imageFilename="${escapeMarkup(image.split(/[\\/]/).at(-1)!)}" imageWidth="${width}" imageHeight="${height}">`,
    ...(lines.length > 0 ? formatRegion(lines) : []),
    '  </Page>',
    '</PcGts>',
  ];
  await writeAtomically(path, `${xml.join('\n')}\n`);
}
