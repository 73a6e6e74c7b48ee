// Runs sample.mjs in each directory that the parent process sends, and replies with the error, if any.
import assert from 'node:assert/strict';
import console from 'node:console';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { format, inspect } from 'node:util';

// A renamed field of a result would print `undefined`.
console.log = (...values) => assert.ok(!values.includes(undefined), `The sample printed: ${format(...values)}`);

/** Replaces a `console.log` whose comment is `// about NUMBER`. */
globalThis.assertAbout = (expected, value) => {
  const [actual] = typeof value === 'number' ? [value] : value;
  assert.ok(Math.abs(actual - expected) <= 0.1 * Math.abs(expected), `Expected about ${expected}; got ${actual}.`);
};

process.on('message', async (directory) => {
  const previousDirectory = process.cwd();
  process.chdir(directory);
  const error = await import(pathToFileURL('sample.mjs')).then(() => undefined, inspect);
  process.chdir(previousDirectory);
  process.send({ error });
});
