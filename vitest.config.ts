import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { listEntryPoints, listPackages } from './scripts/packages.js';

export default defineConfig({
  resolve: {
    // Tests import the packages' source, not their build.
    alias: listPackages().flatMap((workspacePackage) =>
      listEntryPoints(workspacePackage).map(({ specifier, sourcePath }) => ({
        find: new RegExp(`^${specifier}$`),
        replacement: resolve(workspacePackage.directory, sourcePath),
      })),
    ),
  },
  test: {
    include: ['packages/**/*.test.ts', 'test/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
