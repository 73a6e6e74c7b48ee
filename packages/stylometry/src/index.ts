export { KalamosError } from '@kalamos/core';
export * from './corpus/index.js';
export * from './encoder/index.js';

export type { FeatureContribution } from './features/contributions.js';
export { frequencyTable, type FrequencyTable } from './features/frequency-table.js';
export type { Measure } from './features/measures.js';
export type { FeatureOptions } from './features/options.js';

export { attributeAuthorship, type Attribution, type AttributionOptions } from './attribution/attribute.js';
export {
  crossValidateAttribution,
  type CrossValidation,
  type CrossValidationOptions,
} from './attribution/cross-validate.js';
export type { MethodName, MethodOptions } from './attribution/methods/index.js';
export type { DomainCheck } from './attribution/out-of-domain/checks.js';
export type { Ranking } from './attribution/ranking.js';
export { rollingAttribution, type RollingAttribution, type RollingOptions } from './attribution/rolling.js';

export type { Trials, Verification } from './verification/result.js';
export { verifyAuthorship, verifyCandidates, type VerificationOptions } from './verification/verify.js';

export type { ProbeInput } from './probe/input.js';
export type {
  CalibratedTest,
  ProbedAnchor,
  ProbedChunk,
  ProbedTarget,
  ProbeResult,
  TargetTest,
} from './probe/result.js';
export type { PublishedStatistics } from './probe/sigma.js';
export { sigmaProbe, type ProbeOptions } from './probe/sigma-probe.js';

export { bootstrapConsensus, type Consensus, type ConsensusOptions } from './exploration/consensus.js';
export { distanceTable, type DistanceOptions, type DistanceTable } from './exploration/distances.js';
export { zeta, type Zeta, type ZetaMarker, type ZetaOptions } from './exploration/zeta.js';

export { plotAnalysis, reportAnalysis, type Analysis } from './report.js';
