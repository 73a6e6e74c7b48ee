import { KalamosError } from '@kalamos/core';
import { readJsonFile, type ModelRepository } from '@kalamos/core/internal/hub';
import { z } from 'zod';

const size = z.int().positive();

/** The fields of `config.json` that the conversion needs, with the defaults of Python's transformers. */
const configSchema = z.object({
  model_type: z.enum(['bert', 'roberta', 'xlm-roberta', 'camembert']).default('bert'),
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  max_position_embeddings: size,
  type_vocab_size: size.default(2),
  pad_token_id: z.int().nonnegative().nullish(),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_act: z.enum(['gelu', 'gelu_new', 'gelu_fast', 'gelu_pytorch_tanh']).default('gelu'),
  position_embedding_type: z.literal('absolute').nullish(),
  is_decoder: z.literal(false).optional(),
  tokenizer_class: z.string().nullish(),
});

export type EncoderConfig = z.infer<typeof configSchema>;

export async function readConfig(repository: ModelRepository): Promise<EncoderConfig> {
  if (!repository.paths.has('config.json')) {
    throw new KalamosError('INVALID_MODEL_FILE', `${repository.name} has no config.json, so it is not a model.`);
  }
  const json = await readJsonFile(repository, 'config.json');
  const { data, error } = configSchema.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  const key = String(path[0]);
  throw new KalamosError(
    'INVALID_MODEL_FILE',
    `config.json of ${repository.name} does not describe a BERT or RoBERTa encoder: ` +
      `${key} is ${JSON.stringify(json[key])}. ${message}.`,
  );
}

/** RoBERTa's position ids start after the padding id. */
export function getFirstPositionId({ model_type, pad_token_id }: EncoderConfig): number {
  return model_type === 'bert' ? 0 : (pad_token_id ?? 1) + 1;
}
