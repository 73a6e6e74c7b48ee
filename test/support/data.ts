import { join } from 'node:path';

const root = process.env.KALAMOS_DATA;

/** Real-data tests run only where KALAMOS_DATA names the directory of data sets: `test.skipIf(!hasData)`. */
export const hasData = Boolean(root);

export const getDataPath = (...parts) => join(root ?? '', ...parts);
