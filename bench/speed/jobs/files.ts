import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDate } from '@kalamos/core';
import { cycle } from '@kalamos/core/internal';
import { readText, streamText } from '@kalamos/core/internal/files';
import { readDocuments } from '@kalamos/ner-dating';
import { getDataPath } from '../../harness.js';
import type { Job } from '../job.js';

interface Papyrus {
  id: string;
  yearFrom: number;
  yearTo: number;
  persons: string[];
  places: string[];
}

/** The column counts of the one-hot matrix in the names paper, which has 30,324 rows. */
const MATRIX = { persons: 11_599, places: 4_784 };

/** Cycles through the training papyri, with new ids. */
async function* repeatPapyri(size: number, format: (papyrus: Papyrus) => string, header = ''): AsyncGenerator<string> {
  yield header;
  for (let count = 0, partialLine = ''; count < size; partialLine = '') {
    for await (const chunk of streamText(getDataPath('papyri', 'train.jsonl.gz'))) {
      const lines = (partialLine + chunk).split('\n');
      partialLine = lines.pop() ?? '';
      const batch = lines.slice(0, size - count);
      yield batch.map((line) => `${format({ ...(JSON.parse(line) as Papyrus), id: String(count++) })}\n`).join('');
    }
  }
}

function* generateMatrixRows(size: number): Generator<string> {
  const formatColumns = (prefix: string, length: number): string =>
    Array.from({ length }, (_, id) => prefix + id).join();
  yield `id,${formatColumns('person_', MATRIX.persons)},${formatColumns('place_', MATRIX.places)}\n`;
  const width = MATRIX.persons + MATRIX.places;
  for (let row = 0; row < size; row++) {
    const start = (row * 7919) % (width - 7);
    yield `${row}${',0'.repeat(start)}${',1'.repeat(7)}${',0'.repeat(width - start - 7)}\n`;
  }
}

function createReadingJob(
  fileName: string,
  sizes: Job['sizes'],
  generateContent: (size: number) => Iterable<string> | AsyncIterable<string>,
): Job {
  return {
    name: fileName.replace('.', '-'),
    sizes,
    unit: 'documents',
    async inputs(directory, selectedSizes) {
      for (const size of selectedSizes) await writeFile(join(directory, `${size}-${fileName}`), generateContent(size));
    },
    run: ({ directory, size, time }) => time('reading', () => readDocuments(join(directory, `${size}-${fileName}`))),
  };
}

function canParseDate(spelling: string): boolean {
  try {
    return Boolean(parseDate(spelling));
  } catch {
    return false;
  }
}

export const jobs: Job[] = [
  createReadingJob('texts.jsonl', [1000, 10_000, 100_000], (size) =>
    repeatPapyri(size, (papyrus) => JSON.stringify(papyrus)),
  ),
  createReadingJob('names.csv', [1000, 10_000, 100_000], (size) =>
    repeatPapyri(
      size,
      ({ id, yearFrom, yearTo, persons, places }) =>
        `${id},${yearFrom},${yearTo},"${persons.join('; ')}","${places.join('; ')}"`,
      'id,y1,y2,persons,places\n',
    ),
  ),
  createReadingJob('matrix.csv', [30, 300, 3000], generateMatrixRows),
  {
    name: 'dates',
    sizes: [50, 500, 5000],
    unit: 'spellings',
    async run({ size, time }) {
      const lines = (await readText(getDataPath('trismegistos-demotic', 'date-strings.jsonl.gz'))).trim().split('\n');
      const spellings = cycle(lines, size).map((line) => (JSON.parse(line) as { date: string }).date);
      await time('parsing', () => spellings.filter(canParseDate));
    },
  },
];
