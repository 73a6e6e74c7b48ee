import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { backends } from '../../../../../../test/support/index.js';

const directory = fileURLToPath(new URL('.', import.meta.url));
const runNode = (args, env = {}) =>
  spawnSync(process.execPath, args, { cwd: directory, encoding: 'utf8', env: { ...process.env, ...env } });

for (const { backend, skip } of backends) {
  test.skipIf(skip).each(['before', 'after'])(
    `${backend} leaves the backend, gradients and tensors of a host that loads tfjs %s it`,
    (when) => {
      const { status, stderr } = runNode(['--import', 'tsx', 'fixtures/host-program.ts', backend, when]);
      expect(status, stderr).toBe(0);
    },
  );
}

test('importing the package loads neither tfjs nor a native library', () => {
  const program = `
    await import('@kalamos/core');
    const addons = process.report.getReport().sharedObjects.filter((path) => path.endsWith('.node'));
    console.log(JSON.stringify({ addons, tfjs: '_tfengine' in globalThis }));`;
  expect(JSON.parse(runNode(['--input-type=module', '-e', program]).stdout)).toEqual({ addons: [], tfjs: false });
});

test('without its optional package, the tensorflow backend reports how to install it', () => {
  const program = `await (await import('@kalamos/core')).createEngine({ backend: 'tensorflow' })`;
  const { stderr } = runNode(['--input-type=module', '-e', program], { NODE_PATH: '' });
  expect(stderr).toContain('npm install @tensorflow/tfjs-node-gpu');
});
