/** The sizes of a generator and its discriminator. */
export interface Architecture {
  /** The side of the square images, in pixels. */
  size: number;
  channelCount: 1 | 3;
  classCount: number;
  /** The length of a latent z and of a style w. */
  latentSize: number;
  mappingDepth: number;
  /** The channels of the blocks at resolutions 4, 8, 16 and so on. Below `size`, each position outputs a patch. */
  generatorChannels: number[];
  /** The discriminator's channels at the same resolutions. */
  discriminatorChannels: number[];
  /** Equalized learning rate (Karras et al. 2018): weights are stored at unit scale and scaled at run time. */
  equalized: boolean;
  /** The heads of the attention layer that follows each network's first block; 0 for no attention. */
  attentionHeads: number;
}

export const IMAGE_SIZES = [32, 64, 128] as const;
export const BASE_RESOLUTION = 4;

export function listResolutions({ generatorChannels }: Architecture): number[] {
  return generatorChannels.map((_, level) => BASE_RESOLUTION * 2 ** level);
}

/**
 * The side of the pixel patch that corresponds to one position of the last block. At 2, the networks omit the block
 * that would take over half of their time.
 */
export function getPatchSize(architecture: Architecture): number {
  return architecture.size / listResolutions(architecture).at(-1)!;
}

/** One style for each convolution (one in the first block, two in every other), and one for the last output layer. */
export function countStyleLayers({ generatorChannels }: Architecture): number {
  return 2 * generatorChannels.length;
}

/** The noise values of one image: one for each position of each convolution. */
export function getNoiseSize(architecture: Architecture): number {
  return listResolutions(architecture).reduce((sum, side, level) => sum + (level === 0 ? 1 : 2) * side ** 2, 0);
}
