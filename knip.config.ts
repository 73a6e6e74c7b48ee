import type { KnipConfig } from 'knip';
import { listEntryPoints, listPackages, readManifest } from './scripts/packages.js';

/** Dependencies that are loaded by a computed name or path, which knip cannot follow. */
const DYNAMIC_DEPENDENCIES: Record<string, string[]> = {
  vision: ['@fontsource/noto-sans-linear-b'],
};

const packageWorkspaces = listPackages().map((workspacePackage) => {
  const entry = [
    ...listEntryPoints(workspacePackage).map(({ sourcePath }) => sourcePath),
    '{scripts/*,src/bin/*,src/**/*.worker,src/**/*.test,src/**/fixtures/*}.ts',
  ];
  return [
    workspacePackage.directory,
    { entry, ignoreDependencies: DYNAMIC_DEPENDENCIES[workspacePackage.name] },
  ] as const;
});

export default {
  // A type that its own module uses in an exported signature must be exported for the declarations.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: ['scripts/*.ts', 'test/**/{*.test,make,fuzz-*,jobs}.ts', 'test/docs/*.js'],
      ignore: ['test/install/**'],
      // A test checks that the root's dependencies are those of the packages. `.ci/check-install` runs publint.
      ignoreDependencies: [...Object.keys(readManifest('.').dependencies ?? {}), 'publint'],
    },
    ...Object.fromEntries(packageWorkspaces),
    examples: { entry: ['*.ts'] },
    bench: { entry: ['{speed,quality}/**/*.ts'] },
  },
} satisfies KnipConfig;
