export const MATERIAL_NAMES = ['papyrus', 'drawing'] as const;

/** `'papyrus'`: photographs of ink, with letters of one size. `'drawing'`: line drawings, with signs of mixed sizes. */
export type MaterialName = (typeof MATERIAL_NAMES)[number];

export interface Material {
  /** The letter height, in pixels, at which the network is trained and run. */
  letterHeight: number;
  /** Whether one image has letters of several sizes. Each is then detected at its own level of an image pyramid. */
  hasMixedSizes: boolean;
  /** The default minimum score of a detection, chosen on validation images. */
  threshold: number;
}

export const MATERIALS: Readonly<Record<MaterialName, Material>> = {
  papyrus: { letterHeight: 17, hasMixedSizes: false, threshold: 0.35 },
  // Syllabic signs are about half as wide as high, and have finer detail.
  drawing: { letterHeight: 28, hasMixedSizes: true, threshold: 0.5 },
};
