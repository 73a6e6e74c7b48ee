// Assembles the root package that a git URL installs: dist/NAME is a copy of each built package. The copies keep their
// manifests, so `resolveAsset` finds their workers and models, and they import each other by relative paths.
import { cpSync, existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { listEntryPoints, listPackages } from './packages.js';

const SIBLING_IMPORT = /(?<=(?:from |import |import\()["'])@kalamos\/[\w/-]+(?=["'])/g;

const outputPaths = new Map<string, string>();
rmSync('dist', { recursive: true, force: true });
for (const workspacePackage of listPackages()) {
  const { name, directory, manifest } = workspacePackage;
  for (const file of ['package.json', ...manifest.files].filter((file) => existsSync(`${directory}/${file}`))) {
    cpSync(`${directory}/${file}`, `dist/${name}/${file}`, { recursive: true });
  }
  for (const { specifier, outputPath } of listEntryPoints(workspacePackage)) {
    outputPaths.set(specifier, `dist/${name}/${outputPath}`);
  }
}

for (const path of globSync('dist/**/*.{js,d.ts}')) {
  const directory = posix.dirname(path.replaceAll('\\', '/'));
  const toRelativePath = (specifier: string): string => {
    const outputPath = outputPaths.get(specifier);
    if (!outputPath) throw new Error(`${path} imports ${specifier}, which no package exports.`);
    return posix.relative(directory, outputPath);
  };
  writeFileSync(path, readFileSync(path, 'utf8').replace(SIBLING_IMPORT, toRelativePath));
}
