// Imports each module that is named on the command line, and checks that no native library came with them.
import assert from 'node:assert/strict';
import process from 'node:process';

for (const specifier of process.argv.slice(2)) await import(specifier);
const { sharedObjects } = process.report.getReport();
assert.deepEqual(
  sharedObjects.filter((path) => path.endsWith('.node')),
  [],
);
