import { KalamosError } from '@kalamos/core';
import { describeType } from '@kalamos/core/internal';
import { renderReport } from '@kalamos/core/report';
import type { Attribution } from './attribution/attribute.js';
import type { CrossValidation } from './attribution/cross-validate.js';
import { attributionPresenter, crossValidationPresenter, rollingPresenter } from './attribution/report.js';
import type { RollingAttribution } from './attribution/rolling.js';
import type { Consensus } from './exploration/consensus.js';
import type { DistanceTable } from './exploration/distances.js';
import { consensusPresenter, distancesPresenter, zetaPresenter } from './exploration/report.js';
import type { Zeta } from './exploration/zeta.js';
import type { Presenter } from './presentation.js';
import { probePresenter } from './probe/report.js';
import type { ProbeResult } from './probe/result.js';
import { verificationPresenter } from './verification/report.js';
import type { Verification } from './verification/result.js';

/** The result of any analysis, as returned or as parsed from JSON. */
export type Analysis =
  ProbeResult | Attribution | CrossValidation | RollingAttribution | Verification | DistanceTable | Consensus | Zeta;

const PRESENTERS: { [Result in Analysis as Result['kind']]: Presenter<Result> } = {
  probe: probePresenter,
  attribution: attributionPresenter,
  'cross-validation': crossValidationPresenter,
  rolling: rollingPresenter,
  verification: verificationPresenter,
  distances: distancesPresenter,
  consensus: consensusPresenter,
  zeta: zetaPresenter,
};

function getPresenter(result: Analysis | undefined): Presenter<Analysis> {
  if (result && Object.hasOwn(PRESENTERS, result.kind)) return PRESENTERS[result.kind];
  throw new KalamosError(
    'INVALID_INPUT',
    `result must be one analysis, whose kind is one of ${Object.keys(PRESENTERS).join(', ')}; got ${describeType(result)}.`,
  );
}

/** A result's plots as SVG, by name. */
export async function plotAnalysis(result: Analysis): Promise<Record<string, string>> {
  return getPresenter(result).renderPlots(result);
}

/** A result as one self-contained HTML page, with its plots. */
export async function reportAnalysis(result: Analysis): Promise<string> {
  return renderReport(getPresenter(result).createReport(result, await plotAnalysis(result)));
}
