import { adam, adamW, muon, oneCycle, type FitOptions } from '@kalamos/core/training';
import type { AugmentationName } from '../../datasets/augmentations.js';
import { sizeOf, toPlane, type Image, type Plane, type Size } from '../../images/image.js';
import { createCenteredAffine, resize, warpAffine } from '../../images/resample.js';
import { compactNetwork, ENSEMBLE_MEMBERS } from './compact.js';
import { createLetterTile, TILE_PADDING, TILE_SIZE } from './letter-tile.js';
import { guardCustomNetwork, type LetterNetwork } from './network.js';
import { swindallCnn, swindallResnet } from './swindall.js';

export const LETTER_MODELS = ['ensemble', 'compact', 'cnn', 'resnet'] as const;
export type LetterModelName = (typeof LETTER_MODELS)[number];

/** The networks, preprocessing and training settings of a model. Saved models depend on the first two. */
export interface LetterPreset {
  /** The networks whose logits are averaged. Each has a loss of its own. */
  members: readonly LetterNetwork[];
  inputSize: Size;
  /** Returns the plane that augmentation and the views are sampled from. */
  preprocess: (image: Image) => Plane;
  /** Returns the network input for a preprocessed plane, zoomed out by `zoom`. */
  createView: (plane: Plane, zoom: number) => Plane;
  /** The zoom factors of test-time augmentation, in addition to 1. */
  testTimeZooms: readonly number[];
  augmentation: AugmentationName;
  labelSmoothing: number;
  oversample: boolean;
  getFitOptions: (exampleCount: number) => FitOptions;
}

/** Tiles are sampled from a larger square, so that an affine transform blurs them less. */
const PREPROCESSED_SIDE = 40;
const BATCH_SIZE = 64;
/** Fewer steps leave the network undertrained, so a small dataset gets more epochs. */
const MIN_STEP_COUNT = 150;

const COMPACT_PRESET: LetterPreset = {
  members: [compactNetwork],
  inputSize: TILE_SIZE,
  preprocess: (image) => createLetterTile(image, PREPROCESSED_SIDE).plane,
  createView(plane, zoom) {
    const scale = (zoom * PREPROCESSED_SIDE) / TILE_SIZE.width;
    return warpAffine(
      plane,
      createCenteredAffine([scale, 0, 0, scale], TILE_SIZE, sizeOf(plane)),
      TILE_SIZE,
      TILE_PADDING,
    );
  },
  testTimeZooms: [0.92, 1.08],
  augmentation: 'jitter',
  labelSmoothing: 0.15,
  oversample: true,
  getFitOptions(exampleCount) {
    const filterOptimizer = muon({ learningRate: 0.04, weightDecay: 0.25 });
    const defaultOptimizer = adamW({ learningRate: 5e-3, weightDecay: 0.25 });
    return {
      epochs: Math.max(16, Math.ceil(MIN_STEP_COUNT / Math.ceil(exampleCount / BATCH_SIZE))),
      batchSize: BATCH_SIZE,
      optimizer: ({ shape }) => (shape.length === 4 && shape[2] > 1 ? filterOptimizer : defaultOptimizer),
      schedule: oneCycle({ warmUp: 0.1 }),
    };
  },
};

function createSwindallPreset(network: LetterNetwork, batchSize: number): LetterPreset {
  const inputSize = { width: 70, height: 70 };
  return {
    members: [network],
    inputSize,
    preprocess: (image) => resize(toPlane(image), inputSize),
    createView: (plane) => plane,
    testTimeZooms: [],
    augmentation: 'none',
    labelSmoothing: 0,
    oversample: false,
    getFitOptions: () => ({ epochs: 75, batchSize, optimizer: adam({ learningRate: 1e-3 }) }),
  };
}

const PRESETS: Record<LetterModelName, LetterPreset> = {
  ensemble: { ...COMPACT_PRESET, members: ENSEMBLE_MEMBERS, augmentation: 'wear' },
  compact: COMPACT_PRESET,
  cnn: createSwindallPreset(swindallCnn, 512),
  resnet: createSwindallPreset(swindallResnet, 32),
};

/** Returns the preset of `model`. A custom `network` replaces its members. */
export function getLetterPreset(model: LetterModelName, network?: LetterNetwork): LetterPreset {
  return network ? { ...PRESETS[model], members: [guardCustomNetwork(network)] } : PRESETS[model];
}

/** Returns the network input for an image, without augmentation. */
export function createNetworkInput({ preprocess, createView }: LetterPreset, image: Image): Plane {
  return createView(preprocess(image), 1);
}
