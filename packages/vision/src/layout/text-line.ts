import {
  computeBoundingBox,
  getCorners,
  toImage,
  toPlane,
  getCropView,
  type Box,
  type Image,
  type Point,
} from '../images/image.js';
import { computeHistogram, findHistogramQuantile } from '../images/intensity.js';
import { warpAffine } from '../images/resample.js';

/** The position of a line of writing in its photograph, in pixels. */
export interface LineOutline {
  box: Box;
  polygon: Point[];
  /** From left to right. */
  baseline?: Point[];
  /** The transcription, if a layout file has one. */
  text?: string;
}

export interface TextLine extends LineOutline {
  /** The deskewed line in grayscale, at the resolution of the photograph. */
  image: Image;
}

/** The angle of the chord of a baseline in radians, whichever end the baseline starts at. */
function computeSkew(baseline: readonly Point[] = []): number {
  if (baseline.length === 0) return 0;
  const [first, last] = [baseline[0], baseline[baseline.length - 1]];
  const [left, right] = first.x > last.x ? [last, first] : [first, last];
  return Math.atan2(right.y - left.y, right.x - left.x);
}

/** Crops the smallest rectangle that contains the polygon and is parallel to the baseline, and deskews it. */
export function cropLine(photograph: Image, outline: LineOutline): TextLine {
  const [height, width] = photograph.shape;
  const angle = computeSkew(outline.baseline);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const clamp = ({ x, y }: Point): Point => ({
    x: Math.min(width, Math.max(0, x)),
    y: Math.min(height, Math.max(0, y)),
  });
  const toDeskewed = ({ x, y }: Point): Point => ({ x: cos * x + sin * y, y: cos * y - sin * x });
  const toPhotograph = ({ x, y }: Point): Point => ({ x: cos * x - sin * y, y: sin * x + cos * y });

  const deskewedBox = computeBoundingBox(outline.polygon.map(clamp).map(toDeskewed));
  const sourceBox = computeBoundingBox(getCorners(deskewedBox).map(toPhotograph));
  const source = toPlane(getCropView(photograph, sourceBox, 'The line'));
  const origin = toPhotograph(deskewedBox);
  const [x, y] = [origin.x - Math.max(0, sourceBox.x), origin.y - Math.max(0, sourceBox.y)];
  const medianIntensity = findHistogramQuantile(computeHistogram(source), 0.5);
  return { ...outline, image: toImage(warpAffine(source, [cos, -sin, x, sin, cos, y], deskewedBox, medianIntensity)) };
}
