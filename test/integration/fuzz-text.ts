// Mutates a valid input of each parser, and prints each case that ends in anything but a result or a KalamosError.
// With --slow it also prints those that take more than that many milliseconds of CPU time.
// npx tsx test/integration/fuzz-text.ts [PARSER] --seed 2 --mutated 1000 --repeated 100 --length 100000 --slow 500
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { KalamosError } from '@kalamos/core';
import { createRandom } from '@kalamos/core/random';
import { parsers } from './parsers.js';

const defaults = { seed: 1, mutated: 40, repeated: 3, length: 50_000, slow: Infinity };
const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' }]));
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const { seed, mutated, repeated, length, slow } = Object.fromEntries(
  Object.entries({ ...defaults, ...values }).map(([name, value]) => [name, Number(value)]),
);

const SPECIAL_TOKENS = [
  ...'\0\n\t "\',;[]{}()<>&-./\\0Σς\u0301\u0345\ufeff😀',
  '\ud800',
  '__proto__',
  'constructor',
  '1e999',
];

function mutate(text, random) {
  const [offset, source] = [random.integer(text.length + 1), random.integer(text.length + 1)];
  const inserts = [
    '',
    SPECIAL_TOKENS[random.integer(SPECIAL_TOKENS.length)],
    text.slice(source, source + 1 + random.integer(30)),
  ];
  const insert = inserts[random.integer(3)];
  // Binary formats give lengths and offsets, so half of the changes keep the length.
  const removed = random.uniform() < 0.5 ? insert.length : random.integer(3) ** 3;
  const changed = text.slice(0, offset) + insert + text.slice(offset + removed);
  return random.uniform() < 0.5 ? mutate(changed, random) : changed;
}

/** Repeats a few characters, or whole tags, cells or lines. With `#`, each repeat has a number of its own. */
function repeatSpan(text, random) {
  const spans = text.split([/(?:)/u, /(?=<)/, /(?=[ ,;\t])/, /(?<=\n)/][random.integer(4)]);
  const start = random.integer(spans.length);
  const unit = spans.slice(start, start + 1 + random.integer(4)).join('');
  const numbered = random.uniform() < 0.5 ? unit.replace(/\d+|(?<=[a-z])(?=[="]|$)/, '#') : unit;
  const repeats = Array.from({ length: length / unit.length }, (_, index) => numbered.replace('#', index));
  return { text: spans.toSpliced(start, 0, repeats.join('')).join(''), label: `${numbered} repeated at ${start}` };
}

const directory = await mkdtemp(join(tmpdir(), 'kalamos-'));
for (const name of positionals.length > 0 ? positionals : Object.keys(parsers)) {
  const { valid, read } = parsers[name];
  await read(valid, directory);
  const random = createRandom(seed, name);
  for (let round = 0; round < mutated + repeated; round++) {
    const { text, label = text } = round < mutated ? { text: mutate(valid, random) } : repeatSpan(valid, random);
    const report = (fault) => console.log(`${name}: ${fault}: round ${round}, ${JSON.stringify(label.slice(0, 1000))}`);
    const start = process.cpuUsage();
    try {
      await read(text, directory);
    } catch (error) {
      if (!(error instanceof KalamosError)) report(error.stack.split('\n', 2).join(''));
    }
    const milliseconds = process.cpuUsage(start).user / 1000;
    if (milliseconds > slow) report(`${Math.round(milliseconds)} ms`);
  }
}
await rm(directory, { recursive: true });
