// Estimates the skew and the pitch (line spacing) of the writing from projection profiles.
import { applyGaussianBlur } from '../../images/filters.js';
import { mapPlane, type Plane } from '../../images/image.js';
import { resize } from '../../images/resample.js';

/** The image is averaged into vertical strips of this width, which are shifted against each other to test a slope. */
const STRIP_WIDTH = 12;
const MAX_SKEW_DEGREES = 30;
const MIN_PITCH = 7;

export interface LineGeometry {
  /** In radians; positive if the lines descend to the right. */
  skew: number;
  /** The distance between consecutive lines, in pixels. */
  pitch: number;
}

/** Sums the strips `start` … `end − 1` along a slope. */
function computeProjectionProfile(
  { shape: [height, stripCount], data }: Plane,
  slope: number,
  start: number,
  end: number,
): Float64Array {
  const profile = new Float64Array(height + Math.ceil(Math.abs(slope) * STRIP_WIDTH * (end - start)) + 1);
  for (let strip = start; strip < end; strip++) {
    const shift = Math.round(slope * STRIP_WIDTH * ((slope > 0 ? end : start) - strip));
    for (let y = 0; y < height; y++) profile[y + shift] += data[y * stripCount + strip];
  }
  return profile;
}

/** Returns the profiles of half-overlapping blocks of strips, so that lines need be straight and aligned only locally. */
function computeBlockProfiles(strips: Plane, slope: number, stripsPerBlock: number): Float64Array[] {
  const stripCount = strips.shape[1];
  return Array.from({ length: Math.ceil((2 * stripCount) / stripsPerBlock) }, (_, block) => {
    const start = (block * stripsPerBlock) / 2;
    return computeProjectionProfile(strips, slope, start, Math.min(stripCount, start + stripsPerBlock));
  });
}

function sumAutocorrelations(profiles: Float64Array[], lag: number): number {
  let sum = 0;
  for (const profile of profiles) for (let y = lag; y < profile.length; y++) sum += profile[y] * profile[y - lag];
  return sum;
}

/** Returns the lag of the first autocorrelation peak whose prominence is close to the largest. */
function estimatePitch(profiles: Float64Array[], height: number): number {
  const correlations = Array.from({ length: Math.ceil(height / 2) }, (_, lag) => sumAutocorrelations(profiles, lag));
  const prominences = correlations.map((value, lag) => {
    if (lag < MIN_PITCH || !(value >= correlations[lag - 1] && value > correlations[lag + 1])) return 0;
    return value - Math.min(...correlations.slice(Math.floor(lag * 0.35), lag));
  });
  const maxProminence = Math.max(...prominences);
  if (maxProminence > 0.2 * correlations[0])
    return prominences.findIndex((prominence) => prominence > 0.6 * maxProminence);
  // A single line has no period. Its autocorrelation first crosses zero at about a quarter of a usual pitch.
  const zeroCrossing = correlations.findIndex((value) => value <= 0);
  return Math.max(MIN_PITCH, 4 * (zeroCrossing < 0 ? correlations.length : zeroCrossing));
}

/** The skew is the angle that maximizes the energy of the projection profiles. */
export function estimateLineGeometry(edges: Plane): LineGeometry {
  const [height, width] = edges.shape;
  const averaged = resize(edges, { width: Math.ceil(width / STRIP_WIDTH), height });
  const trend = applyGaussianBlur(averaged, 0, 30).data;
  const strips = mapPlane(applyGaussianBlur(averaged, 0, 2), (value, index) => value - trend[index]);
  let [maxEnergy, skew] = [0, 0];
  for (let degrees = -MAX_SKEW_DEGREES; degrees <= MAX_SKEW_DEGREES; degrees += 0.5) {
    const radians = (degrees * Math.PI) / 180;
    const energy = sumAutocorrelations(computeBlockProfiles(strips, Math.tan(radians), 32), 0);
    if (energy > maxEnergy) [maxEnergy, skew] = [energy, radians];
  }
  return { skew, pitch: estimatePitch(computeBlockProfiles(strips, Math.tan(skew), 16), height) * Math.cos(skew) };
}
