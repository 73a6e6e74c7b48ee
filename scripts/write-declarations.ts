// Writes each package's declarations into its dist. One unchecked program for all packages takes a fraction of the time
// of tsup's `dts`, which checks core again for each of them. `npm run typecheck` does the checking.
import ts from 'typescript';
import { listPackages } from './packages.js';

const { config } = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path)) as { config: object };
const { fileNames, options } = ts.parseJsonConfigFileContent(
  { ...config, include: listPackages().map(({ directory }) => `${directory}/src`) },
  ts.sys,
  process.cwd(),
  { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
);
const { diagnostics } = ts
  .createProgram(fileNames, options)
  .emit(undefined, (path, text) => ts.sys.writeFile(path.replace(/^(.*\/packages\/[^/]+)\/src\//, '$1/dist/'), text));

if (diagnostics.length > 0) {
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}
