import { homedir } from 'node:os';
import { join } from 'node:path';
import type { JobOptions } from '../../internal/index.js';
import { pathExists, readText } from '../files/index.js';

export interface HubOptions extends Omit<JobOptions, 'seed'> {
  /** A branch, tag or commit hash. Default `'main'`. */
  revision?: string;
  /** Default: `HF_ENDPOINT`, then `https://huggingface.co`. */
  hubUrl?: string;
  /** For private and gated models. Default: `HF_TOKEN`, then the token stored by `hf auth login`. */
  accessToken?: string;
}

/** `HubOptions` with the defaults and environment variables of Python's `huggingface_hub` applied. */
export interface HubSettings extends Omit<JobOptions, 'seed'> {
  revision: string;
  hubUrl: string;
  /** `source` names the option, variable or file in error messages, which never contain `value`. */
  token?: { value: string; source: string };
  isOffline: boolean;
  /** An attempt fails after this long without receiving data. */
  idleTimeoutSeconds: number;
}

const DEFAULT_IDLE_TIMEOUT_SECONDS = 60;

export async function resolveHubSettings(options: HubOptions): Promise<HubSettings> {
  const { revision = 'main', hubUrl = process.env.HF_ENDPOINT || 'https://huggingface.co' } = options;
  return {
    revision,
    hubUrl: hubUrl.replace(/\/+$/, ''),
    token: await findToken(options.accessToken),
    isOffline: isFlagSet('HF_HUB_OFFLINE') || isFlagSet('TRANSFORMERS_OFFLINE'),
    idleTimeoutSeconds: Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || DEFAULT_IDLE_TIMEOUT_SECONDS,
    signal: options.signal,
    onProgress: options.onProgress,
  };
}

function isFlagSet(variable: string): boolean {
  return /^(1|on|yes|true)$/i.test(process.env[variable] ?? '');
}

async function findToken(accessToken: string | undefined): Promise<HubSettings['token']> {
  const createToken = (text: string | undefined, source: string): HubSettings['token'] => {
    const value = text?.replace(/\s/g, '');
    return value ? { value, source } : undefined;
  };
  if (accessToken !== undefined || isFlagSet('HF_HUB_DISABLE_IMPLICIT_TOKEN')) {
    return createToken(accessToken, 'accessToken');
  }
  const { HF_HOME, HF_TOKEN, HF_TOKEN_PATH, XDG_CACHE_HOME } = process.env;
  const homeDirectory = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  const tokenPath = HF_TOKEN_PATH || join(homeDirectory, 'token');
  return (
    createToken(HF_TOKEN, 'HF_TOKEN') ??
    ((await pathExists(tokenPath)) ? createToken(await readText(tokenPath), tokenPath) : undefined)
  );
}
