import { setTimeout as sleep } from 'node:timers/promises';
import { KalamosError, getErrorMessage } from '../../error.js';
import type { HubSettings } from './settings.js';

/** A response with a status outside 200–299. */
class HttpError extends Error {
  readonly status: number;
  readonly headers: Headers;

  constructor({ status, headers }: Response) {
    super(`HTTP ${status}`);
    this.status = status;
    this.headers = headers;
  }
}

/** One attempt of an operation. */
export interface Attempt {
  /** Sends the token to the hub's origin only, and throws on an unsuccessful status. */
  fetch: typeof fetch;
  /** Restarts the idle timeout. */
  reportActivity(): void;
  /** Resets the retry count, because a retry will not repeat the work done so far. */
  reportProgress(): void;
}

/** The hub was unreachable or overloaded on every attempt, as opposed to rejecting the request. */
export class HubUnavailableError extends KalamosError {}

const MAX_RETRIES = 5;
const INITIAL_DELAY_SECONDS = 0.25;
/** The hub's rate-limit window. A longer `Retry-After` is reported instead of awaited. */
const MAX_DELAY_SECONDS = 300;

/** Runs `operation`, retrying with exponential backoff after network errors, timeouts, and HTTP 408, 429 and 5xx. */
export async function runWithRetries<Result>(
  modelId: string,
  settings: HubSettings,
  operation: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  const { signal, idleTimeoutSeconds, hubUrl } = settings;
  for (let retryCount = 0; ; retryCount++) {
    signal?.throwIfAborted();
    const timeout = new AbortController();
    const timer = setTimeout(
      () => timeout.abort(new Error(`no data for ${idleTimeoutSeconds} s`)),
      1000 * idleTimeoutSeconds,
    );
    let failure: unknown;
    try {
      return await operation({
        fetch: createFetch(settings, AbortSignal.any(signal ? [signal, timeout.signal] : [timeout.signal])),
        reportActivity: () => void timer.refresh(),
        reportProgress: () => void (retryCount = 0),
      });
    } catch (cause) {
      failure = cause;
    } finally {
      clearTimeout(timer);
    }

    signal?.throwIfAborted();
    if (failure instanceof KalamosError) throw failure;
    if (failure instanceof HttpError && ![408, 429].includes(failure.status) && failure.status < 500) {
      throw new KalamosError('DOWNLOAD_FAILED', describeRejection(modelId, failure, settings), { cause: failure });
    }
    const delaySeconds = Math.max(parseRetryAfter(failure), INITIAL_DELAY_SECONDS * 2 ** retryCount);
    if (retryCount === MAX_RETRIES || delaySeconds > MAX_DELAY_SECONDS) {
      const extent = retryCount === MAX_RETRIES ? `after ${MAX_RETRIES} retries` : `retry after ${delaySeconds} s`;
      // fetch reports every network error as "fetch failed", with the reason as the cause.
      const reason = getErrorMessage((failure as Error).cause ?? failure);
      throw new HubUnavailableError(
        'DOWNLOAD_FAILED',
        `Cannot download ${modelId} from ${hubUrl} (${reason}, ${extent}). ` +
          'Try again later, or pass the path of a local copy of the model.',
        { cause: failure },
      );
    }
    // An abort ends the delay early, and the next iteration throws its reason.
    await sleep(1000 * delaySeconds, undefined, { signal }).catch(() => undefined);
  }
}

function createFetch({ hubUrl, token }: HubSettings, signal: AbortSignal): typeof fetch {
  return async (url, init) => {
    const request = new Request(url, { ...init, signal });
    if (token && new URL(request.url).origin === new URL(hubUrl).origin) {
      request.headers.set('Authorization', `Bearer ${token.value}`);
    }
    const response = await fetch(request, { signal });
    if (response.ok) return response;
    await response.body?.cancel();
    throw new HttpError(response);
  };
}

/** The delay that the server requests, in seconds: `Retry-After` (seconds or a date) or the `t` of `RateLimit`. */
function parseRetryAfter(failure: unknown): number {
  if (!(failure instanceof HttpError)) return 0;
  const { headers, status } = failure;
  const rateLimitReset = status === 429 ? headers.get('RateLimit')?.match(/\bt=(\d+)/)?.[1] : undefined;
  const value = headers.get('Retry-After') ?? rateLimitReset ?? '0';
  return /^\d+$/.test(value) ? Number(value) : Math.ceil((Date.parse(value) - Date.now()) / 1000) || 0;
}

function describeRejection(modelId: string, { status, headers }: HttpError, settings: HubSettings): string {
  const { hubUrl, revision, token } = settings;
  const prefix = `Cannot download ${modelId} from ${hubUrl} (HTTP ${status})`;
  const errorCode = headers.get('X-Error-Code');
  const tokenAdvice = token
    ? `the token from ${token.source} is invalid or has no access to it`
    : 'it needs an access token: set accessToken or HF_TOKEN, or run `hf auth login`';
  if (errorCode === 'RevisionNotFound') return `${prefix}: it has no revision '${revision}'.`;
  if (errorCode === 'GatedRepo') return `${prefix}: the model is gated, and ${tokenAdvice}.`;
  // The hub answers 401 for a missing model too, so as not to reveal the names of private ones.
  if (status === 401 || status === 403 || errorCode === 'RepoNotFound') {
    return `${prefix}: either no model has this id, or ${tokenAdvice}.`;
  }
  return status === 404 ? `${prefix}: the model or its revision '${revision}' does not exist.` : `${prefix}.`;
}
