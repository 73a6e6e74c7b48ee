import { getErrorMessage, KalamosError, type Engine } from '@kalamos/core';
import { openOnnxModel } from '@kalamos/core/internal/engine';

export interface EncoderModel {
  /** For each sequence of token ids, the sum of its last hidden states. Padding is masked and excluded. */
  sumHiddenStates(sequences: readonly number[][]): Promise<Float64Array[]>;
  dispose(): Promise<void>;
}

/** The value of each input at a token. Only exported models have `token_type_ids`. */
const INPUT_VALUES: Partial<Record<string, (tokenId: number) => number>> = {
  input_ids: (tokenId) => tokenId,
  attention_mask: () => 1,
  token_type_ids: () => 0,
};

export async function loadEncoderModel(
  onnxPath: string,
  vocabularySize: number,
  engine: Engine,
): Promise<EncoderModel> {
  const model = await openOnnxModel(engine, onnxPath).catch((cause: unknown) => {
    if (cause instanceof KalamosError) throw cause;
    const message = `Cannot load ${onnxPath} on ${engine.device} (${getErrorMessage(cause).trim()}). Delete it to convert the model again.`;
    throw new KalamosError('INVALID_MODEL_FILE', message, { cause });
  });

  /** [sequences, length], padded with zeros on the right. */
  function createInput(
    name: string,
    sequences: readonly number[][],
    length: number,
  ): { shape: number[]; data: BigInt64Array } {
    const getValue = INPUT_VALUES[name];
    if (!getValue) throw new KalamosError('INVALID_MODEL_FILE', `${onnxPath} has the unknown input ${name}.`);
    const data = new BigInt64Array(sequences.length * length);
    sequences.forEach((ids, row) => ids.forEach((id, column) => (data[row * length + column] = BigInt(getValue(id)))));
    return { shape: [sequences.length, length], data };
  }

  return {
    async sumHiddenStates(sequences) {
      if (sequences.some((ids) => ids.some((id) => !(id < vocabularySize)))) {
        throw new KalamosError(
          'INVALID_MODEL_FILE',
          `The tokenizer gives ids beyond the model's vocab_size of ${vocabularySize}; it may be another model's.`,
        );
      }
      const length = Math.max(...sequences.map((ids) => ids.length));
      const outputs = await model.run(
        Object.fromEntries(model.inputNames.map((name) => [name, createInput(name, sequences, length)])),
      );
      if (!outputs.last_hidden_state) {
        const message = `${onnxPath} has the outputs ${Object.keys(outputs).join(', ')}; expected last_hidden_state.`;
        throw new KalamosError('INVALID_MODEL_FILE', message);
      }
      const states = outputs.last_hidden_state.data as Float32Array; // [batch, length, hiddenSize]
      const hiddenSize = outputs.last_hidden_state.shape[2];
      return sequences.map((ids, row) => {
        const sums = new Float64Array(hiddenSize);
        for (let token = row * length; token < row * length + ids.length; token++) {
          for (let column = 0; column < hiddenSize; column++) sums[column] += states[token * hiddenSize + column];
        }
        return sums;
      });
    },
    dispose: () => model.release(),
  };
}
