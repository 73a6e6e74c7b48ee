export type { Encoder, EncoderDescription } from './encoder.js';
export { loadEncoder, type EncoderOptions } from './load-encoder.js';
