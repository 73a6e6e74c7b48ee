import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** Starts a script of this directory with 512 MB of heap and a timeout of 100 seconds. `shell` is run first, in the same process. */
export function spawnScript(script, parameters, { shell } = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const node = [process.execPath, '--max-old-space-size=512', '--import', 'tsx', path, ...parameters.map(String)];
  const [command, ...rest] = shell ? ['sh', '-c', `${shell}; exec "$@"`, 'sh', ...node] : node;
  const child = spawn(command, rest, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 100_000 });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code, signal]) => ({ exitStatus: signal ?? code, output }));
  return { child, exited };
}
