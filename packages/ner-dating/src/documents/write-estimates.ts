import { KalamosError } from '@kalamos/core';
import type { OptionalDateEstimate } from '@kalamos/core/estimates';
import { assertArray, assertSameLength, describeType } from '@kalamos/core/internal';
import { pathExists, streamText, writeAtomically } from '@kalamos/core/internal/files';
import { writeCsv, type CsvValue } from '@kalamos/core/tables';
import type { TextDocument } from './document.js';

type ExportedEstimate = OptionalDateEstimate & { evidence?: readonly { text: string; shift: number }[] };

const CSV_COLUMNS = [
  'id',
  'status',
  'estimated_year',
  'interval_from',
  'interval_to',
  'interval_level',
  'given_from',
  'given_to',
  'evidence',
  'reason',
];

/** How a file that `writeEstimates` wrote begins, in each format. A spreadsheet may have changed the delimiter. */
const OUTPUT_SIGNATURES = {
  csv: new RegExp(`^${CSV_COLUMNS.slice(0, -1).join('[,;]')}(?:[,;]reason)?\\n`),
  json: /^\[\n(?:\]|\{"id":"(?:[^"\\]|\\.)*",(?:"given":\{[^{}]*\},)?"status":"(?:dated|no-evidence|unfamiliar|conflict)")/,
};

/**
 * Writes each document's id and estimate to a `.csv` or `.json` file. An estimate that is not `dated` gets its status and
 * reason, and no years. The only kind of file that is replaced is an earlier output of this function.
 */
export async function writeEstimates(
  path: string,
  documents: readonly Partial<Pick<TextDocument, 'id' | 'date'>>[],
  estimates: readonly ExportedEstimate[],
): Promise<void> {
  assertObjects('documents', documents);
  assertObjects('estimates', estimates);
  assertSameLength({ documents, estimates });
  const format = /\.(csv|json)$/i.exec(path)?.[1].toLowerCase() as 'csv' | 'json' | undefined;
  if (!format) throw new KalamosError('INVALID_OPTION', `Cannot write ${path}: its extension must be .csv or .json.`);
  await assertReplaceable(path, OUTPUT_SIGNATURES[format]);

  const records = estimates.map(({ year, interval, distribution, status = 'dated', ...details }, index) => ({
    id: String(documents[index].id ?? index + 1),
    given: documents[index].date,
    status,
    ...(status === 'dated' && { year, interval, distribution }),
    ...details,
  }));
  if (format === 'json') {
    // Concatenated as bytes, because the distributions of a large corpus exceed the maximum string length.
    const lines = records.map((record, index) => Buffer.from(`${index > 0 ? ',' : ''}\n${JSON.stringify(record)}`));
    return writeAtomically(path, Buffer.concat([Buffer.from('['), ...lines, Buffer.from('\n]\n')]));
  }
  const rows = records.map(({ id, status, year, interval, given, evidence, reason }): Record<string, CsvValue> => ({
    id,
    status,
    estimated_year: year,
    interval_from: interval?.from,
    interval_to: interval?.to,
    interval_level: interval?.level,
    given_from: given?.from,
    given_to: given?.to,
    evidence: evidence?.map(({ text, shift }) => `${text} (${shift > 0 ? '+' : ''}${Math.round(shift)})`).join('; '),
    reason,
  }));
  return writeCsv(path, rows, { columns: CSV_COLUMNS });
}

function assertObjects(name: string, items: readonly unknown[]): void {
  assertArray(name, items);
  const index = items.findIndex((item) => typeof item !== 'object' || item === null);
  if (index < 0) return;
  throw new KalamosError('INVALID_INPUT', `${name}[${index}] must be an object; got ${describeType(items[index])}.`);
}

/** Documents are plain records that callers copy and filter, so their source is recognized by content, not by path. */
async function assertReplaceable(path: string, signature: RegExp): Promise<void> {
  if (!(await pathExists(path))) return;
  for await (const chunk of streamText(path)) {
    if (chunk === '' || signature.test(chunk)) return;
    throw new KalamosError(
      'FILE_UNWRITABLE',
      `Cannot write ${path}: it exists and does not hold estimates, so it may be the input. Choose another path, or delete it.`,
    );
  }
}
