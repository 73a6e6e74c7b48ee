import { sum } from '@kalamos/core/statistics';

/** P(c | a, b) for class indices a, b and c, at index (a · n + b) · n + c, where n is the number of classes. */
export type Trigrams = Float32Array;

/** The name of the trigram table among a model file's tensors. */
export const TRIGRAM_TENSOR = 'language/trigrams';

/** The pseudo-count with which each context backs off to the next shorter one. */
const BACKOFF_COUNT = 24;

/** Tempers the language model. Missed and spurious letters break its contexts, and a text may differ from its corpus. */
const LANGUAGE_EXPONENT = 0.5;

/** Estimates a trigram model from a sequence of class indices, with Dirichlet smoothing toward bigrams and unigrams. */
export function fitTrigrams(sequence: readonly number[], classCount: number): Trigrams {
  let probabilities = new Float32Array(classCount).fill(1 / classCount);
  for (const order of [1, 2, 3]) {
    const counts = new Float32Array(classCount ** order);
    for (let position = 0, key = 0; position < sequence.length; position++) {
      key = (key * classCount + sequence[position]) % counts.length;
      if (position >= order - 1) counts[key]++;
    }
    const lowerOrder = probabilities;
    probabilities = counts.map((count, key) => {
      const contextStart = key - (key % classCount);
      const contextCount = sum(counts.subarray(contextStart, contextStart + classCount));
      return (count + BACKOFF_COUNT * lowerOrder[key % lowerOrder.length]) / (contextCount + BACKOFF_COUNT);
    });
  }
  return probabilities;
}

function normalize(values: Float64Array): Float64Array {
  const total = sum(values);
  return values.map((value) => value / total);
}

/**
 * Returns a function from the class probabilities of consecutive letters to their posterior marginals under the tempered
 * trigram model. It is the forward–backward algorithm on states (previous class, class), with a uniform initial state.
 */
export function createRescorer(trigrams: Trigrams, classCount: number): (emissions: Float64Array[]) => Float64Array[] {
  const transitions = trigrams.map((probability) => probability ** LANGUAGE_EXPONENT);
  const stateCount = classCount ** 2;
  // The transition `key` leads from the state ⌊key / n⌋ to the state key mod n², and emits the class key mod n.
  const propagate = (message: Float64Array, emission: Float64Array, isForward: boolean): Float64Array => {
    const result = new Float64Array(stateCount);
    for (let source = 0, key = 0; source < stateCount; source++) {
      for (let classIndex = 0, target = key % stateCount; classIndex < classCount; classIndex++, target++) {
        const weight = transitions[key++] * emission[classIndex];
        if (isForward) result[target] += weight * message[source];
        else result[source] += weight * message[target];
      }
    }
    return normalize(result);
  };
  return (emissions) => {
    const uniform = new Float64Array(stateCount).fill(1);
    const forward: Float64Array[] = [];
    for (const emission of emissions) forward.push(propagate(forward.at(-1) ?? uniform, emission, true));
    const marginals: Float64Array[] = [];
    let backward: Float64Array = uniform;
    for (let position = emissions.length - 1; position >= 0; position--) {
      const marginal = new Float64Array(classCount);
      for (let state = 0; state < stateCount; state++)
        marginal[state % classCount] += forward[position][state] * backward[state];
      marginals.push(normalize(marginal));
      backward = propagate(backward, emissions[position], false);
    }
    return marginals.reverse();
  };
}
