/**
 * Agreement with Python's transformers, and speed beside PyTorch, on the 483 Pauline chunks. Token
 * ids are compared on all of them, and the rest on an even sample. Arguments: the model, and the size of the sample.
 */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mean } from '@kalamos/core/statistics';
import { chunkWork, loadEncoder, paulineStudy, readCorpus } from '@kalamos/stylometry';
import { getDataPath, runPeer, measureTime } from '../harness.js';

const [model = 'pranaydeeps/Ancient-Greek-BERT', sampleSize = '483'] = process.argv.slice(2);
const { anchors, targets } = paulineStudy(await readCorpus(getDataPath('morphgnt'), { preparation: 'neural-scribe' }));
const texts = [...anchors, ...targets].flatMap((work) => chunkWork(work)).map(({ words }) => words.join(' '));
const count = Number(sampleSize);
const sample = Array.from({ length: count }, (_, index) => Math.floor((index * texts.length) / count));

const encoder = await loadEncoder(model, { longTexts: 'truncate', cacheEmbeddings: false });
await encoder.embed(texts.slice(0, 1));
const { result: embeddings, seconds } = await measureTime(() => encoder.embed(sample.map((index) => texts[index])));
const tokenIds = texts.map((text) => encoder.tokenize(text));
await encoder.dispose();

const directory = await mkdtemp(join(tmpdir(), 'kalamos-encoder-'));
await writeFile(join(directory, 'texts.json'), JSON.stringify(texts));
const peer = runPeer<{ ids: number[][]; embeddings: number[][]; seconds: Record<'loop' | 'batched' | 'bf16', number> }>(
  'encoder_speed.py',
  {
    model,
    texts: join(directory, 'texts.json'),
    stripsAccents: encoder.description.stripsAccents,
    sample,
    bf16Step: 12,
  },
);
await rm(directory, { recursive: true });

const equalIds = tokenIds.filter((ids, index) => ids.join() === peer.ids[index].join()).length;
const maxErrors = embeddings.map((vector, row) =>
  Math.max(...vector.map((value, index) => Math.abs(value - peer.embeddings[row][index]))),
);
console.log(
  `Token ids equal for ${equalIds} of ${texts.length} chunks, of ${mean(tokenIds.map(({ length }) => length)).toFixed(0)} tokens on average.`,
);
console.log(
  `Embeddings differ from Python's by at most ${Math.max(...maxErrors).toExponential(1)} on ${count} chunks.`,
);

const times = {
  'PyTorch loop': peer.seconds.loop,
  'PyTorch, batches of 8': peer.seconds.batched,
  'PyTorch bf16': peer.seconds.bf16,
  Kalamos: seconds / count,
};
console.table(
  Object.entries(times).map(([name, seconds]) => ({
    name,
    'ms per chunk': Math.round(1000 * seconds),
    speedup: `${(peer.seconds.loop / seconds).toFixed(2)}×`,
  })),
);
