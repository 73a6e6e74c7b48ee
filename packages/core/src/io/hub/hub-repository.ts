import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ListFileEntry } from '@huggingface/hub';
import { z } from 'zod';
import { KalamosError } from '../../error.js';
import { readBytes } from '../files/index.js';
import { COMMIT_PATTERN, ModelCache } from './cache.js';
import { downloadBlob } from './download.js';
import type { ModelRepository } from './repository.js';
import { HubUnavailableError, runWithRetries } from './request.js';
import { resolveHubSettings, type HubOptions, type HubSettings } from './settings.js';

interface Listing {
  commit: string;
  files: { path: string; size: number; oid?: string; lfs?: { oid: string } | null }[];
}

/** Whether `text` has the form `name` or `owner/name`. */
export function isHubId(text: string): boolean {
  return /^\w[\w.-]*(\/\w[\w.-]*)?$/.test(text);
}

/** Whether joining `path` to a directory stays inside that directory. */
function isContainedPath(path: string): boolean {
  return path.split(/[/\\]/).every((segment) => segment !== '' && segment !== '..');
}

/**
 * Opens a model on the Hugging Face Hub. Files are downloaded into the Hugging Face cache when first read. In offline
 * mode, or if the hub is unreachable, the repository holds the files that are already cached.
 *
 * `defaultCacheDirectory` replaces `~/.cache/huggingface/hub`; `HF_HUB_CACHE` and `HF_HOME` override both.
 */
export async function openHubRepository(
  modelId: string,
  options: HubOptions & { defaultCacheDirectory?: string } = {},
): Promise<ModelRepository> {
  const settings = await resolveHubSettings(options);
  const { revision, hubUrl } = settings;
  if (!isContainedPath(revision)) {
    throw new KalamosError('INVALID_OPTION', `revision must be a branch, tag or commit hash; got '${revision}'.`);
  }
  if (!URL.canParse(hubUrl)) {
    throw new KalamosError('INVALID_OPTION', `hubUrl (or HF_ENDPOINT) must be a URL; got '${hubUrl}'.`);
  }
  const { getHFHubCachePath, getRepoFolderName } = await import('@huggingface/hub');
  const isCacheConfigured = Boolean(process.env.HF_HUB_CACHE || process.env.HF_HOME);
  const cacheDirectory = (isCacheConfigured ? undefined : options.defaultCacheDirectory) ?? getHFHubCachePath();
  const cache = new ModelCache(join(cacheDirectory, getRepoFolderName({ name: modelId, type: 'model' })));

  let listing: Listing;
  try {
    listing = await fetchListing(modelId, settings, cache);
  } catch (error) {
    const snapshot = error instanceof HubUnavailableError && (await cache.findSnapshot(revision));
    if (!snapshot) throw error;
    return {
      name: `the cached copy of ${modelId}`,
      revision: snapshot.commit,
      paths: new Set(snapshot.paths),
      readFile: (path) => readBytes(cache.getSnapshotPath(snapshot.commit, path)),
    };
  }

  const { commit } = listing;
  const files = new Map(listing.files.map((file) => [file.path, file]));
  await cache.writeRef(revision, commit);
  return {
    name: modelId,
    revision: commit,
    paths: new Set(files.keys()),
    async readFile(path) {
      const file = files.get(path);
      if (!file) throw new KalamosError('FILE_UNREADABLE', `${modelId} has no file ${path}.`);
      const snapshotPath = cache.getSnapshotPath(commit, path);
      if (!existsSync(snapshotPath)) {
        const blobId = file.lfs?.oid ?? file.oid ?? `${commit}-${encodeURIComponent(path)}`;
        const remoteFile = { modelId, commit, path, size: file.size, sha256: file.lfs?.oid };
        if (!existsSync(cache.getBlobPath(blobId))) await downloadBlob(remoteFile, cache.getBlobPath(blobId), settings);
        await cache.linkBlob(blobId, commit, path);
      }
      return readBytes(snapshotPath);
    },
  };
}

async function fetchListing(modelId: string, settings: HubSettings, cache: ModelCache): Promise<Listing> {
  const { hubUrl, revision, isOffline } = settings;
  if (isOffline) {
    throw new HubUnavailableError(
      'DOWNLOAD_FAILED',
      `Revision '${revision}' of ${modelId} is not in ${cache.directory}, and HF_HUB_OFFLINE forbids downloading it.`,
    );
  }
  const { listFiles, modelInfo } = await import('@huggingface/hub');
  const listing = await runWithRetries(modelId, settings, async ({ fetch }) => {
    const { sha } = await modelInfo({ name: modelId, revision, additionalFields: ['sha'], hubUrl, fetch });
    const entries: ListFileEntry[] = [];
    for await (const entry of listFiles({ repo: modelId, revision: sha, recursive: true, hubUrl, fetch }))
      entries.push(entry);
    return { commit: sha, files: entries.filter(({ type }) => type === 'file') };
  });
  // Hashes and paths become file names in the cache.
  const file = z.object({
    path: z.string().refine(isContainedPath),
    size: z.int().nonnegative(),
    oid: z.hex().min(1).optional(),
    lfs: z.object({ oid: z.hex().length(64) }).nullish(),
  });
  const { data, error } = z
    .object({ commit: z.string().regex(COMMIT_PATTERN), files: z.array(file) })
    .safeParse(listing);
  if (data) return data;
  const field = error.issues[0].path.join('.');
  throw new KalamosError('DOWNLOAD_FAILED', `${hubUrl} sent a listing of ${modelId} with an invalid ${field}.`);
}
