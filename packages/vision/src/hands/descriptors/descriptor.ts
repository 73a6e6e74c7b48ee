import { GRAY_TILE, type Tile } from '../glyphs/tiles.js';
import { computeElasticDistance, createElasticTemplate, type ElasticTemplate } from './elastic-distance.js';
import { computeHog, computeOrientedGradients, ORIENTATION_BINS } from './hog.js';

const STYLE_GRID_SIZE = 3;
export const STYLE_FEATURE_COUNT = 5 + ORIENTATION_BINS * (1 + STYLE_GRID_SIZE ** 2);

/** The lazily computed features of a gray tile. */
export class GlyphDescriptor {
  private static readonly byTile: WeakMap<Tile, GlyphDescriptor> = new WeakMap();
  private cachedTemplate?: ElasticTemplate;
  private cachedStyleFeatures?: Float64Array;
  /** Cross-validation needs each pair in every fold. The keys are weak, so the cache does not retain queries. */
  private readonly distances: WeakMap<GlyphDescriptor, number> = new WeakMap();

  private constructor(private readonly tile: Tile) {}

  /** Returns the same instance for the same tile, so that models fitted to subsets of one dataset share their work. */
  static from(tile: Tile): GlyphDescriptor {
    return GlyphDescriptor.byTile.getOrInsertComputed(tile, () => new GlyphDescriptor(tile));
  }

  getStyleFeatures(): Float64Array {
    return (this.cachedStyleFeatures ??= computeStyleFeatures(this.tile));
  }

  /** The elastic distance to another glyph. */
  getDistance(other: GlyphDescriptor): number {
    return (
      other.distances.get(this) ??
      this.distances.getOrInsertComputed(other, () => computeElasticDistance(this.getTemplate(), other.getTemplate()))
    );
  }

  private getTemplate(): ElasticTemplate {
    return (this.cachedTemplate ??= createElasticTemplate(computeOrientedGradients(this.tile)));
  }
}

/** Log stroke weight, log contour length, log second moments, slant, the orientation histogram, and a 3 × 3 HOG. */
function computeStyleFeatures(tile: Tile): Float64Array {
  const { side, inkValue } = GRAY_TILE;
  let [mass, sumX, sumY, sumXX, sumYY, sumXY] = [1e-6, 0, 0, 0, 0, 0];
  for (let index = 0; index < tile.length; index++) {
    const coverage = tile[index] / inkValue;
    const x = (index % side) / side;
    const y = Math.floor(index / side) / side;
    mass += coverage;
    sumX += coverage * x;
    sumY += coverage * y;
    sumXX += coverage * x * x;
    sumYY += coverage * y * y;
    sumXY += coverage * x * y;
  }
  const varianceX = sumXX / mass - (sumX / mass) ** 2 + 1e-3;
  const varianceY = sumYY / mass - (sumY / mass) ** 2 + 1e-3;
  const slant = (sumXY / mass - (sumX * sumY) / mass ** 2) / varianceY;

  const gradients = computeOrientedGradients(tile);
  const orientations = new Float64Array(ORIENTATION_BINS);
  for (let index = 0; index < gradients.length; index++) orientations[index % ORIENTATION_BINS] += gradients[index];
  const contourLength = orientations.reduce((total, length) => total + length, 1e-6);
  return Float64Array.from([
    ...[mass / contourLength, contourLength, varianceX, varianceY].map(Math.log),
    slant,
    ...orientations.map((length) => Math.sqrt(length / contourLength)),
    ...computeHog(gradients, STYLE_GRID_SIZE),
  ]);
}
