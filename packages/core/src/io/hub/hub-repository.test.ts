import { mkdir, readdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scanCacheDir } from '@huggingface/hub';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { computeSha256, HUB_COMMIT, startHubServer, startServer } from '../../../../../test/support/hub-server.js';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { openHubRepository } from './hub-repository.js';

const delaysMs = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (delayMs) => void delaysMs.push(delayMs) }));
beforeEach(() => void (delaysMs.length = 0));

const weights = Buffer.from(Array.from({ length: 30_000 }, (_, index) => index % 251));
const files = { 'config.json': '{}', 'onnx/empty.json': '', 'model.bin': weights };

async function expectWeights(hubUrl, options) {
  const repository = await openHubRepository('owner/model', { hubUrl, ...options });
  expect(weights.equals(await repository.readFile('model.bin'))).toBe(true);
  return repository;
}

/** A hub that answers the first requests for the weights with `handlers`, one each. */
const startFlakyServer = (handlers) =>
  startHubServer(files, ({ path }, response) => {
    const handler = path === 'model.bin' && handlers.shift();
    if (handler) handler(response);
    return Boolean(handler);
  });
const sendPart = (start, end) => (response) => response.writeHead(start ? 206 : 200).end(weights.subarray(start, end));
const sendStatus = (status, headers) => (response) => response.writeHead(status, headers).end();
const listRanges = (requests) => requests.filter(({ path }) => path).map(({ headers }) => headers.range);

describe('cache', () => {
  test("has huggingface_hub's layout, and a cached file is not downloaded again", async () => {
    const { url, requests, homeDirectory } = await startHubServer(files);
    expect(await (await expectWeights(url)).readFile('onnx/empty.json')).toHaveLength(0);
    await expectWeights(url);
    expect(requests.flatMap(({ path }) => path ?? [])).toEqual(['model.bin']);
    const directory = join(homeDirectory, 'hub/models--owner--model');
    expect(await realpath(join(directory, 'snapshots', HUB_COMMIT, 'model.bin'))).toBe(
      await realpath(join(directory, 'blobs', computeSha256(weights))),
    );
    expect(await readFile(join(directory, 'refs/main'), 'utf8')).toBe(HUB_COMMIT);
    expect((await scanCacheDir()).repos).toMatchObject([{ id: { name: 'owner/model' }, size: weights.length }]);
  });

  test('is in defaultCacheDirectory if no variable names one', async () => {
    const [{ url }, defaultCacheDirectory] = [await startHubServer(files), await createTemporaryPath('hub')];
    vi.stubEnv('XDG_CACHE_HOME', await createTemporaryPath('cache'));
    vi.stubEnv('HF_HOME', undefined);
    await expectWeights(url, { defaultCacheDirectory });
    expect(await readdir(defaultCacheDirectory)).toEqual(['models--owner--model']);
  });

  test('serves concurrent downloads', async () => {
    const { url } = await startHubServer(files);
    await Promise.all([1, 2, 3, 4].map(() => expectWeights(url)));
  });

  test('is the only source with HF_HUB_OFFLINE', async () => {
    const { url, requests } = await startHubServer(files);
    await expectWeights(url);
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    requests.length = 0;
    for (const revision of ['main', HUB_COMMIT])
      expect((await expectWeights(url, { revision })).revision).toBe(HUB_COMMIT);
    await expect(expectWeights(url, { revision: 'v2' })).rejects.toThrow(
      /'v2' of owner\/model is not in .*HF_HUB_OFFLINE/,
    );
    expect(requests).toEqual([]);
  });

  test('is the fallback when the hub is unreachable', async () => {
    const { url } = await startHubServer(files);
    const unreachableUrl = await startServer((_, response) => response.destroy());
    await expect(expectWeights(unreachableUrl)).rejects.toThrow(/after 5 retries.*local copy/);
    expect(delaysMs).toEqual([250, 500, 1000, 2000, 4000]);
    await expectWeights(url);
    await expectWeights(unreachableUrl);
  });

  test('is not written outside its directory', async () => {
    const { url } = await startHubServer({ '../config.json': '{}' });
    await expect(expectWeights(url)).rejects.toThrow('invalid files.0.path');
    await expect(expectWeights(url, { revision: '../main' })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  });
});

describe('download', () => {
  test('resumes at the last byte for as long as it makes progress', async () => {
    const starts = [0, 1000, 2000, 3000, 4000, 5000, 6000, 7000];
    const { url, requests } = await startFlakyServer(starts.map((start) => sendPart(start, start + 1000)));
    await expectWeights(url);
    expect(listRanges(requests)).toEqual([undefined, ...starts.map((start) => `bytes=${start + 1000}-`)]);
  });

  test('survives a dropped connection, a stall, and a server that ignores ranges', async () => {
    const { url } = await startFlakyServer([
      (response) => response.write(weights.subarray(0, 9000), () => response.destroy()),
      () => undefined,
      sendPart(0, weights.length),
    ]);
    vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '0.5');
    await expectWeights(url);
  });

  test('resumes in a later call', async () => {
    const { url, requests } = await startFlakyServer([sendPart(0, 9000), ...Array(5).fill(sendStatus(503))]);
    await expect(expectWeights(url)).rejects.toThrow('HTTP 503, after 5 retries');
    requests.length = 0;
    await expectWeights(url);
    expect(listRanges(requests)).toEqual(['bytes=9000-']);
  });

  test('waits as long as the server requests, up to a limit', async () => {
    const headers = [{ 'Retry-After': '7' }, { RateLimit: '"api";r=0;t=55' }, { 'Retry-After': '86400' }];
    const { url } = await startFlakyServer(headers.map((header) => sendStatus(429, header)));
    await expect(expectWeights(url)).rejects.toThrow('HTTP 429, retry after 86400 s');
    expect(delaysMs).toEqual([7000, 55_000]);
  });

  test('discards content with a wrong checksum', async () => {
    const { url } = await startFlakyServer([(response) => response.end(weights.toReversed())]);
    await expect(expectWeights(url)).rejects.toThrow(`expected ${computeSha256(weights)}`);
    await expectWeights(url);
  });

  test("rejects with the signal's reason when aborted", async () => {
    const controller = new AbortController();
    const { url } = await startFlakyServer([() => controller.abort(new Error('aborted by test'))]);
    await expect(expectWeights(url, { signal: controller.signal })).rejects.toThrow(/^aborted by test$/);
  });
});

describe('token', () => {
  test('comes from accessToken, then HF_TOKEN, then the token file', async () => {
    const { url, requests, homeDirectory } = await startHubServer(files);
    const getAuthorization = (options) => expectWeights(url, options).then(() => requests.at(-1).headers.authorization);
    await mkdir(homeDirectory);
    await writeFile(join(homeDirectory, 'token'), 'from-file\n');
    expect(await getAuthorization()).toBe('Bearer from-file');
    vi.stubEnv('HF_TOKEN', 'from-variable');
    expect(await getAuthorization()).toBe('Bearer from-variable');
    vi.stubEnv('HF_HUB_DISABLE_IMPLICIT_TOKEN', '1');
    expect(await getAuthorization()).toBeUndefined();
    expect(await getAuthorization({ accessToken: 'from-option' })).toBe('Bearer from-option');
  });

  test('is not sent to the origin of a redirect', async () => {
    const authorizations = [];
    const storageUrl = await startServer(({ headers }, response) => {
      authorizations.push(headers.authorization);
      response.end(weights);
    });
    const { url } = await startFlakyServer([sendStatus(302, { Location: storageUrl })]);
    await expectWeights(url, { accessToken: 'secret' });
    expect(authorizations).toEqual([undefined]);
  });
});

test.each([
  [401, '', {}, /needs an access token: set accessToken or HF_TOKEN/],
  [401, '', { accessToken: 'secret' }, /^(?!.*secret).*the token from accessToken is invalid/],
  [403, 'GatedRepo', {}, /the model is gated/],
  [404, 'RevisionNotFound', { revision: 'v9' }, /has no revision 'v9'/],
  [404, '', { revision: 'v9' }, /or its revision 'v9' does not exist/],
])('HTTP %i %s with %j names the cause and is not retried', async (status, errorCode, options, message) => {
  const { url, requests } = await startHubServer(files, (_, response) =>
    sendStatus(status, { 'X-Error-Code': errorCode })(response),
  );
  await expect(expectWeights(url, options)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});
