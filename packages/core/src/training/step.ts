import { createZeros } from '../array/index.js';
import { mapValues } from '../internal/index.js';
import { createScalar, type Arrays } from '../engine/arrays.js';
import { gradients, replaceRows, tf, type Computation, type Tensor, type Tensors } from '../engine/index.js';
import { KalamosError } from '../error.js';
import { createScope, ParameterUsage, type Parameter, type Scope } from '../nn/scope.js';
import { getEmaName, getEmaRate, updateEma } from './ema.js';
import { clipByNorm, type Optimizer } from './optimizers.js';

/** The scalar to minimize on one batch. */
export type Loss = (scope: Scope, batch: Tensors, phase: Phase) => Tensor;

/** The names of the loss terms that are active in a step. It is empty for a task without `phaseAt`. */
export type Phase = readonly string[];

/** One optimizer for all weights, or a choice for each. A weight without one is not updated. */
export type OptimizerChoice = Optimizer | ((parameter: Parameter) => Optimizer | undefined);

interface TrainingStep {
  /** Returns `loss`, and updates the weights, the statistics and the optimizers' slots. */
  getComputation(step: number, phase: Phase): Computation;
  /** The slots, as zeros. They are part of the state. */
  createSlots(): Arrays;
  /** The inputs that go with each batch. `step` counts from 1. */
  getScalars(step: number, rateFactor: number): Arrays;
  /** Each weight's optimizer settings. */
  settings: Record<string, Optimizer['settings']>;
}

interface StepSettings {
  optimizer: OptimizerChoice;
  clipNorm?: number;
  accumulate: number;
  averaging?: number;
}

const EMA_RATE_INPUT = 'optimizer:averagingRate';

export function createTrainingStep(
  loss: Loss,
  parameters: readonly Parameter[],
  { optimizer: optimizerChoice, clipNorm, accumulate, averaging }: StepSettings,
): TrainingStep {
  const getKey = (optimizer: Optimizer): string => JSON.stringify(optimizer.settings);
  const trained = parameters.flatMap((parameter) => {
    const optimizer =
      parameter.trainable && (typeof optimizerChoice === 'function' ? optimizerChoice(parameter) : optimizerChoice);
    return optimizer ? [{ ...parameter, optimizer }] : [];
  });
  const optimizers = new Map(trained.map(({ optimizer }) => [getKey(optimizer), optimizer]));
  const getScalarName = (optimizer: Optimizer, scalar: string): string =>
    `optimizer:${[...optimizers.keys()].indexOf(getKey(optimizer))}:${scalar}`;
  const getStateName = (name: string, slot: string): string => (slot === 'weight' ? name : `${slot}:${name}`);

  /** A step that only accumulates gradients, or one that also updates the weights. */
  const createComputation =
    (updatesWeights: boolean, phase: Phase): Computation =>
    (inputs, state) => {
      const usage = new ParameterUsage();
      const value = loss(createScope(state, { training: true, usage }), inputs, phase);
      if (value.rank !== 0) {
        throw new KalamosError('INVALID_INPUT', `The loss has shape [${value.shape.join(', ')}]; expected a scalar.`);
      }
      const used = trained.filter(({ name }) => usage.dense.has(name) || usage.rows.has(name));
      // If only some rows of a table were read, only those rows are differentiated and updated.
      const sparseReads = used.map(({ name }) =>
        usage.dense.has(name) || accumulate > 1 ? undefined : usage.rows.get(name),
      );
      const variables = used.map(({ name }, index) => sparseReads[index]?.rows ?? state[name]);
      const updates = { ...usage.updates };
      const unclipped = gradients(value, variables).map((gradient, index) => {
        if (accumulate === 1) return gradient;
        const sumName = getStateName(used[index].name, 'gradient');
        const sum = tf.add(state[sumName], tf.div(gradient, accumulate));
        updates[sumName] = updatesWeights ? tf.zerosLike(sum) : sum;
        return sum;
      });
      if (!updatesWeights) return { outputs: { loss: value }, updates };

      const clipped = clipNorm ? clipByNorm(unclipped, clipNorm) : unclipped;
      used.forEach(({ name, optimizer }, index) => {
        const indices = sparseReads[index]?.indices;
        const tables = Object.fromEntries(
          ['weight', ...optimizer.slots].map((slot) => [slot, state[getStateName(name, slot)]]),
        );
        const current = mapValues(tables, (tensor) => (indices ? tf.gather(tensor, indices) : tensor));
        const scalars = mapValues(optimizer.scalars(1, 1), (_, scalar) => inputs[getScalarName(optimizer, scalar)]);
        for (const [slot, next] of Object.entries(optimizer.update(current, clipped[index], scalars))) {
          updates[getStateName(name, slot)] = indices ? replaceRows(tables[slot], indices, next) : next;
        }
      });
      for (const { name } of averaging ? trained : []) {
        updates[getEmaName(name)] = updateEma(
          state[getEmaName(name)],
          updates[name] ?? state[name],
          inputs[EMA_RATE_INPUT],
        );
      }
      return { outputs: { loss: value }, updates };
    };
  const computations = new Map<string, Computation>();

  return {
    getComputation(step, phase) {
      const updatesWeights = step % accumulate === 0;
      return computations.getOrInsertComputed(JSON.stringify([updatesWeights, phase]), () =>
        createComputation(updatesWeights, phase),
      );
    },
    settings: Object.fromEntries(trained.map(({ name, optimizer }) => [name, optimizer.settings])),
    createSlots: () =>
      Object.fromEntries(
        trained.flatMap(({ name, shape, optimizer }) => {
          const slots = [...optimizer.slots, ...(accumulate > 1 ? ['gradient'] : [])].map((slot) =>
            getStateName(name, slot),
          );
          return [...slots, ...(averaging ? [getEmaName(name)] : [])].map((slot) => [slot, createZeros(shape)]);
        }),
      ),
    getScalars(step, rateFactor) {
      const update = Math.ceil(step / accumulate);
      const scalars: Arrays = averaging ? { [EMA_RATE_INPUT]: createScalar(getEmaRate(averaging, update)) } : {};
      for (const optimizer of optimizers.values()) {
        for (const [scalar, number] of Object.entries(optimizer.scalars(update, rateFactor))) {
          scalars[getScalarName(optimizer, scalar)] = createScalar(number);
        }
      }
      return scalars;
    },
  };
}
