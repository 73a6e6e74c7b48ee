// Reading loses information (color and bit depth; regions and words), so writers refuse to replace the file that their
// input was read from. This registry tells them which file that is, without retaining the input.
import { resolve } from 'node:path';

const sourcePathByValue = new WeakMap<object, string>();

export function recordSourcePath(value: object, path: string): void {
  sourcePathByValue.set(value, resolve(path));
}

export function getSourcePaths(values: readonly (object | undefined)[]): string[] {
  return values.flatMap((value) => (value && sourcePathByValue.get(value)) ?? []);
}
