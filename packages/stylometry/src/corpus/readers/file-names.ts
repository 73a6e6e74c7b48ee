import type { Work } from '../work.js';
import { CORPUS_EXTENSION } from './read-sources.js';
import type { SourceText } from './source.js';

/**
 * The author and title of `source`, one of `sourceCount` works in the file `name`, a path relative to the corpus. A name
 * such as `Plato_Crito.xml` is the user's own label and overrides the header, unlike a corpus's identifier such as
 * `plat.tet1_gk.xml` or `ENG18400_Trollope.xml`. The last fallback for the author is the subdirectory.
 */
export function resolveWorkName(name: string, source: SourceText, sourceCount: number): Pick<Work, 'author' | 'title'> {
  const [fileName, directoryName] = name.normalize('NFC').split('/').reverse() as [string, string?];
  const stem = fileName.replace(CORPUS_EXTENSION, '');
  const [fileAuthor, fileTitle = stem] =
    /^(\p{L}[^_]*)_(.+)$/u
      .exec(stem)
      ?.slice(1)
      .map((part) => part.trim()) ?? [];
  if (sourceCount === 1 && /^\p{Lu}\D*$/u.test(fileAuthor ?? '')) return { author: fileAuthor, title: fileTitle };
  return { author: source.author ?? fileAuthor ?? directoryName, title: source.title ?? fileTitle };
}
