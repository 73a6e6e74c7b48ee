import { defineConfig, type Options } from 'tsup';
import { listEntryPoints, listPackages, type WorkspacePackage } from './scripts/packages.js';

function createBuildOptions(workspacePackage: WorkspacePackage): Options {
  const { name, directory, manifest } = workspacePackage;
  // Each worker and command starts from a file of its own.
  const sourcePaths = [
    ...listEntryPoints(workspacePackage).map(({ sourcePath }) => sourcePath),
    'src/**/*.worker.ts',
    'src/bin/*.ts',
  ];
  return {
    name,
    entry: sourcePaths.map((path) => `${directory}/${path}`),
    outDir: `${directory}/dist`,
    format: 'esm',
    target: 'node26',
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    sourcemap: true,
    clean: true,
  };
}

export default defineConfig(listPackages().map(createBuildOptions));
