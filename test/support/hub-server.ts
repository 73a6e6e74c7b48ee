import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createTemporaryPath } from './index.js';

export const HUB_COMMIT = 'a'.repeat(40);

const HUB_VARIABLES = [
  'HF_ENDPOINT',
  'HF_HUB_CACHE',
  'HF_HUB_DISABLE_IMPLICIT_TOKEN',
  'HF_HUB_OFFLINE',
  'HF_TOKEN',
  'HF_TOKEN_PATH',
  'HUGGINGFACE_HUB_CACHE',
  'TRANSFORMERS_OFFLINE',
];

export const computeSha256 = (content) => createHash('sha256').update(content).digest('hex');

export const readDirectoryFiles = (directory) =>
  Object.fromEntries(readdirSync(directory).map((name) => [name, readFileSync(join(directory, name))]));

/** An HTTP server on the loopback interface, which stops when the test finishes. */
export async function startServer(handleRequest) {
  const server = createServer(handleRequest).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A model hub that serves `files` under any model id, and an empty `HF_HOME` in place of the user's cache and token.
 * `intercept({ path, content }, response)` returns true if it has handled a request; `path` is undefined for API calls.
 */
export async function startHubServer(files, intercept = () => false) {
  const homeDirectory = await createTemporaryPath('huggingface');
  for (const variable of HUB_VARIABLES) vi.stubEnv(variable, undefined);
  vi.stubEnv('HF_HOME', homeDirectory);
  onTestFinished(() => vi.unstubAllEnvs());

  const listing = Object.entries(files).map(([path, content]) => ({
    type: 'file',
    path,
    size: Buffer.byteLength(content),
    oid: computeSha256(content).slice(0, 40),
    lfs: /\.(safetensors|bin)$/.test(path) ? { oid: computeSha256(content) } : undefined,
  }));
  const requests = [];
  const url = await startServer(({ url, headers }, response) => {
    const path = url.split(`/resolve/${HUB_COMMIT}/`)[1];
    const content = path && Buffer.from(files[path]);
    requests.push({ path, headers });
    if (intercept({ path, content }, response)) return;
    const start = Number(headers.range?.match(/\d+/)[0] ?? 0);
    if (url.includes('/revision/')) response.end(JSON.stringify({ sha: HUB_COMMIT }));
    else if (url.includes('/tree/')) response.end(JSON.stringify(listing));
    else response.writeHead(start > 0 ? 206 : 200).end(content.subarray(start));
  });
  return { url, requests, homeDirectory };
}
