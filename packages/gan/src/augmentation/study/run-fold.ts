import { join } from 'node:path';
import { createEngine, type Engine, type JobOptions } from '@kalamos/core';
import { pathExists, readText, writeAtomically } from '@kalamos/core/internal/files';
import type { CheckpointOptions } from '@kalamos/core/training';
import { trainLetterClassifier, type LetterClassifier } from '@kalamos/vision';
import { predictTopLabels } from '../../datasets/classifier.js';
import { getImages, type LabeledImage } from '../../datasets/labeled-images.js';
import { countLabels } from '../../datasets/labels.js';
import { assertSampler, type Sampler } from '../../generator/sampler.js';
import { trainGenerator } from '../../training/train.js';
import { synthesizeQuotas, type CurationCounts } from '../balancing/synthesize.js';
import { distortCrops, oversampleCrops } from './controls.js';
import { computeDigest, splitFold, type Arm, type FoldSplit, type PreparedStudy } from './design.js';
import { parseRunResult, type AugmentationFold, type RunResult } from './fold.js';

export async function runFold(study: PreparedStudy, fold: number): Promise<AugmentationFold> {
  const { design } = study;
  const split = splitFold(study, fold);
  using runner = new FoldRunner(study, fold, split, study.options.engine ?? (await createEngine()));
  const arms = design.arms.map((arm) => ({ arm, runs: [] as RunResult[] }));
  for (const { arm, runs } of arms) {
    for (let run = 0; run < design.runs; run++) runs.push(await runner.loadOrComputeRun(arm, run));
  }
  const realCounts = countLabels(split.training);
  return {
    design,
    fold,
    counts: design.labels.map((label) => ({
      label,
      real: realCounts.get(label)!,
      added: split.quotas.get(label) ?? 0,
    })),
    test: split.test.map(({ label, group }) => ({ label, group })),
    arms,
  };
}

/** Trains the models of one fold. Its runs share a reference classifier and a generator, each trained at first use. */
class FoldRunner implements Disposable {
  readonly #resources: DisposableStack = new DisposableStack();
  #referenceClassifier?: LetterClassifier;
  #generator?: Sampler;

  constructor(
    private readonly study: PreparedStudy,
    private readonly fold: number,
    private readonly split: FoldSplit,
    private readonly engine: Engine,
  ) {}

  async loadOrComputeRun(arm: Arm, run: number): Promise<RunResult> {
    const path = this.#getCachePath(arm, run, 'json');
    if (path && (await pathExists(path))) return parseRunResult(await readText(path), path);
    const result = await this.#computeRun(arm, run);
    if (path) await writeAtomically(path, JSON.stringify(result));
    return result;
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  async #computeRun(arm: Arm, run: number): Promise<RunResult> {
    const predictTest = (classifier: LetterClassifier): Promise<(string | null)[]> =>
      predictTopLabels(classifier, getImages(this.split.test), { signal: this.study.options.signal });
    if (arm === 'classical' && run === 0)
      return { predictions: await predictTest(await this.#getReferenceClassifier()) };
    const { images, curation } = await this.#createAdditions(arm, run);
    using classifier = await this.#trainClassifier(arm, run, images);
    return { predictions: await predictTest(classifier), curation };
  }

  async #createAdditions(arm: Arm, run: number): Promise<{ images: LabeledImage[]; curation?: CurationCounts[] }> {
    const { training, quotas } = this.split;
    const job = this.#createJob(`${arm} ${run + 1}`, run);
    if (arm === 'baseline') return { images: [] };
    if (arm === 'oversampling') return { images: oversampleCrops(training, quotas, job.seed) };
    if (arm === 'classical') return { images: distortCrops(training, quotas, job.seed) };
    const classifier = await this.#getReferenceClassifier();
    this.#generator ??= await this.#createGenerator(classifier);
    return synthesizeQuotas(this.#generator, quotas, { ...job, training, classifier });
  }

  /**
   * The classical arm's first classifier, which also selects the generator's weights and curates its samples. The
   * baseline classifier has low recall on minority classes, so filtering with it would keep only easy samples.
   */
  async #getReferenceClassifier(): Promise<LetterClassifier> {
    if (this.#referenceClassifier) return this.#referenceClassifier;
    const { images } = await this.#createAdditions('classical', 0);
    return (this.#referenceClassifier = this.#resources.use(await this.#trainClassifier('classical', 0, images)));
  }

  #trainClassifier(arm: Arm, run: number, additions: readonly LabeledImage[]): Promise<LetterClassifier> {
    return trainLetterClassifier([...this.split.training, ...additions], {
      ...this.study.design.classifier,
      ...this.#createJob(`${arm} ${run + 1}`, run),
      validation: 0,
      outOfDomain: false,
      oversample: false, // Oversampling is one of the arms.
      checkpoint: this.#getCheckpoint(arm, run),
    });
  }

  async #createGenerator(classifier: LetterClassifier): Promise<Sampler> {
    const { options, design } = this.study;
    if (typeof options.generator === 'function') {
      const generator = await options.generator(this.split.training, classifier);
      assertSampler('The result of generator()', generator);
      return generator;
    }
    return this.#resources.use(
      await trainGenerator(this.split.training, {
        ...options.generator,
        ...this.#createJob('generator', 0),
        size: design.size,
        color: 'grey',
        classifier,
        checkpoint: this.#getCheckpoint('generator', 0),
      }),
    );
  }

  #createJob(taskName: string, run: number): JobOptions & { engine: Engine; seed: number } {
    const { signal, onProgress } = this.study.options;
    return {
      engine: this.engine,
      signal,
      seed: this.study.design.seed + run,
      onProgress: (progress) =>
        onProgress?.({ ...progress, stage: `fold ${this.fold}, ${taskName}: ${progress.stage}` }),
    };
  }

  #getCheckpoint(task: Arm | 'generator', run: number): CheckpointOptions | undefined {
    const path = this.#getCachePath(task, run, 'checkpoint');
    return path === undefined ? undefined : { path };
  }

  /** The name holds a digest of everything that the content depends on, so no stale file is read or overwritten. */
  #getCachePath(task: Arm | 'generator', run: number, extension: string): string | undefined {
    const { labels, target, starve, folds, size, classifier, seed, data, generator } = this.study.design;
    const directory = this.study.options.folder;
    const usesGenerator = task === 'synthetic' || task === 'generator';
    if (directory === undefined || (usesGenerator && generator === 'custom')) return undefined;
    const digest = computeDigest([
      labels,
      target,
      starve,
      folds,
      size,
      classifier,
      seed,
      data,
      usesGenerator && generator,
    ]);
    return join(directory, `fold-${this.fold}-${task}${task === 'generator' ? '' : `-${run}`}-${digest}.${extension}`);
  }
}
