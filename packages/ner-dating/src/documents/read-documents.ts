import { KalamosError, type ReadResult } from '@kalamos/core';
import { attachWarnings, describeType, parseOptions } from '@kalamos/core/internal';
import { assertTableOptionsApply } from '@kalamos/core/tables';
import type { TextDocument } from './document.js';
import { joinDates } from './join-dates.js';
import { READ_DOCUMENTS_OPTIONS, type ReadDocumentsOptions } from './options.js';
import { handleInvalid, type ReadContext } from './read-context.js';
import { readJsonDocuments } from './read-json.js';
import { readPlainTextDocuments } from './read-plain-text.js';
import { readTableDocuments } from './read-table.js';
import { listSourceFiles, type SourceFile } from './source-files.js';

const READERS = { table: readTableDocuments, json: readJsonDocuments, text: readPlainTextDocuments };

/**
 * Reads documents from CSV, TSV, xlsx, JSON, JSON Lines, EpiDoc XML or plain text, or from every such file below a
 * directory. Several paths are one corpus, so a directory of HGV metadata is joined to one of DDbDP texts. The result's
 * `warnings` list everything that was skipped.
 */
export async function readDocuments(
  path: string | readonly string[],
  options?: ReadDocumentsOptions,
): Promise<ReadResult<TextDocument>> {
  const context: ReadContext = {
    options: parseOptions('readDocuments', READ_DOCUMENTS_OPTIONS, options),
    warnings: [],
  };
  const { dates: datesPath } = context.options;
  const paths = [path].flat();
  if (paths.length === 0 || paths.some((item) => typeof item !== 'string')) {
    throw new KalamosError(
      'INVALID_INPUT',
      `readDocuments: path must be a string or a non-empty array of strings; got ${describeType(path)}.`,
    );
  }
  let files: SourceFile[] = [];
  for (const item of paths) files = files.concat(await listSourceFiles(item, context));

  const batches: TextDocument[][] = [];
  const tablePaths: string[] = [];
  for (const file of files) {
    if (file.format === 'epidoc' || (file.isListed && file.path === datesPath)) continue;
    const documents = await readFile(file, READERS[file.format], context);
    if (documents) batches.push(documents);
    if (documents && file.format === 'table') tablePaths.push(file.path);
  }
  const epidocFiles = files.filter(({ format }) => format === 'epidoc');
  if (epidocFiles.length > 0) {
    const { readEpidocDocuments } = await import('./read-epidoc.js');
    batches.push(await readEpidocDocuments(epidocFiles, context));
  }

  const documents = batches.flat();
  if (documents.length === 0) {
    const [warning] = context.warnings.slice(0, 1).map(({ location, message }) => ` ${location}: ${message}`);
    throw new KalamosError('INVALID_INPUT', `${paths.join(', ')} holds no documents.${warning ?? ''}`);
  }
  const hasTables = tablePaths.length > 0;
  assertTableOptionsApply(hasTables || datesPath === undefined ? tablePaths : [datesPath], context.options);
  if (datesPath !== undefined) await joinDates(documents, datesPath, hasTables ? {} : context.options, context);
  // A message can quote a slice of a file's text. Cloning detaches it.
  return attachWarnings(documents, structuredClone(context.warnings));
}

/** An error in a file that the caller named is always thrown. One in a directory's file can go to `onInvalid`. */
async function readFile(
  file: SourceFile,
  read: (typeof READERS)[keyof typeof READERS],
  context: ReadContext,
): Promise<TextDocument[] | undefined> {
  try {
    const documents = await read(file, context);
    if (documents) return documents;
    context.warnings.push({
      location: file.path,
      message: 'Skipped: it has no column "text" or "persons". To read it anyway, pass its own path.',
    });
  } catch (error) {
    if (!file.isListed) throw error;
    handleInvalid(error, file.path, context);
  }
  return undefined;
}
