import { createEngine, createScalar, type Arrays } from '../engine/index.js';
import { KalamosError } from '../error.js';
import { createSha256, assertInteger, parseOptions } from '../internal/index.js';
import { createNetworkRunner, type RunNetwork } from '../nn/predictor.js';
import { initializeWeights, listParameters, type ModelFunction } from '../nn/weights.js';
import { createRandom } from '../random/index.js';
import { createShuffledBatches, type Batch, type BatchMaker } from './batches.js';
import { readCheckpoint, writeCheckpoint, type EpochRecord, type RunState } from './checkpoint.js';
import { getEmaName, selectEmaWeights } from './ema.js';
import { adam } from './optimizers.js';
import { FIT_OPTIONS, type FitOptions } from './options.js';
import { createTrainingStep, type Loss, type Phase } from './step.js';

/** A loss and its data. */
export interface TrainingTask {
  loss: Loss;
  exampleCount: number;
  batch: BatchMaker;
  /**
   * For a loss that changes between steps, as in a GAN: the names of its active terms at a step, counted from 0. Each
   * distinct phase is compiled once. The first must read every weight, if only through `scope.frozen()`.
   */
  phaseAt?: (step: number) => Phase;
  /** Returns the validation loss after each epoch, counted from 1. The result has the weights of the epoch with the lowest. */
  validate?: (run: RunNetwork, position: { epoch: number }) => Promise<number | Validation>;
  /** Called after each epoch, with the weights if they have the lowest validation loss so far. */
  onEpoch?: (history: readonly EpochRecord[], best?: Arrays) => Promise<void>;
  /** Weights to start from. Any that are missing are initialized as usual. */
  initialWeights?: Arrays;
  /** A JSON value, such as the labels and settings. A checkpoint resumes only with an equal one. */
  fingerprint?: unknown;
}

export interface Validation extends Pick<EpochRecord, 'metrics' | 'isRejected'> {
  loss: number;
}

export interface FitResult {
  weights: Arrays;
  history: EpochRecord[];
  /** The epoch that the weights are from, counted from 1. If every epoch was rejected, it is 0 and there are no weights. */
  epoch: number;
}

/** Trains a network. A run that is interrupted at any point and resumed gives the same weights as an uninterrupted one. */
export async function fit(task: TrainingTask, options: FitOptions): Promise<FitResult> {
  const settings = parseOptions('fit', FIT_OPTIONS, options);
  const { epochs, batchSize, optimizer = adam(), schedule, clipNorm, patience, accumulate, averaging } = settings;
  const { seed = 0, signal, onProgress, checkpoint, engine = await createEngine() } = settings;
  const { phaseAt = () => [] } = task;
  assertInteger('exampleCount', task.exampleCount);
  signal?.throwIfAborted();

  const batches = createShuffledBatches(task.batch, task.exampleCount, batchSize, seed);
  const totalSteps = epochs * batches.countPerEpoch;
  const { inputs: firstBatch } = await batches.get(0);
  const firstLoss: ModelFunction = (scope, batch) => task.loss(scope, batch, phaseAt(0));
  const parameters = listParameters(firstLoss, firstBatch);
  const step = createTrainingStep(task.loss, parameters, { optimizer, clipNorm, accumulate, averaging });

  // These keys and the bytes that are hashed are part of the checkpoint format.
  const fingerprint = checkpoint && {
    seed: computeDigest(seed),
    network: computeDigest(parameters, task.initialWeights),
    'data or settings': computeDigest([task.exampleCount, task.fingerprint], {
      ...firstBatch,
      ...Object.fromEntries(phaseAt(0).map((term) => [term, createScalar(1)])),
    }),
    'epochs or batch size': computeDigest([epochs, batchSize, patience]),
    optimizer: computeDigest([step.settings, schedule?.settings, clipNorm]),
    ...(accumulate > 1 && { accumulate: computeDigest(accumulate) }),
    ...(averaging && { averaging: computeDigest(averaging) }),
  };
  const createInitialRun = (): RunState => {
    const weights = { ...initializeWeights(firstLoss, firstBatch, { seed }), ...task.initialWeights };
    return { step: 0, lossSum: 0, history: [], best: {}, state: { ...weights, ...step.createSlots() } };
  };
  const run = fingerprint ? await readCheckpoint(checkpoint.path, fingerprint, createInitialRun()) : createInitialRun();
  using session = engine.open(run.state);
  run.state = {}; // The session has its own copy.
  const runNetwork = createNetworkRunner(session, selectEmaWeights);

  let lastSave = { step: run.step, time: performance.now() };
  const createDivergenceError = (symptom: string): KalamosError => {
    const note =
      checkpoint && lastSave.step > 0 ? ` The checkpoint of step ${lastSave.step} is kept in ${checkpoint.path}.` : '';
    return new KalamosError(
      'TRAINING_DIVERGED',
      `${symptom} after ${run.step} steps. Check the data for NaN, lower the learning rate or set clipNorm.${note}`,
    );
  };
  const readFiniteState = async (names?: string[]): Promise<Arrays> => {
    const arrays = await session.read(names);
    const nonFiniteName = Object.keys(arrays).find((name) => !isAllFinite(arrays[name].data));
    if (nonFiniteName) throw createDivergenceError(`${nonFiniteName} is no longer finite`);
    return arrays;
  };
  const readWeights = async (): Promise<Arrays> => {
    const stateNames = parameters.map(({ name }) => (averaging && name in step.settings ? getEmaName(name) : name));
    const arrays = await readFiniteState(stateNames);
    return Object.fromEntries(parameters.map(({ name }, index) => [name, arrays[stateNames[index]]]));
  };
  const saveCheckpoint = async (): Promise<void> => {
    if (!fingerprint || lastSave.step === run.step) return;
    await writeCheckpoint(checkpoint.path, fingerprint, { ...run, state: await readFiniteState() });
    lastSave = { step: run.step, time: performance.now() };
  };
  const finishEpoch = async (): Promise<void> => {
    const validation = await task.validate?.(runNetwork, { epoch: run.history.length + 1 });
    const { loss: validationLoss, ...details } = typeof validation === 'object' ? validation : { loss: validation };
    for (const [name, value] of Object.entries({
      loss: validationLoss ?? 0,
      ...(details as Partial<Validation>).metrics,
    })) {
      if (!Number.isFinite(value)) throw createDivergenceError(`The validation ${name} is ${value}`);
    }
    run.history.push({ loss: run.lossSum / task.exampleCount, ...(task.validate && { validationLoss, ...details }) });
    run.lossSum = 0;
    const isBest = task.validate && findBestEpoch(run.history) === run.history.length;
    if (isBest) run.best = await readWeights();
    await task.onEpoch?.(run.history, isBest ? run.best : undefined);
  };

  let prefetched: Promise<Batch> | undefined;
  while (run.step < totalSteps && run.history.length - findBestEpoch(run.history) < (patience ?? Infinity)) {
    if (signal?.aborted) await saveCheckpoint();
    signal?.throwIfAborted();
    const { inputs, size } = await (prefetched ?? batches.get(run.step));
    prefetched = run.step + 1 < totalSteps ? batches.get(run.step + 1) : undefined;
    prefetched?.catch(() => undefined); // A failure is thrown when the batch is awaited, if the run gets that far.

    const rateFactor = schedule?.factor({ step: run.step, totalSteps, losses: run.history.map(getMonitoredLoss) }) ?? 1;
    const outputs = await session.run(
      step.getComputation(run.step + 1, phaseAt(run.step)),
      { ...inputs, ...step.getScalars(run.step + 1, rateFactor) },
      { random: createRandom(seed, 'step', run.step) },
    );
    const [loss] = outputs.loss.data;
    if (!Number.isFinite(loss)) throw createDivergenceError(`The loss is ${loss}`);
    run.step++;
    run.lossSum += loss * size;
    if (run.step % batches.countPerEpoch === 0) await finishEpoch();
    if (performance.now() - lastSave.time >= 1000 * (checkpoint?.everySeconds ?? 60)) await saveCheckpoint();
    const { validationLoss, metrics } = run.history.at(-1) ?? {};
    const validationMetrics = validationLoss === undefined ? {} : { validationLoss, ...metrics };
    onProgress?.({ stage: 'training', done: run.step, total: totalSteps, metrics: { loss, ...validationMetrics } });
  }
  await saveCheckpoint();
  const { history, best } = run;
  return task.validate
    ? { weights: best, history, epoch: findBestEpoch(history) }
    : { weights: await readWeights(), history, epoch: history.length };
}

function getMonitoredLoss({ loss, validationLoss, isRejected }: EpochRecord): number {
  return isRejected ? Infinity : (validationLoss ?? loss);
}

/** The first epoch with the lowest loss, counted from 1; 0 if there is none that was not rejected. */
function findBestEpoch(history: readonly EpochRecord[]): number {
  const losses = history.map(getMonitoredLoss);
  return losses.reduce((best, loss, index) => (loss < (losses[best - 1] ?? Infinity) ? index + 1 : best), 0);
}

function isAllFinite(values: ArrayLike<number>): boolean {
  for (let index = 0; index < values.length; index++) if (!Number.isFinite(values[index])) return false;
  return true;
}

function computeDigest(settings: unknown, arrays: Arrays = {}): string {
  const hash = createSha256().update(JSON.stringify(settings));
  for (const { data } of Object.values(arrays)) hash.update(data);
  return hash.digest('hex');
}
