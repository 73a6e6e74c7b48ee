// The jobs that interruptions.test.ts runs in a process of their own: jobs.ts JOB PATH [PARAMETER]
import { argv } from 'node:process';

const [job, path, parameter] = argv.slice(2);

/** Saves increasing numbers, and prints each once it is saved. */
async function save() {
  const { writeStored } = await import('../compatibility/files.js');
  // Without a listener, a limit on file size would end the process where a full disk gives an error.
  process.on('SIGXFSZ', () => {});
  for (let number = Number(parameter); ; number++) {
    const tensors = { weight: { shape: [2 ** 20], data: new Float32Array(2 ** 20).fill(number) } };
    await writeStored(path, { kind: 'counter', version: 1, details: number, tensors });
    console.log(number);
  }
}

/** Prints after the given number of steps. */
async function train() {
  const { trainTwoModels } = await import('./two-models.js');
  let steps = 0;
  await trainTwoModels({
    checkpoint: { path, everySeconds: 0 },
    onProgress: ({ stage }) => stage === 'training' && ++steps === Number(parameter) && console.log(steps),
  });
  setInterval(() => {}, 1000);
}

async function download() {
  const { loadEncoder } = await import('@kalamos/stylometry');
  await loadEncoder('some/bert', { hubUrl: parameter, cacheFolder: path });
  setInterval(() => {}, 1000);
}

const jobs = { save, train, download };
await jobs[job]().catch((error) => console.log(error.code ?? error));
