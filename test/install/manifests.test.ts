import { expect, test } from 'vitest';
import { listEntryPoints, listPackages, readManifest } from '../../scripts/packages.js';

const root = readManifest('.');
const packages = listPackages();

test.each(['dependencies', 'peerDependencies'])('the root package, which a git URL installs, has all %s', (field) => {
  const listThirdParty = (manifest) =>
    Object.entries(manifest[field] ?? {})
      .filter(([name]) => !name.startsWith('@kalamos/'))
      .map((entry) => entry.join('@'));
  expect(new Set(listThirdParty(root))).toEqual(new Set(packages.flatMap(({ manifest }) => listThirdParty(manifest))));
});

test('the root package exports the public entry points of the packages', () => {
  const entries = packages.flatMap((workspacePackage) =>
    listEntryPoints(workspacePackage)
      .filter(({ isInternal }) => !isInternal)
      .map(({ specifier, outputPath }) => [
        specifier.replace('@kalamos', '.'),
        `./dist/${workspacePackage.name}/${outputPath}`,
      ]),
  );
  expect(root.exports).toEqual({ ...Object.fromEntries(entries), './package.json': './package.json' });
});
