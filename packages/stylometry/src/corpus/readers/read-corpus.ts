import { z } from 'zod';
import { KalamosError, type JobOptions, type ReadResult, type ReadWarning } from '@kalamos/core';
import { fromBetaCode, isBetaCode } from '@kalamos/core/greek';
import {
  attachWarnings,
  createFunctionSchema,
  describeType,
  JOB_OPTIONS,
  parseOptions,
  sampleEvenly,
  type OptionsShape,
} from '@kalamos/core/internal';
import { listDirectory } from '@kalamos/core/internal/files';
import type { TextPassage } from '@kalamos/core/internal/tei';
import {
  assertTableOptionsApply,
  createNameCanonicalizer,
  TABLE_OPTIONS,
  type TableOptions,
} from '@kalamos/core/tables';
import { detachString } from '../words/detach-string.js';
import { createWordReader, type Preparation } from '../words/word-reader.js';
import type { Work } from '../work.js';
import { resolveWorkName } from './file-names.js';
import { splitLines } from './plain-text.js';
import { CORPUS_EXTENSION, readSources, TABLE_EXTENSION } from './read-sources.js';
import { COLUMNS, type Column } from './source.js';

export interface TextOptions {
  /** Default `'standard'`. */
  preparation?: Preparation;
  /** Whether the text is in Beta Code. Default: detected by its accents, so only unaccented Beta Code needs this. */
  betaCode?: boolean;
}

export interface ReadOptions extends TextOptions, TableOptions, Omit<JobOptions, 'seed'> {
  /** Default `'text'`, the words as printed. */
  column?: Column;
  /** Also reads subdirectories. A work there that names no author gets its directory's name. Default false. */
  recursive?: boolean;
  /** Receives the error of each invalid file of a directory, which is then skipped. By default that error is thrown. */
  onInvalid?: (error: KalamosError) => void;
}

type CreateWorkOptions = TextOptions & Partial<Pick<Work, 'author' | 'title'>>;

const TEXT_OPTIONS = {
  preparation: z.enum(['standard', 'neural-scribe']).default('standard'),
  betaCode: z.boolean().optional(),
} satisfies OptionsShape<TextOptions>;

const READ_CORPUS_OPTIONS = z.strictObject({
  ...TEXT_OPTIONS,
  ...TABLE_OPTIONS,
  column: z.enum(COLUMNS).default('text'),
  recursive: z.boolean().default(false),
  onInvalid: createFunctionSchema<(error: KalamosError) => void>().optional(),
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
} satisfies OptionsShape<ReadOptions>);

const CREATE_WORK_OPTIONS = z.strictObject({
  ...TEXT_OPTIONS,
  author: z.string().optional(),
  title: z.string().default('Untitled'),
} satisfies OptionsShape<CreateWorkOptions>);

/** Editors' lock files, CTS catalogs and the documentation of a corpus. */
const AUXILIARY_FILE = /(?:^|\/)(?:~\$|__cts__|(?:readme|licen[sc]e)(?:\.|$))/i;

interface CorpusFile {
  path: string;
  /** The path relative to the listed directory, or else the file name. */
  name: string;
  isListed: boolean;
}

/**
 * Reads the works in a file or directory: plain text, Beta Code, TEI, AGDT and PROIEL treebanks, CoNLL-U, MorphGNT, and
 * tables with a column `text`. A file named `Author_Title.txt` gives its work that author and title. The result's
 * `warnings` list everything that was skipped.
 */
export async function readCorpus(path: string, options?: ReadOptions): Promise<ReadResult<Work>> {
  const { preparation, recursive, onInvalid, signal, onProgress, ...sourceOptions } = parseOptions(
    'readCorpus',
    READ_CORPUS_OPTIONS,
    options,
  );
  assertString('readCorpus: path', path);
  const warnings: ReadWarning[] = [];
  const files = await listCorpusFiles(path, recursive, warnings);
  const tablePaths = files.map((file) => file.path).filter((filePath) => TABLE_EXTENSION.test(filePath));
  assertTableOptionsApply(tablePaths, sourceOptions);
  const readWords = createWordReader(preparation);
  const canonicalizeAuthor = createNameCanonicalizer();
  const works: Work[] = [];

  async function readFile({ path, name, isListed }: CorpusFile): Promise<void> {
    const skip = (reason: string): void => void warnings.push({ location: path, message: `Skipped: ${reason}.` });
    const sources = await readSources({ ...sourceOptions, path, isListed, warnings });
    if (!sources) return skip('it has no column "text"');
    if (sources.length === 0) return skip('it has no words');
    for (const source of sources) {
      const { author, title } = resolveWorkName(name, source, sources.length);
      const text = readWords(source.isUnicode ? source.passages : decodePassages(source.passages, sourceOptions));
      const names = { ...(author && { author: canonicalizeAuthor(detachString(author)) }), title: detachString(title) };
      if (text.words.length > 0) works.push({ ...names, ...text });
      else skip(`"${title}" has no words`);
    }
  }

  for (const [index, file] of files.entries()) {
    signal?.throwIfAborted();
    try {
      await readFile(file);
    } catch (error) {
      if (!onInvalid || !file.isListed || !(error instanceof KalamosError)) throw error;
      onInvalid(error);
      warnings.push({ location: file.path, message: `Skipped: ${error.message}` });
    }
    onProgress?.({ stage: 'reading', done: index + 1, total: files.length });
  }
  if (works.length === 0) {
    const [warning] = warnings.slice(0, 1).map(({ location, message }) => ` ${location}: ${message}`);
    throw new KalamosError('INVALID_INPUT', `${path} holds no words.${warning ?? ''}`);
  }
  // A message can quote a slice of a file's text. Cloning detaches it.
  return attachWarnings(works, structuredClone(warnings));
}

/** Creates a work from a string of plain text or Beta Code. */
export function createWork(text: string, options?: CreateWorkOptions): Work {
  const { author, title, preparation, betaCode } = parseOptions('createWork', CREATE_WORK_OPTIONS, options);
  assertString('createWork: text', text);
  const passages = decodePassages(splitLines(text.replace(/\r\n?/g, '\n')), { betaCode });
  return { ...(author !== undefined && { author }), title, ...createWordReader(preparation)(passages) };
}

function assertString(name: string, value: unknown): void {
  if (typeof value === 'string') return;
  throw new KalamosError('INVALID_INPUT', `${name} must be a string; got ${describeType(value)}.`);
}

async function listCorpusFiles(path: string, recursive: boolean, warnings: ReadWarning[]): Promise<CorpusFile[]> {
  const entries = await listDirectory(path, { recursive });
  if (!entries) return [{ path, name: path.split(/[\\/]/).at(-1)!, isListed: false }];
  return entries.flatMap(({ path, name, isDirectory }) => {
    let reason: string;
    if (isDirectory) reason = "it is a subdirectory. Set the option 'recursive' to read it";
    else if (AUXILIARY_FILE.test(name)) reason = 'it is documentation, a catalog or a lock file';
    else if (!CORPUS_EXTENSION.test(name)) reason = 'its format is not supported. Save it as plain text in UTF-8';
    else return { path, name, isListed: true };
    warnings.push({ location: path, message: `Skipped: ${reason}.` });
    return [];
  });
}

/** Converts the passages from Beta Code if the option `betaCode`, or else a sample of them, shows that they need it. */
function decodePassages(passages: TextPassage[], { betaCode }: TextOptions): TextPassage[] {
  const createSample = (): string =>
    sampleEvenly(passages, 50).reduce((sample, { text }) => `${sample}${text.slice(0, 500)}\n`, '');
  if (!(betaCode ?? isBetaCode(createSample()))) return passages;
  return passages.map(({ reference, text }) => ({ reference, text: fromBetaCode(text) }));
}
