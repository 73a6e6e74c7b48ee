import type { JobOptions } from '@kalamos/core';
import type { QueryGlyph } from './query.js';

/** [source][hand]: uncalibrated log likelihood ratios of each hand against a random one, from one or more sources. */
export type Evidence = Float64Array[];

/** The dimension of the networks' embeddings, and the maximum dimension of the matcher's. */
export const EMBEDDING_SIZE = 16;

/** What the matcher and the networks have in common. Calibration and evaluation need nothing else. */
export interface HandScorer {
  /** Sorted. Hand ids index this list. */
  hands: readonly string[];
  /** Sorted. Sign ids index this list. */
  signs: readonly string[];
  score(query: readonly QueryGlyph[], job?: JobOptions): Promise<Evidence>;
  /** Returns one row per hand. */
  getEmbeddings(): Promise<number[][]>;
  /** Estimates the embedding of the query's writer. */
  embed(query: readonly QueryGlyph[], job?: JobOptions): Promise<number[]>;
}

/** A held-out tablet of a known hand. */
export interface Trial {
  handId: number;
  evidence: Evidence;
  /** The evidence for the other hands when the true hand is unknown to the model. It has one hand fewer. */
  openSetEvidence: Evidence;
}

export function removeHand(evidence: Evidence, handId: number): Evidence {
  return evidence.map((ratios) => ratios.filter((_, id) => id !== handId));
}
