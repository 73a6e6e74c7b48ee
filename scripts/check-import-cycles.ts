// Fails if the packages' source has an import cycle, between files or between directories. Type imports count.
//
// An import from a/b/x.ts to a/c/y.ts is an edge from a/b to a/c: the two entries of their closest common directory.
// So each directory has a graph over its own entries, and all of these graphs must be acyclic.
import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const RELATIVE_IMPORT = /(?<=(?:from |import |import\()')\.\.?\/[^']+(?=\.js')/g;

/** source entry → target entry → one import that makes the edge */
const edges = new Map<string, Map<string, string>>();

for (const file of globSync('packages/*/src/**/*.ts', { exclude: ['**/*.test.ts', '**/fixtures'] })) {
  const source = file.replaceAll('\\', '/');
  for (const [specifier] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
    const target = `${posix.join(posix.dirname(source), specifier)}.ts`;
    const [sourceParts, targetParts] = [source.split('/'), target.split('/')];
    const depth = sourceParts.findIndex((part, index) => part !== targetParts[index]) + 1;
    const [from, to] = [sourceParts, targetParts].map((parts) => parts.slice(0, depth).join('/'));
    edges.getOrInsert(from, new Map()).set(to, `${source} → ${target}`);
  }
}

const visited = new Set<string>();

/** Depth-first search. An entry that is already on `path` closes a cycle. */
function reportCycles(entry: string, path: readonly string[]): void {
  if (path.includes(entry)) {
    const cycle = [...path.slice(path.indexOf(entry)), entry];
    const imports = cycle.slice(1).map((to, index) => edges.get(cycle[index])!.get(to));
    console.error(['Import cycle:', ...imports].join('\n  '));
    process.exitCode = 1;
  }
  if (visited.has(entry)) return;
  visited.add(entry);
  for (const next of edges.get(entry)?.keys() ?? []) reportCycles(next, [...path, entry]);
}

for (const entry of edges.keys()) reportCycles(entry, []);
