export type { HandVectors } from './analysis/hand-vectors.js';
export { plotHandMap, type HandMapOptions } from './analysis/plot-hand-map.js';
export {
  assignFindplaces,
  probeFindplaces,
  type FindplaceProbeOptions,
  type FindplaceProbeResult,
} from './analysis/probe.js';
export { qvec, type QvecOptions, type QvecPair, type QvecResult } from './analysis/qvec.js';
export { readFeatures, type FeatureTableOptions } from './analysis/read-features.js';
export { renderHandReport } from './analysis/report.js';
export {
  studyHands,
  type HandStudy,
  type HandStudyOptions,
  type StudyRow,
  type StudyRowName,
} from './analysis/study.js';
export { handTree, type HandTreeOptions } from './analysis/tree.js';
export type { AttributionStatus } from './attribution/attribute.js';
export type { SkippedGlyph } from './attribution/read-query.js';
export {
  evaluateUnknownHands,
  type UnknownHandCase,
  type UnknownHandScores,
  type UnknownHandTestOptions,
} from './evaluate-unknown-hands.js';
export {
  evaluateAttribution,
  type AttributionCase,
  type AttributionScores,
  type AttributionTestOptions,
} from './evaluate.js';
export { findGlyphs, type FoundGlyph } from './glyphs/find-glyphs.js';
export type { Glyph, GlyphInput, HandGlyph, HandGlyphInput } from './glyphs/glyph.js';
export { readGlyphs, type GlyphTableOptions } from './glyphs/read-glyphs.js';
export { synthesizeHands, type SyntheticHandOptions, type SyntheticHands } from './glyphs/synthetic.js';
export {
  loadHandModel,
  type AttributeOptions,
  type HandAttribution,
  type HandCandidate,
  type HandModel,
} from './model.js';
export type { HandModelName, HandValidation } from './models/fitted-model.js';
export type { LikeSign } from './models/matching/matcher.js';
export { renderAttributionReport } from './report.js';
export { trainHandModel, type HandTrainingOptions } from './train.js';
