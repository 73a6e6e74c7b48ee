import { disableOnnxTelemetry } from '@kalamos/core/internal';

export interface Tokenizer {
  /** Whether text is lowercased and stripped of accents first. */
  stripsAccents: boolean;
  /** Token ids, with the special tokens at both ends. */
  encode(text: string): number[];
  unknownId?: number;
}

/** Common words with every kind of accent and breathing. */
const ACCENTED_SAMPLE = 'καὶ ὁ λόγος ἦν πρὸς τὸν θεόν ἐν ᾧ ἡμεῖς οὐκ ἔχομεν τῇ αὐτῶν ψυχῇ ὑπὲρ ἁπάντων ἅ ὅτι ὥστε ἵνα';

/** Koine-Greek-BERT's preprocessing: ASCII apostrophes, no combining marks, lower case. */
function stripAccents(text: string): string {
  return text
    .replace(/[\u02bc\u2019\u02b9\u1fbd\u1fbe\u1fbf]/g, "'")
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .toLowerCase();
}

/** With `'auto'`, accents are stripped if that gives fewer unknown tokens on a sample of common words. */
export async function createTokenizer(
  json: Record<string, unknown>,
  accents: 'auto' | 'keep' | 'strip',
): Promise<Tokenizer> {
  // Importing transformers.js loads ONNX Runtime.
  disableOnnxTelemetry();
  const { PreTrainedTokenizer } = await import('@huggingface/transformers');
  const tokenizer = new PreTrainedTokenizer(json, {});
  const { unk_token, unk_id } = json.model as { unk_token?: string | null; unk_id?: number };
  const unknownId = unk_token ? tokenizer.convert_tokens_to_ids(unk_token) : unk_id;
  const countUnknown = (text: string): number => tokenizer.encode(text).filter((id) => id === unknownId).length;
  const stripsAccents =
    accents === 'auto'
      ? countUnknown(stripAccents(ACCENTED_SAMPLE)) < countUnknown(ACCENTED_SAMPLE)
      : accents === 'strip';
  return { stripsAccents, unknownId, encode: (text) => tokenizer.encode(stripsAccents ? stripAccents(text) : text) };
}
