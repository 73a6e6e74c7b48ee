import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../../test/support/data.js';
import { startServer } from '../../../../../test/support/hub-server.js';
import { createTemporaryPath } from '../../../../../test/support/index.js';
import { downloadMorphGnt } from './download-morphgnt.js';

test('a download with a wrong checksum is not stored', async () => {
  const baseUrl = await startServer((_, response) => response.end('other'));
  const cacheFolder = await createTemporaryPath('cache');
  await expect(downloadMorphGnt({ baseUrl, cacheFolder })).rejects.toThrow('61-Mt-morphgnt.txt (checksum mismatch)');
  expect(existsSync(cacheFolder)).toBe(false);
});

test.skipIf(!hasData)('a second call downloads only the modified book', async () => {
  const requestedPaths = [];
  const baseUrl = await startServer(({ url }, response) => {
    requestedPaths.push(url);
    response.end(readFileSync(getDataPath('morphgnt', url)));
  });
  const options = { baseUrl, cacheFolder: await createTemporaryPath('cache') };
  writeFileSync(join(await downloadMorphGnt(options), '77-Tit-morphgnt.txt'), 'modified');
  await downloadMorphGnt(options);
  expect(requestedPaths.slice(27)).toEqual(['/77-Tit-morphgnt.txt']);
});
