import { KalamosError } from '@kalamos/core';
import { readText } from '@kalamos/core/internal/files';
import { parseXmlWithEntities, readEpidoc } from '@kalamos/core/internal/tei';
import { MAX_XML_BYTES } from '@kalamos/core/internal/xml';
import type { TextDocument } from './document.js';
import { joinEpidocFiles, type EpidocFile } from './join-epidoc.js';
import { handleInvalid, type ReadContext } from './read-context.js';
import type { SourceFile } from './source-files.js';

const NOT_EPIDOC = 'is not EpiDoc: it has no <div type="edition"> and no date of origin.';

/** Reads EpiDoc files and joins texts to their metadata. Other XML in a directory, such as a bibliography, is skipped. */
export async function readEpidocDocuments(
  sources: readonly SourceFile[],
  context: ReadContext,
): Promise<TextDocument[]> {
  const { options, warnings } = context;
  const files: EpidocFile[] = [];
  for (const { path, name, isListed } of sources) {
    try {
      const root = parseXmlWithEntities(await readText(path, { maxBytes: MAX_XML_BYTES }), path).documentElement!;
      const record = readEpidoc(root, { path, warnings, betaCode: options.betaCode });
      const stem = name
        .split('/')
        .at(-1)!
        .replace(/(?:\.roundtrip)?\.xml(?:\.gz)?$/i, '');
      if (record) files.push({ ...record, path, name: record.identifiers.get('filename') ?? stem });
      else if (isListed || sources.length > 1) warnings.push({ location: path, message: `Skipped: it ${NOT_EPIDOC}` });
      else throw new KalamosError('INVALID_INPUT', `${path} ${NOT_EPIDOC}`);
    } catch (error) {
      handleInvalid(error, path, context);
    }
  }
  return joinEpidocFiles(files);
}
