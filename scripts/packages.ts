import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  exports: Record<string, string | { default: string }>;
  files: string[];
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface WorkspacePackage {
  /** `core` for `@kalamos/core`. */
  name: string;
  /** Relative to the repository root. */
  directory: string;
  manifest: Manifest;
}

/** One entry of a package's export map. Both paths are relative to the package directory. */
interface EntryPoint {
  /** Such as `@kalamos/core/dates`. */
  specifier: string;
  sourcePath: string;
  outputPath: string;
  /** Whether only sibling packages may import it. */
  isInternal: boolean;
}

export function readManifest(directory: string): Manifest {
  return JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')) as Manifest;
}

export function listPackages(): WorkspacePackage[] {
  return readdirSync('packages', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, directory: `packages/${name}`, manifest: readManifest(`packages/${name}`) }));
}

export function listEntryPoints({ manifest }: WorkspacePackage): EntryPoint[] {
  return Object.entries(manifest.exports).flatMap(([subpath, target]) =>
    typeof target === 'string'
      ? []
      : {
          specifier: manifest.name + subpath.slice(1),
          sourcePath: target.default.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts'),
          outputPath: target.default.slice(2),
          isInternal: subpath.startsWith('./internal'),
        },
  );
}
