import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The path of a file of an installed package, such as a worker or a bundled model, from its source or its build. `caller`
 * is the `import.meta.url` of a module of that package.
 */
export function resolveAsset(name: string, file: string, caller: string): string {
  return join(dirname(createRequire(caller).resolve(`${name}/package.json`)), file);
}
