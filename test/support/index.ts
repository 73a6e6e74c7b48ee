import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

/** The optional tensorflow package is tested where KALAMOS_TENSORFLOW says that it is installed, and skipped elsewhere. */
export const backends = [
  { backend: 'onnx', skip: false },
  { backend: 'wasm', skip: false },
  { backend: 'tensorflow', skip: !process.env.KALAMOS_TENSORFLOW },
];

export const hasDevice = (device) => process.env.KALAMOS_DEVICES?.split(',').includes(device) ?? false;

/** Each backend, and `onnx` on the devices that KALAMOS_DEVICES lists. */
export const engines = [
  ...backends.map(({ backend, skip }) => ({ engineName: backend, engineOptions: { backend }, skip })),
  ...['cuda', 'webgpu'].map((device) => ({
    engineName: device,
    engineOptions: { backend: 'onnx', device },
    skip: !hasDevice(device),
  })),
];

export const readJson = (url) => JSON.parse(readFileSync(url, 'utf8'));

/** Values in (−1, 1), by the same formula as in bench/peers/engine_fixtures.py. */
export function createPatternArray(shape, seed) {
  const data = new Float32Array(shape.reduce((size, side) => size * side, 1)).map((_, position) => {
    const index = position + 1 + 97 * seed;
    return (((index * index * 389 + index * 31) % 10007) / 10007) * 2 - 1;
  });
  return { shape, data };
}

export const computeNorm = (data) => Math.sqrt(data.reduce((sum, value) => sum + value ** 2, 0));

/** Compares an array with PyTorch's shape, norm and evenly spaced values, relative to its typical value. */
export function expectSummary({ shape, data }, expected, label, tolerance = 2e-4) {
  expect(shape, label).toEqual(expected.shape);
  expect(Math.abs(computeNorm(data) - expected.norm), `${label}: norm`).toBeLessThanOrEqual(
    tolerance * expected.norm + 1e-6,
  );
  const typical = expected.norm / Math.sqrt(data.length);
  expected.values.forEach((value, position) => {
    const actual = data[Math.floor((position * data.length) / expected.values.length)];
    expect(Math.abs(actual - value), `${label}: ${actual} for ${value}`).toBeLessThanOrEqual(
      tolerance * typical + 1e-6,
    );
  });
}

export function expectClose(actual, expected, tolerance = 1e-5) {
  expect(actual.length).toBe(expected.length);
  const maxError = actual.reduce(
    (maximum, value, position) => Math.max(maximum, Math.abs(value - expected[position])),
    0,
  );
  expect(maxError).toBeLessThanOrEqual(tolerance);
}

export async function createTemporaryPath(name) {
  const directory = await mkdtemp(join(tmpdir(), 'kalamos-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  return join(directory, name);
}
