import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { createSha256 } from '../../internal/index.js';
import { KalamosError, getErrorMessage } from '../../error.js';
import { readBytes } from '../files/index.js';
import type { ModelRepository } from './repository.js';

/** Other files, such as results saved beside the model, do not affect the revision. */
const MODEL_FILE_PATTERN =
  /(config|tokenizer|tokens|tokens_map|vocab|merges|index)\.(json|txt)$|\.(safetensors|bin|onnx)$/;

export async function openLocalRepository(directory: string): Promise<ModelRepository> {
  try {
    const onnxNames = await readdir(join(directory, 'onnx')).catch(() => []);
    const paths = [...(await readdir(directory)), ...onnxNames.map((name) => `onnx/${name}`)]
      .filter((path) => MODEL_FILE_PATTERN.test(path))
      .sort();
    const listing = await Promise.all(
      paths.map(async (path) => {
        const { size, mtimeMs, ctimeMs } = await stat(join(directory, path));
        return [path, size, mtimeMs, ctimeMs];
      }),
    );
    const hash = createSha256().update(JSON.stringify([await realpath(directory), listing]));
    return {
      name: directory,
      revision: hash.digest('hex').slice(0, 40),
      paths: new Set(paths),
      readFile: (path) => readBytes(join(directory, path)),
    };
  } catch (cause) {
    throw new KalamosError('FILE_UNREADABLE', `Cannot read the model in ${directory}: ${getErrorMessage(cause)}`, {
      cause,
    });
  }
}
