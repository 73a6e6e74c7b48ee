import { spawnSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { engines } from '../../../../test/support/index.js';
import { KalamosError } from '../error.js';

const runProgram = (name, env = {}) =>
  spawnSync(process.execPath, [`fixtures/${name}`], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

for (const { engineName, engineOptions, skip } of engines) {
  test.skipIf(skip)(`checkEngine passes and times each check on ${engineName}`, async () => {
    const { checkEngine } = await import('./engine.js');
    const report = await checkEngine(engineOptions);
    expect(report).toMatchObject({ ...engineOptions, passed: true });
    expect(report.checks.at(-1).name).toBe('training step');
    expect(report.checks.every(({ milliseconds }) => milliseconds > 0 && milliseconds < Infinity)).toBe(true);
  });
}

describe('with a mocked onnx backend', () => {
  afterEach(() => vi.doUnmock('./backends/onnx/backend.js'));

  /** Imports the engine anew, with `wrap(load, device)` in place of the onnx backend's loader. */
  async function importWithLoader(wrap) {
    vi.resetModules();
    vi.doMock('./backends/onnx/backend.js', async (importOriginal) => {
      const { loadOnnxBackend } = await importOriginal();
      return { loadOnnxBackend: (device) => wrap(() => loadOnnxBackend('cpu', 1), device) };
    });
    return import('./engine.js');
  }

  /** The CPU, posing as `device`. A faulty one negates every output. */
  async function createFakeGpu(load, device, isFaulty) {
    const backend = await load();
    const createState = (...parameters) => {
      const state = backend.createState(...parameters);
      const compile = async (graph) => {
        const program = await state.compile(graph);
        const run = async (getFeed) => {
          const outputs = await program.run(getFeed);
          for (const { data } of isFaulty ? Object.values(outputs) : []) data.set(data.map((value) => -value));
          return outputs;
        };
        return { ...program, run };
      };
      return { ...state, compile };
    };
    return { ...backend, device, createState };
  }

  test('a GPU that gives wrong values is an error, and gpu selects the next one', async () => {
    const { checkEngine, createEngine } = await importWithLoader((load, device) =>
      createFakeGpu(load, device, device === 'cuda'),
    );
    await expect(createEngine({ backend: 'onnx', device: 'cuda' })).rejects.toThrow(/disagrees with the CPU in: elem/);
    expect(await checkEngine({ backend: 'onnx', device: 'cuda' })).toMatchObject({ passed: false });
    expect(await createEngine({ backend: 'onnx', device: 'gpu' })).toMatchObject({ device: 'webgpu' });
  });

  test('auto reports why it fell back to wasm, and gpu reports why each device failed', async () => {
    const { createEngine } = await importWithLoader((_, device) =>
      Promise.reject(new KalamosError('BACKEND_UNAVAILABLE', `no ${device}`)),
    );
    expect(await createEngine({ device: 'cpu' })).toMatchObject({ backend: 'wasm', fallbackReason: 'no cpu' });
    await expect(createEngine({ backend: 'onnx', device: 'gpu' })).rejects.toThrow(/no cuda\n- no webgpu/);
  });
});

test('terminating a worker thread during a run does not abort the process', () => {
  const { status, stdout, stderr } = runProgram('terminate-worker.ts');
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: 'counted to 3\nterminated\n' });
});

test.each([
  [undefined, '1'],
  ['0', '0'],
])('ORT_DISABLE_TELEMETRY=%s is %s when ONNX Runtime loads', (value, expected) => {
  expect(runProgram('print-telemetry-setting.ts', { ORT_DISABLE_TELEMETRY: value }).stdout.trim()).toBe(expected);
});
