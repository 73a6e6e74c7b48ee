// Writes models/restorer.safetensors: KALAMOS_DATA=… npm run script -- packages/ner-dating/scripts/train-restorer.ts
import { getBundledRestorerPath } from '../src/restoration/load.js';
import { trainRestorer } from '../src/restoration/index.js';
import { readDdbdpEditions } from './ddbdp-editions.js';

const dataDirectory = process.env.KALAMOS_DATA;
if (!dataDirectory) throw new Error('Set KALAMOS_DATA to the directory of data sets.');

const restorer = await trainRestorer(await readDdbdpEditions(dataDirectory, 'train'), { compact: true });
await restorer.save(getBundledRestorerPath());
console.log({ documentCount: restorer.documentCount, ...restorer.threshold });
