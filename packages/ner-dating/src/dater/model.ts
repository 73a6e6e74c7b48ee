import { createEngine, tf, type EngineOption } from '@kalamos/core/engine';
import { createUndatedResult, estimateDate, type DateDistribution } from '@kalamos/core/estimates';
import { createPredictor, exportOnnx, type Network, type Predictor } from '@kalamos/core/nn';
import { measureOcclusion, rankEvidence } from './evidence.js';
import { FeatureEncoder, type EncodedBatch, type EncoderData } from './feature-encoder.js';
import { computeDateLogits, toDistributions } from './network.js';
import type { TextDateEstimate } from './types.js';

const BATCH_SIZE = 32;

/** One trained model: its feature encoder, its network and its calibration. */
export class DatingModel {
  readonly data: EncoderData;
  readonly encoder: FeatureEncoder;
  readonly #options: EngineOption;
  readonly #network: Network;
  #predictor: Promise<Predictor> | undefined;

  constructor(data: EncoderData, options: EngineOption) {
    const { temperature } = data.model.calibration;
    this.data = data;
    this.encoder = new FeatureEncoder(data);
    this.#options = options;
    this.#network = (scope, { rows }) => ({
      probabilities: tf.softmax(tf.div(computeDateLogits(scope, rows, this.encoder.layout), temperature)),
    });
  }

  async predict({ documents, vectors }: EncodedBatch): Promise<TextDateEstimate[]> {
    const { basis, grid, prior, calibration } = this.data.model;
    const distributions = await this.#runNetwork(vectors);
    let row = 0;
    return documents.map(({ rejection, inTrainingSet, occludedTokens }): TextDateEstimate => {
      if (rejection) {
        const result = createUndatedResult(rejection.status, rejection.reason, { ...grid, probabilities: prior });
        return { ...result, basis, evidence: [], inTrainingSet };
      }
      const full = distributions[row++];
      const evidence = occludedTokens.map((token) =>
        Object.assign(token, measureOcclusion(full, distributions[row++])),
      );
      // The network has already applied the temperature.
      const estimate = estimateDate(full, { ...calibration, temperature: 1 });
      return { status: 'dated', ...estimate, basis, evidence: rankEvidence(evidence), inTrainingSet };
    });
  }

  exportOnnx(path: string): Promise<void> {
    const inputs = { rows: { shape: ['batch', this.encoder.layout.width], dtype: 'int32' } } as const;
    return exportOnnx(path, this.#network, { weights: this.data.model.weights, inputs });
  }

  dispose(): void {
    // If the predictor failed to load, the call that requested it has already rejected.
    this.#predictor?.then((predictor) => predictor.dispose()).catch(() => undefined);
  }

  async #createPredictor(): Promise<Predictor> {
    // The network is too small to gain from threads, and the other cores are needed for feature encoding.
    const engine = this.#options.engine ?? (await createEngine({ threads: 1 }));
    return createPredictor(this.data.model.weights, { engine });
  }

  async #runNetwork(vectors: Int32Array): Promise<DateDistribution[]> {
    if (vectors.length === 0) return [];
    const { width } = this.encoder.layout;
    const predictor = await (this.#predictor ??= this.#createPredictor());
    const rows = { shape: [vectors.length / width, width], data: vectors };
    const { probabilities } = await predictor.run(this.#network, { rows }, { batchSize: BATCH_SIZE });
    return toDistributions(probabilities, this.data.model.grid);
  }
}
