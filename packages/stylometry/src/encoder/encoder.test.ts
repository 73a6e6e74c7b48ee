import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createEngine } from '@kalamos/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HUB_COMMIT, readDirectoryFiles, startHubServer } from '../../../../test/support/hub-server.js';
import { createTemporaryPath, expectClose, hasDevice } from '../../../../test/support/index.js';
import oracle from './fixtures/embeddings.json';
import tokenizerOracle from './fixtures/tokenizers.json';
import { loadEncoder } from './load-encoder.js';

const samplesDirectory = join(import.meta.dirname, '../../../../examples/samples');
const directories = {
  bert: join(samplesDirectory, 'tiny-bert'),
  roberta: join(import.meta.dirname, 'fixtures/tiny-roberta'),
};
const bertFiles = readDirectoryFiles(directories.bert);
const bertConfig = JSON.parse(bertFiles['config.json']);

const listFiles = (directory) =>
  existsSync(directory)
    ? readdirSync(directory, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name))
    : [];

/** Writes a temporary model directory. Files whose content is undefined are omitted. */
async function writeModel(files) {
  const directory = await createTemporaryPath('model');
  for (const [name, content] of Object.entries(files).filter(([, content]) => content !== undefined)) {
    await mkdir(dirname(join(directory, name)), { recursive: true });
    await writeFile(join(directory, name), content);
  }
  return directory;
}

async function loadTestEncoder(model, options) {
  const encoder = await loadEncoder(model, { cacheFolder: await createTemporaryPath('cache'), ...options });
  onTestFinished(() => encoder.dispose());
  return encoder;
}

async function expectPythonResults(encoder, model = 'bert', tolerance = 5e-6) {
  expect(oracle.texts.map(encoder.tokenize)).toEqual(oracle[model].ids);
  const embeddings = await encoder.embed(oracle.texts);
  oracle[model].embeddings.forEach((expected, index) => expectClose(embeddings[index], expected, tolerance));
}

describe.each(['bert', 'roberta'])("%s's embeddings equal Python's", (model) => {
  test.each([1, 3])('with batchSize %i', async (batchSize) =>
    expectPythonResults(await loadTestEncoder(directories[model], { batchSize }), model),
  );

  for (const device of ['cpu', 'cuda', 'webgpu']) {
    test.runIf(device === 'cpu' || hasDevice(device))(`on an engine for ${device}`, async () => {
      const engine = await createEngine({ backend: 'onnx', device });
      await expectPythonResults(await loadTestEncoder(directories[model], { engine }), model, 2e-4);
    });
  }
});

test.each(tokenizerOracle.cases)(
  "token ids equal Python's for $model with the settings $settings and the overrides $overrides",
  async ({ model, settings, overrides, ids }) => {
    const tokenizer =
      model === 'bert' ? JSON.parse(bertFiles['tokenizer.json']) : structuredClone(tokenizerOracle.robertaTokenizer);
    for (const [component, fields] of Object.entries(overrides ?? {})) Object.assign(tokenizer[component], fields);
    const directory = await writeModel({
      ...readDirectoryFiles(directories[model]),
      'tokenizer_config.json': settings ? JSON.stringify(settings) : undefined,
      'tokenizer.json': overrides ? JSON.stringify(tokenizer) : undefined,
      'vocab.txt': model === 'bert' && !overrides ? Object.keys(tokenizer.model.vocab).join('\n') : undefined,
    });
    const encoder = await loadTestEncoder(directory, { accents: 'keep' });
    expect(tokenizerOracle.texts.map(encoder.tokenize)).toEqual(ids);
  },
);

describe('loadEncoder', () => {
  test('runs an exported ONNX file', async () => {
    const cacheFolder = await createTemporaryPath('cache');
    await loadTestEncoder(directories.bert, { cacheFolder });
    const onnx = readFileSync(listFiles(cacheFolder).find((path) => path.endsWith('.onnx')));
    const directory = await writeModel({ ...bertFiles, 'model.safetensors': undefined, 'onnx/model.onnx': onnx });
    await expectPythonResults(await loadTestEncoder(directory));
  });

  test('loads a sharded model from the hub, and then needs no network', async () => {
    const shardName = 'model-00001-of-00001.safetensors';
    const { 'model.safetensors': shard, ...otherFiles } = bertFiles;
    const index = JSON.stringify({ weight_map: { all: shardName } });
    const files = { ...otherFiles, [shardName]: shard, 'model.safetensors.index.json': index };
    await expectPythonResults(await loadTestEncoder(await writeModel(files)));
    const { url, requests } = await startHubServer(files);
    const options = { hubUrl: url, cacheFolder: await createTemporaryPath('cache') };
    await expectPythonResults(await loadTestEncoder('owner/bert', options));
    requests.length = 0;
    expect((await loadTestEncoder('owner/bert', options)).description.revision).toBe(HUB_COMMIT);
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    await expectPythonResults(await loadTestEncoder('owner/bert', { hubUrl: url }));
    await expect(loadEncoder(options)).rejects.toThrow('Ancient-Greek-BERT is not in');
    expect(requests).toEqual([]);
  });

  test.each([
    [{ 'config.json': '{"model_type": "gpt2"}' }, /model_type is "gpt2"/],
    [{ 'config.json': JSON.stringify({ ...bertConfig, num_hidden_layers: 3 }) }, /has no encoder\.layer\.2/],
    [
      { 'config.json': JSON.stringify({ ...bertConfig, vocab_size: 1e8 }) },
      /bytes of weights in .* are over the limit/,
    ],
    [{ 'model.safetensors': bertFiles['model.safetensors'].subarray(0, 20_000) }, /truncated/],
    [{ 'tokenizer.json': '{"model": {}}' }, /tokenizer of .* cannot be used/],
  ])('rejects an invalid model and caches nothing (%#)', async (changes, message) => {
    const cacheFolder = await createTemporaryPath('cache');
    await expect(loadEncoder(await writeModel({ ...bertFiles, ...changes }), { cacheFolder })).rejects.toThrow(message);
    expect(listFiles(cacheFolder)).toEqual([]);
  });

  test('rejects invalid arguments', async () => {
    await expect(loadEncoder(directories.bert, { accent: 'keep' })).rejects.toThrow("unknown option 'accent'");
    const options = { engine: await createEngine(), threads: 1 };
    await expect(loadEncoder(directories.bert, options)).rejects.toThrow('pass device and threads to createEngine');
    await expect(loadEncoder(directories.bert, { precision: 'int8' })).rejects.toThrow("precision is 'int8'");
    await expect(loadEncoder(7)).rejects.toThrow('got number');
  });

  test.skipIf(existsSync('/dev/nvidia0'))('reports an unavailable device', () =>
    expect(loadTestEncoder(directories.bert, { device: 'cuda' })).rejects.toMatchObject({
      code: 'BACKEND_UNAVAILABLE',
    }),
  );
});

describe('embed', () => {
  test('strips accents for a tokenizer that does not, and rejects text with unknown tokens', async () => {
    const directory = await writeModel({ ...bertFiles, 'tokenizer_config.json': '{"do_lower_case": false}' });
    const [cased, uncased] = [await loadTestEncoder(directory), await loadTestEncoder(directories.bert)];
    expect([cased.description.stripsAccents, uncased.description.stripsAccents]).toEqual([true, false]);
    expect(cased.tokenize(oracle.texts[3])).toEqual(oracle.bert.ids[3]);
    await expect(cased.embed(['plain English'])).rejects.toThrow('100% of the tokens of texts are unknown');
    await expect(cased.embed(['καὶ '.repeat(50), 'plain English'])).rejects.toThrow('tokens of texts[1] are unknown');
    const accented = await loadTestEncoder(directory, { accents: 'keep' });
    await expect(accented.embed(oracle.texts)).rejects.toThrow("accents: 'strip'");
  });

  test('splits, truncates or rejects a long text', async () => {
    const words = readFileSync(join(samplesDirectory, 'questioned/Genuine.txt'), 'utf8').match(/\p{L}+/gu);
    const embedRange = async (start, end, longTexts) =>
      (await (await loadTestEncoder(directories.bert, { longTexts })).embed([words.slice(start, end).join(' ')]))[0];
    const [first, second] = [await embedRange(0, 100), await embedRange(100, 200)];
    const average = first.map((value, index) => (value + second[index]) / 2);
    expectClose(await embedRange(0, 200), average, 5e-6);
    expect(await embedRange(0, 200, 'truncate')).toEqual(await embedRange(0, 158));
    await expect(embedRange(0, 200, 'refuse')).rejects.toThrow('202 tokens; the model takes 160');
  });

  test('caches embeddings by revision and text', async () => {
    const [cacheFolder, directory] = [await createTemporaryPath('cache'), await writeModel(bertFiles)];
    const countComputed = async (texts) => {
      const onProgress = vi.fn();
      await (await loadTestEncoder(directory, { cacheFolder })).embed(texts, { onProgress });
      return onProgress.mock.lastCall[0].total;
    };
    expect([await countComputed(['καὶ', 'δὲ', 'καὶ']), await countComputed(['καὶ', 'δὲ', 'γὰρ'])]).toEqual([2, 1]);
    const entryPath = listFiles(cacheFolder).find((path) => path.includes('embeddings'));
    await writeFile(entryPath, 'truncated');
    expect(await countComputed(['καὶ', 'δὲ', 'γὰρ'])).toBe(1);
    await writeFile(join(directory, 'config.json'), `${bertFiles['config.json']} `);
    expect(await countComputed(['καὶ'])).toBe(1);
  });

  test("rejects another model's tokenizer", async () => {
    const tokenizer = JSON.parse(bertFiles['tokenizer.json']);
    for (const token of Object.keys(tokenizer.model.vocab).slice(5)) tokenizer.model.vocab[token] += 10_000;
    const encoder = await loadTestEncoder(
      await writeModel({ ...bertFiles, 'tokenizer.json': JSON.stringify(tokenizer) }),
    );
    await expect(encoder.embed(oracle.texts)).rejects.toMatchObject({ code: 'INVALID_MODEL_FILE' });
  });
});
