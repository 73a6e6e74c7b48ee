import { execFileSync, fork, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const MAX_GUIDE_WORDS = 14_000;

const root = join(import.meta.dirname, '../..');
const pages = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'], { cwd: root })
  .toString()
  .split('\n')
  .filter((page) => page && existsSync(join(root, page)))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

const samples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => ({ page, number: index + 1, code })),
);

/** Under examples, so that the packages resolve by name as they do for users. */
async function createSampleDirectory() {
  const parent = join(root, 'examples/output');
  await mkdir(parent, { recursive: true });
  const directory = await mkdtemp(join(parent, 'docs-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  return directory;
}

// One process runs all samples, since loading the libraries takes longer than most of them do.
let runner;
afterAll(() => runner?.kill());

async function runSample(directory) {
  if (!runner?.connected) {
    const stdio = ['ignore', 'ignore', 'inherit', 'ipc'];
    runner = fork(join(import.meta.dirname, 'run-samples.js'), { execArgv: [], stdio });
  }
  runner.send(directory);
  for await (const [reply] of on(runner, 'message', { close: ['exit'] })) return reply;
  return { error: 'The sample ended the process.' };
}

test('the samples pass a strict type check', async () => {
  const directory = await createSampleDirectory();
  for (const { page, number, code } of samples) {
    await writeFile(join(directory, `${page.replaceAll('/', '_')}-${number}.ts`.replace(/^\./, '')), code);
  }
  const config = { extends: join(root, 'tsconfig.json'), include: ['*.ts'], exclude: [] };
  await writeFile(join(directory, 'tsconfig.json'), JSON.stringify(config));
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), { cwd: directory, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test.each(samples)('sample $number of $page runs on the built packages', async ({ code }) => {
  const directory = await createSampleDirectory();
  await cp(join(root, 'examples/samples'), join(directory, 'samples'), { recursive: true });
  const checkedCode = code.replace(/console\.log\((.*)\); \/\/ about (-?[\d.]+)$/gm, 'assertAbout($2, $1);');
  const compilerOptions = { target: 'ESNext', module: 'ESNext', verbatimModuleSyntax: true };
  await writeFile(join(directory, 'sample.mjs'), ts.transpileModule(checkedCode, { compilerOptions }).outputText);
  expect(await runSample(directory)).toEqual({});
});

test('no sample keeps its process alive', async ({ skip }) => {
  skip(!runner?.connected);
  runner.disconnect();
  expect(await once(runner, 'exit')).toEqual([0, null]);
});

/** GitHub's anchors for the headings of a page. */
const listAnchors = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of $page lead to files and headings that exist', ({ page, text }) => {
  const links = [...text.replace(/`[^`]*`/g, '').matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const brokenLinks = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(root, dirname(page), file) : join(root, page);
    return !existsSync(path) || (anchor && !listAnchors(path).includes(anchor));
  });
  expect(brokenLinks).toEqual([]);
});

test('the guide stays short', () => {
  const guide = pages.filter(({ page }) => page.startsWith('docs/guide/')).map(({ text }) => text);
  const words = guide
    .join('\n')
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  expect(words.length).toBeGreaterThan(0);
  expect(words.length).toBeLessThan(MAX_GUIDE_WORDS);
});
