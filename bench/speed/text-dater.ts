// Whole runs of the text dater: npm run script -- bench/speed/text-dater.ts [SECTION ...]. Without a section, all run.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { trainTextDater } from '@kalamos/ner-dating';
import { measureBestTime, getDataPath, getPeakMegabytes, runPeer, measureTime } from '../harness.js';
import { omitText, readPapyri, omitNames } from '../quality/text-dater/papyri.js';
import { runSections } from '../quality/text-dater/sections.js';

/** Seconds from the start of a process to its first date. */
async function timeFirstPrediction(): Promise<void> {
  const inputs = { text: { text: 'Ὧρος Θέωνι χαίρειν. (ἔτους) γ Ἁδριανοῦ' }, names: { persons: ['Ὧρος', 'Θέων'] } };
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  for (const [name, document] of Object.entries(inputs)) {
    const program = `import { loadTextDater } from '@kalamos/ner-dating';
      await (await loadTextDater()).predict([${JSON.stringify(document)}]);`;
    const run = (): unknown => execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd });
    console.log(`${name}: ${(await measureBestTime(2, run)).toFixed(2)} s`);
  }
}

/** With PYTHON set, the paper's ten networks then get ten times as long as the names model took. */
async function timeTraining(): Promise<void> {
  const train = await readPapyri('train');
  const rows: Record<string, number> = {
    names: (await measureTime(() => trainTextDater(omitText(train)))).seconds,
    text: (await measureTime(() => trainTextDater(omitNames(train)))).seconds,
  };
  console.table(rows);
  if (!process.env.PYTHON) return;
  const request = { data: getDataPath('papyri'), seconds: 10 * rows.names };
  const { seconds, finished } = runPeer<{ seconds: number; finished: number }>('names_networks.py', request);
  console.log(`In ${seconds.toFixed(0)} s PyTorch finished ${finished} of the ten networks.`);
}

/** Trains both models on 400,000 documents: copies of the training set, each copy with its own spelling of some words. */
async function timeLargeCorpus(): Promise<void> {
  const train = await readPapyri('train');
  const documents = Array.from({ length: 400_000 }, (_, index) => {
    const { date, text = '', persons, places } = train[index % train.length];
    const infix = 'αβγδεζηθικλ'[Math.floor(index / train.length)];
    // Every capitalized word gets an infix, so that the vocabulary grows with the corpus.
    return {
      date,
      text: text.replace(/\p{Lu}/gu, `$&${infix}`),
      persons: persons.map((name) => name[0] + infix + name.slice(1)),
      places,
    };
  });
  const { seconds } = await measureTime(() => trainTextDater(documents));
  console.table({ seconds: Math.round(seconds), 'peak MB': Math.round(getPeakMegabytes()) });
}

// `scale` runs first, because it reports the peak memory of the process.
await runSections({ scale: timeLargeCorpus, start: timeFirstPrediction, training: timeTraining });
