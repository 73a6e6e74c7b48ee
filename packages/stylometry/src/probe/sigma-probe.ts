import { KalamosError, type JobOptions } from '@kalamos/core';
import { JOB_OPTIONS, parseOptions, yieldToEventLoop, type OptionsShape } from '@kalamos/core/internal';
import { mean, runSpearmanTest } from '@kalamos/core/statistics';
import { z } from 'zod';
import { resolveChunkOptions, type ChunkOptions } from '../corpus/chunks.js';
import { createWorkLabel, toWorkArray, type Work } from '../corpus/work.js';
import type { Encoder } from '../encoder/encoder.js';
import { FEATURE_OPTIONS, type FeatureOptions } from '../features/options.js';
import { createEncoderSpace, createFrequencySpace, createReferenceSpace, type ChunkSpace } from './chunk-space.js';
import { hasChunks, type ChunkedWork } from './chunking.js';
import type { WorkVectors } from './divergence.js';
import { parseProbeInput, type ChunkedInput, type ProbeInput } from './input.js';
import { computeMfwPca } from './mfw-pca.js';
import { coversWorks, fitReference, loadGreekProseReference } from './reference.js';
import type { ProbedAnchor, ProbedChunk, ProbedTarget, ProbeResult } from './result.js';
import { computePercentiles, computePublishedStatistics, fitSigmaScale } from './sigma.js';
import { adjustTests, createUntestedVerdict, createVerdict, testWork, type WorkTest } from './work-test.js';

export interface ProbeOptions extends JobOptions {
  /** Compares embeddings. Without it, the probe compares frequencies and downloads nothing. */
  encoder?: Encoder;
  /** Default: the 1,000 most frequent words of the reference, or without one the works' own 50. */
  features?: FeatureOptions;
  /**
   * Works by other authors in the same language, against which frequencies are standardized. Default: bundled statistics
   * of Greek prose if the anchors are Greek and `features` is not set, and otherwise `'none'`, which has less power.
   */
  reference?: readonly Work[] | 'none';
  /** Default: 150 words at a stride of 75. */
  chunks?: ChunkOptions;
  /** The family-wise error rate: the probability of rejecting any genuine target. Default 0.05. */
  level?: number;
}

const PROBE_OPTIONS = z.strictObject({
  ...JOB_OPTIONS,
  encoder: z
    .custom<Encoder>((value) => typeof (value as Encoder | null)?.embed === 'function', 'expected a loaded encoder')
    .optional(),
  features: FEATURE_OPTIONS.optional(),
  reference: z
    .custom<readonly Work[] | 'none'>((value) => value === 'none' || Array.isArray(value), "expected works or 'none'")
    .optional(),
  // `resolveChunkOptions` validates it.
  chunks: z.custom<ChunkOptions>().optional(),
  level: z.number().gt(0).lt(1).default(0.05),
} satisfies OptionsShape<ProbeOptions>);

/** Tests whether each target differs from the anchor works more than they differ from each other. */
export async function sigmaProbe(input: ProbeInput, options?: ProbeOptions): Promise<ProbeResult> {
  const settings = parseOptions('sigmaProbe', PROBE_OPTIONS, options);
  const { level } = settings;
  const chunking = resolveChunkOptions(settings.chunks);
  const chunkedInput = parseProbeInput(input, chunking);
  const { anchors, targets, rejectionRates } = chunkedInput;
  const space = await createChunkSpace(chunkedInput, chunking, settings);

  const works = [...anchors, ...targets.filter(hasChunks)];
  const vectors = getSigmaVectors(space, works);
  const { computeSigma, anchorSigmas, ...scale } = fitSigmaScale(
    vectors.slice(0, anchors.length),
    space.holdsOutAnchors,
  );
  const sigmas = [...anchorSigmas, ...vectors.slice(anchors.length).flatMap(({ chunks }) => chunks.map(computeSigma))];
  const { coordinates, ...pca } = await computeMfwPca(works);
  let row = 0;
  const chunksByWork = new Map(
    works.map((work): [ChunkedWork, ProbedChunk[]] => [
      work,
      work.locations.map((location) => ({ ...location, sigma: sigmas[row], components: coordinates[row++] })),
    ]),
  );

  const total = anchors.length + targets.length;
  const probedAnchors: ProbedAnchor[] = [];
  for (const [index, anchor] of anchors.entries()) {
    probedAnchors.push({
      ...createWorkLabel(anchor.work),
      ...(anchors.length > 1 && { heldOut: holdOutAnchor(space, anchors.toSpliced(index, 1), anchor, chunking) }),
      chunks: chunksByWork.get(anchor)!,
    });
    await yieldToEventLoop(settings, { stage: 'testing', done: index + 1, total });
  }
  const tests: (WorkTest | undefined)[] = [];
  for (const target of targets) {
    tests.push(hasChunks(target) ? testWork(space, anchors, target, chunking) : undefined);
    await yieldToEventLoop(settings, { stage: 'testing', done: anchors.length + tests.length, total });
  }

  const adjustedTests = adjustTests(
    tests.map((test) => test?.calibrated),
    level,
  );
  const probedTargets = targets.map((target, index): ProbedTarget => {
    const [test, chunks] = [adjustedTests[index], chunksByWork.get(target) ?? []];
    const chunkSigmas = chunks.map(({ sigma }) => sigma);
    const { title } = target.work;
    return {
      ...createWorkLabel(target.work),
      ...(test ? createVerdict(test, level) : createUntestedVerdict(target, anchors.length, chunking)),
      ...(chunks.length > 0 && {
        sigma: mean(chunkSigmas),
        published: computePublishedStatistics(chunkSigmas, anchorSigmas),
      }),
      ...(rejectionRates.has(title) && { rejectionRate: rejectionRates.get(title) }),
      features: tests[index]?.features ?? [],
      chunks,
    };
  });
  return {
    kind: 'probe',
    level,
    chunking,
    ...space.description,
    targets: probedTargets,
    anchors: probedAnchors,
    baseline: { chunkCount: anchorSigmas.length, ...scale, percentiles: computePercentiles(anchorSigmas) },
    pca,
    ...testGradient(probedTargets, settings.seed),
    notes: [...chunkedInput.notes, ...space.notes],
  };
}

async function createChunkSpace(
  { anchors, targets }: ChunkedInput,
  chunking: Required<ChunkOptions>,
  { encoder, features, reference, ...job }: ProbeOptions,
): Promise<ChunkSpace> {
  if (encoder) {
    if (features ?? reference) {
      throw new KalamosError('INVALID_OPTION', 'sigmaProbe: features and reference cannot be used with encoder.');
    }
    return createEncoderSpace(encoder, [...anchors, ...targets.filter(hasChunks)], chunking, job);
  }
  const anchorWorks = anchors.map(({ work }) => work);
  if (reference !== undefined && reference !== 'none') {
    return createReferenceSpace(fitReference(toWorkArray(reference, 'reference'), features), chunking);
  }
  if (reference === undefined && features === undefined) {
    const greekProse = await loadGreekProseReference();
    if (coversWorks(greekProse, anchorWorks)) return createReferenceSpace(greekProse, chunking);
  }
  return createFrequencySpace(features ?? {}, chunking);
}

function getSigmaVectors(space: ChunkSpace, works: readonly ChunkedWork[]): WorkVectors[] {
  return space.vectorizeForSigma?.(works) ?? space.vectorize(works).vectors;
}

function holdOutAnchor(
  space: ChunkSpace,
  otherAnchors: readonly ChunkedWork[],
  anchor: ChunkedWork,
  chunking: Required<ChunkOptions>,
): ProbedAnchor['heldOut'] {
  const [anchorVectors, ...otherVectors] = getSigmaVectors(space, [anchor, ...otherAnchors]);
  const { computeSigma, anchorSigmas } = fitSigmaScale(otherVectors, space.holdsOutAnchors);
  const sigmas = anchorVectors.chunks.map(computeSigma);
  const test = testWork(space, otherAnchors, anchor, chunking);
  return {
    sigma: mean(sigmas),
    published: computePublishedStatistics(sigmas, anchorSigmas),
    ...(test && { calibrated: test.calibrated }),
  };
}

function testGradient(targets: readonly ProbedTarget[], seed?: number): Pick<ProbeResult, 'gradient'> {
  const rated = targets.filter(({ rejectionRate, sigma }) => rejectionRate !== undefined && Number.isFinite(sigma));
  if (rated.length < 3) return {};
  const [rates, sigmas] = [rated.map(({ rejectionRate }) => rejectionRate!), rated.map(({ sigma }) => sigma!)];
  const roundedSigmas = sigmas.map((sigma) => Number(sigma.toFixed(2)));
  const published = runSpearmanTest(rates, roundedSigmas, { seed });
  return { gradient: { ...runSpearmanTest(rates, sigmas, { seed }), published } };
}
