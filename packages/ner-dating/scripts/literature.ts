import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readText } from '@kalamos/core/internal/files';

interface LiteraryWork {
  source: 'prose' | 'morphgnt';
  name: string;
  text: string;
  /** The reference corpus of Greek literature is counted from the `'train'` part. */
  part: 'train' | 'test';
}

/** Three authors, and the thirteen letters in Paul's name. */
const TEST_WORKS = /^(Demosthenes_|Josephus_|Plutarch_|6[6-9]-|7[0-8]-)/;

/** The works of the `prose` and `morphgnt` data sets, split by author or book. */
export async function readLiterature(dataDirectory: string): Promise<LiteraryWork[]> {
  const works: LiteraryWork[] = [];
  const directories = { prose: join(dataDirectory, 'prose', 'text'), morphgnt: join(dataDirectory, 'morphgnt') };
  for (const source of ['prose', 'morphgnt'] as const) {
    for (const name of (await readdir(directories[source])).sort()) {
      const content = await readText(join(directories[source], name));
      const text = source === 'prose' ? content : joinMorphGntWords(content);
      works.push({ source, name, text, part: TEST_WORKS.test(name) ? 'test' : 'train' });
    }
  }
  return works;
}

/** The fourth column of a MorphGNT file is the printed word. */
function joinMorphGntWords(content: string): string {
  const lines = content.trim().split('\n');
  return lines.map((line) => line.split(' ')[3]).join(' ');
}
