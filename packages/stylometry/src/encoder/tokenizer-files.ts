import { KalamosError } from '@kalamos/core';
import { readJsonFile, type ModelRepository } from '@kalamos/core/internal/hub';
import type { EncoderConfig } from './config.js';

type Json = Record<string, unknown>;

/** The tokenizer classes of Python's transformers that use `tokenizer.json` exactly as it is. */
const GENERIC_CLASSES: unknown[] = ['PreTrainedTokenizerFast', 'TokenizersBackend'];

const BERT_SPECIAL_TOKENS = { cls: '[CLS]', sep: '[SEP]', unk: '[UNK]', pad: '[PAD]', mask: '[MASK]' };
const ROBERTA_SPECIAL_TOKENS = { cls: '<s>', sep: '</s>', unk: '<unk>', pad: '<pad>', mask: '<mask>' };

/** The content of a `tokenizer.json` that gives the same ids as Python's `AutoTokenizer` for this repository. */
export async function readTokenizerJson(repository: ModelRepository, config: EncoderConfig): Promise<Json> {
  const { paths } = repository;
  const settings = paths.has('tokenizer_config.json') ? await readJsonFile(repository, 'tokenizer_config.json') : {};
  const tokenizer = paths.has('tokenizer.json')
    ? await readJsonFile(repository, 'tokenizer.json')
    : await buildFromVocabulary(repository, settings);
  if (paths.has('tokenizer.json') && GENERIC_CLASSES.includes(settings.tokenizer_class ?? config.tokenizer_class)) {
    return tokenizer;
  }

  // The model-specific classes take these settings from tokenizer_config.json or their defaults, never tokenizer.json.
  const { normalizer, pre_tokenizer } = tokenizer as Record<string, Json | null>;
  if (normalizer?.type === 'BertNormalizer') {
    normalizer.lowercase = settings.do_lower_case ?? true;
    normalizer.strip_accents = settings.strip_accents ?? null;
    normalizer.handle_chinese_chars = settings.tokenize_chinese_chars ?? true;
  }
  if (pre_tokenizer?.type === 'ByteLevel') pre_tokenizer.add_prefix_space = settings.add_prefix_space ?? false;
  return tokenizer;
}

/** A WordPiece tokenizer from `vocab.txt`, or a byte-level BPE tokenizer from `vocab.json` and `merges.txt`. */
async function buildFromVocabulary(repository: ModelRepository, settings: Json): Promise<Json> {
  const { name, paths } = repository;
  const readLines = async (path: string): Promise<string[]> =>
    new TextDecoder()
      .decode(await repository.readFile(path))
      .trimEnd()
      .split(/\r?\n/);

  if (paths.has('vocab.txt')) {
    const vocab = Object.fromEntries((await readLines('vocab.txt')).map((token, id) => [token, id]));
    const { unk_token, added_tokens, cls, sep } = resolveSpecialTokens(BERT_SPECIAL_TOKENS, vocab, settings);
    return {
      added_tokens,
      normalizer: { type: 'BertNormalizer', clean_text: true },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls, sep },
      decoder: null,
      model: { type: 'WordPiece', unk_token, continuing_subword_prefix: '##', max_input_chars_per_word: 100, vocab },
    };
  }
  if (paths.has('vocab.json') && paths.has('merges.txt')) {
    const vocab = await readJsonFile(repository, 'vocab.json');
    const merges = (await readLines('merges.txt')).filter((line) => !line.startsWith('#version'));
    const { added_tokens, cls, sep } = resolveSpecialTokens(ROBERTA_SPECIAL_TOKENS, vocab, settings);
    return {
      added_tokens,
      normalizer: null,
      pre_tokenizer: { type: 'ByteLevel' },
      post_processor: { type: 'RobertaProcessing', cls, sep },
      decoder: null,
      model: { type: 'BPE', vocab, merges },
    };
  }
  throw new KalamosError(
    'INVALID_MODEL_FILE',
    `${name} has no tokenizer.json, vocab.txt, or vocab.json and merges.txt.`,
  );
}

/** Applies the `*_token` and `added_tokens_decoder` settings. `cls` and `sep` are [token, id]. */
function resolveSpecialTokens(
  defaults: typeof BERT_SPECIAL_TOKENS,
  vocab: Json,
  settings: Json,
): { unk_token: string; added_tokens: Json[]; cls: unknown[]; sep: unknown[] } {
  const tokens = Object.entries(defaults).map(([role, defaultToken]) => {
    const token = (settings[`${role}_token`] ?? defaultToken) as string | { content: string };
    return typeof token === 'string' ? token : token.content;
  });
  const addedTokens = new Map<unknown, Json>();
  for (const content of tokens.filter((token) => Object.hasOwn(vocab, token))) {
    addedTokens.set(content, { id: vocab[content], content, special: true, normalized: false });
  }
  for (const [id, token] of Object.entries((settings.added_tokens_decoder ?? {}) as Record<string, Json>)) {
    addedTokens.set(token.content, { ...token, id: Number(id) });
  }
  const [cls, sep, unk_token] = tokens;
  return { unk_token, added_tokens: [...addedTokens.values()], cls: [cls, vocab[cls]], sep: [sep, vocab[sep]] };
}
