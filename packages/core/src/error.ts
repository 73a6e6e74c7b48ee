/** The kind of failure, for programs that handle only some kinds. */
export type ErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_OPTION'
  | 'INVALID_DATE'
  | 'LIMIT_EXCEEDED'
  | 'FILE_UNREADABLE'
  | 'FILE_UNWRITABLE'
  | 'INVALID_MODEL_FILE'
  | 'NEWER_MODEL_FILE'
  | 'CHECKPOINT_MISMATCH'
  | 'BACKEND_UNAVAILABLE'
  | 'UNSUPPORTED_OPERATION'
  | 'TRAINING_DIVERGED'
  | 'DOWNLOAD_FAILED'
  | 'DISPOSED';

/** The one error class of Kalamos. Its message names the file, row and value, and what was expected. */
export class KalamosError extends Error {
  override readonly name: string = 'KalamosError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The message of any thrown value. */
export function getErrorMessage(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
