import { describe, expect, test } from 'vitest';
import { foldGreek } from '@kalamos/core/greek';
import { getDataPath, hasData } from '../../../../../test/support/data.js';
import { readCorpus } from './read-corpus.js';

describe.skipIf(!hasData)('published editions', () => {
  const readWork = async (name) => (await readCorpus(getDataPath('text-formats', name)))[0];

  test.each([
    ['tlg0059.tlg003.perseus-grc2.xml', 'Plato', 4166, 'τί τηνικάδε ἀφῖξαι', '54e'],
    ['tlg1216.tlg001.perseus-grc1.xml', 'Barnabas', 6715, 'χαίρετε υἱοὶ καὶ', '21.9'],
    ['04_gk.xml', 'Lucian', 762, 'τὸν ἡρακλέα οἱ', '8'],
    ['ruth.conllu', undefined, 2073, 'καὶ ἐγένετο ἐν', '4.22'],
    ['tlg0540.tlg015.perseus-grc1.tb.xml', 'Lysias', 602, 'ἐγὼ μέν ὦ', '17'],
  ])('reads %s', async (name, author, wordCount, opening, lastReference) => {
    const work = await readWork(name);
    expect([work.author, work.words.length, work.words.slice(0, 3).join(' '), work.passages.at(-1).reference]).toEqual([
      author,
      wordCount,
      opening,
      lastReference,
    ]);
    expect(work.words.filter((word) => !/^\p{Script=Greek}+’?$/u.test(word))).toEqual([]);
  });

  test('one text in two formats has the same words', async () => {
    const [beta, table] = await Promise.all(['18_PHM.TXT', 'PHM.csv'].map(readWork));
    expect([beta.words, beta.passages]).toEqual([table.words, table.passages]);
    // These two transcriptions differ in a few accents.
    const [plain, tei] = await Promise.all(
      ['009-ignatius-polycarp.txt', 'tlg1443.tlg010.1st1K-grc1.xml'].map(readWork),
    );
    expect(tei.words.map(foldGreek)).toEqual(plain.words.map(foldGreek));
  });

  test('a malformed file is rejected with its line', async () => {
    await expect(readWork('0035-001.xml')).rejects.toThrow(/0035-001.xml, line 14/);
  });
});
