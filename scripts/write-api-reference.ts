// Builds the API reference into output/api, with a page for each public entry point.
import { Application, Converter, ReflectionKind, type Context } from 'typedoc';
import { listEntryPoints, listPackages } from './packages.js';

const entryPoints = listPackages().flatMap((workspacePackage) =>
  listEntryPoints(workspacePackage)
    .filter(({ isInternal }) => !isInternal)
    .map(({ specifier, sourcePath }) => ({ specifier, path: `${workspacePackage.directory}/${sourcePath}` })),
);

const typedoc = await Application.bootstrapWithPlugins({
  name: 'Kalamos',
  entryPoints: entryPoints.map(({ path }) => path),
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  validation: { notExported: false },
});
// Names each module by its import specifier: `core/src/phylogeny` becomes `@kalamos/core/trees`.
typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }: Context) => {
  for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
    module.name = entryPoints.find(({ path }) => path === `packages/${module.name}/index.ts`)!.specifier;
  }
});

const project = await typedoc.convert();
if (project) {
  typedoc.validate(project);
  await typedoc.generateDocs(project, 'output/api');
}
process.exitCode = typedoc.logger.hasErrors() ? 1 : 0;
