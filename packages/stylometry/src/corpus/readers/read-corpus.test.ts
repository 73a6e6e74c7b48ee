import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTemporaryFile, writeTemporaryFiles } from '../../../../../test/support/files.js';
import { readCorpus } from './read-corpus.js';

const readContent = async (name, content, options) => readCorpus(await writeTemporaryFile(name, content), options);
const formatPassages = ({ words, passages }) =>
  passages.map(
    ({ reference, start }, index) => `${reference} ${words.slice(start, passages[index + 1]?.start).join(' ')}`,
  );
const listNames = (works) => works.map(({ author, title }) => [author, title]);
const createTei = (body) =>
  `<TEI><teiHeader><titleStmt><title>Poems</title><author>Lee, Ann</author></titleStmt></teiHeader><text>${body}</text></TEI>`;

test('a directory gives authors and titles, and names everything that it skips', async () => {
  const skipped = ['Empty.txt', 'Lysias/Olive.txt', 'README.txt', 'draft.docx', 'list.csv'];
  const directory = await writeTemporaryFiles({
    'Plato_Crito_1.txt': '\ufeffα\r\n\r\nβ',
    'plato_Ion.TXT': 'γ',
    'Anon.txt': 'δ',
    '._a.txt': 'x',
    ...Object.fromEntries(skipped.map((name) => [name, name === 'Empty.txt' ? '' : 'file,year\na,1'])),
  });
  const works = await readCorpus(directory);
  expect(listNames(works)).toEqual([
    [undefined, 'Anon'],
    ['Plato', 'Crito_1'],
    ['Plato', 'Ion'],
  ]);
  expect(formatPassages(works[1])).toEqual(['1 α', '3 β']);
  expect(works.warnings.map(({ location }) => location).sort()).toEqual(
    skipped.map((name) => join(directory, name.split('/')[0])),
  );
});

test('recursive reads subdirectories, whose names are the default authors', async () => {
  const directory = await writeTemporaryFiles({ 'Lysias/Olive.txt': 'α', 'tlg1/a.xml': createTei('β') });
  await expect(readCorpus(directory)).rejects.toThrow(/no words.*'recursive'/);
  expect(listNames(await readCorpus(directory, { recursive: true }))).toEqual([
    ['Lysias', 'Olive'],
    ['Lee, Ann', 'Poems'],
  ]);
});

test('onInvalid receives the error of a malformed file, which is skipped', async () => {
  const directory = await writeTemporaryFiles({ 'a.xml': '<TEI>', 'b.txt': 'β' });
  const errors = [];
  const works = await readCorpus(directory, { onInvalid: (error) => errors.push(error) });
  expect([works.length, errors.length, works.warnings[0].location]).toEqual([1, 1, join(directory, 'a.xml')]);
});

test.each([
  ['Sappho_Odes.xml', ['Sappho', 'Odes']],
  ['DEU017_Lee.xml', ['Lee, Ann', 'Poems']],
  ['lee.poems_gk.xml', ['Lee, Ann', 'Poems']],
])('the TEI file %s is named %j', async (name, expected) => {
  expect(listNames(await readContent(name, createTei('α')))).toEqual([expected]);
});

test('a TEI word that spans two passages belongs to the second, and Latin is never converted', async () => {
  const body = '<lb n="1"/>h( so <lb n="2" break="no"/>fia <foreign lang="la">est</foreign>';
  const [work] = await readContent('a.xml', createTei(body), { betaCode: true });
  expect(formatPassages(work)).toEqual(['1 ἡ', '2 σοφια est']);
});

test('a reference includes its book only if the work has several', async () => {
  const createSentence = (reference) => `1\tα\tα${'\t_'.repeat(6)}\tRef=${reference}\n\n`;
  const readReferences = async (...references) =>
    (await readContent('a.conllu', references.map(createSentence).join('')))[0].passages.map(
      ({ reference }) => reference,
    );
  expect(await readReferences('MARK_1.1', 'MARK_1.2')).toEqual(['1.1', '1.2']);
  expect(await readReferences('MARK_1.1', 'LUKE_1.1')).toEqual(['MARK 1.1', 'LUKE 1.1']);
});

test('PROIEL XML gives forms or lemmas, without empty tokens', async () => {
  const xml = `<proiel><source><title>Letters</title><author>Cicero</author><div><title>Book 1</title><sentence id="7">
    <token form="abs" lemma="ab" citation-part="ATT 1.1"/><token empty-token-sort="P" lemma="ego"/>
    <token form="te" lemma="tu#1" citation-part="ATT 1.2"/></sentence></div></source></proiel>`;
  const [work] = await readContent('a.xml', xml);
  expect([listNames([work]), formatPassages(work)]).toEqual([[['Cicero', 'Letters']], ['1.1 abs', '1.2 te']]);
  expect((await readContent('a.xml', xml, { column: 'lemma' }))[0].words).toEqual(['ab', 'tu']);
});

test.each([
  [
    'merged',
    'A,T,α\n,,β\n,U,γ',
    [
      ['A', 'T'],
      ['A', 'U'],
    ],
  ],
  [
    'anonymous',
    'A,T,α\nA,U,β\n,V,γ',
    [
      ['A', 'T'],
      ['A', 'U'],
      [undefined, 'V'],
    ],
  ],
])('an empty author cell can be %s', async (_, rows, expected) => {
  expect(listNames(await readContent('a.csv', `author,title,text\n${rows}`))).toEqual(expected);
});

test('a table takes delimiter and headerRow, and reports rows without a text', async () => {
  const works = await readContent('a.csv', 'text\ntitle~text\nT~α, β\nU~', { delimiter: '~', headerRow: 2 });
  expect(works).toMatchObject([{ title: 'T', words: ['α', 'β'] }]);
  expect(works.warnings.map(({ location }) => location.slice(-5))).toEqual(['row 1', 'row 4']);
});

test('a table tolerates spelling variants, NA and a total row', async () => {
  const table = 'author;title;verse;text\nPaul;Romans;1;"καὶ&nbsp;δὲ"\nPAUL.;romans;2;γὰρ\nNA;Hebrews;1;οὖν\nTotal;;3;';
  expect(await readContent('a.csv', table)).toMatchObject([
    { author: 'Paul', title: 'Romans', words: ['καὶ', 'δὲ', 'γὰρ'] },
    { title: 'Hebrews', words: ['οὖν'] },
  ]);
});

test('malformed CoNLL-U is not read as plain text', async () => {
  await expect(readContent('a.txt', '# sent_id = 1\n1;καί;καί')).rejects.toThrow(/line 2: expected a word number/);
});

test('CoNLL-U and treebanks give words as written, or lemmas', async () => {
  const createRow = (id, form, lemma) => [id, form, lemma, ...'_______'].join('\t');
  const conllu = [
    '# sent_id = s1',
    createRow('1-2', 'κἀγώ', '_'),
    createRow(1, 'καί', 'καί'),
    createRow(2, 'ἐγώ', 'ἐγώ'),
    createRow('2.1', 'εἰμί', 'εἰμί'),
    createRow(3, 'λέγω', 'λέγω'),
    createRow(4, '.', '.'),
  ].join('\n');
  const treebank = `<treebank><sentence id="s1"><word form="κ-" lemma="καί"/><word form="ἀγώ" lemma="ἐγώ"/>
      <word form="εἰμί" lemma="εἰμί" artificial="elliptic"/><word form="λέγω" lemma="λέγω1"/></sentence></treebank>`;
  for (const [name, content] of [
    ['a.conllu', conllu],
    ['a.xml', treebank],
  ]) {
    expect(formatPassages((await readContent(name, content))[0])).toEqual(['s1 κἀγώ λέγω']);
    expect((await readContent(name, content, { column: 'lemma' }))[0].words).toEqual(['καί', 'ἐγώ', 'λέγω']);
  }
});

const morphGnt = '060102 V- 3PAI-S-- ⸀Ἐστὶν, Ἐστὶν ἐστί(ν) εἰμί\n';
test.each(Object.entries({ text: 'ἐστὶν', word: 'ἐστὶν', normalized: 'ἐστίν', lemma: 'εἰμί' }))(
  'MorphGNT has the column %s',
  async (column, word) => {
    expect(await readContent('a.txt', morphGnt, { column })).toEqual([
      { title: 'Romans', words: [word], passages: [{ reference: '1:2', start: 0 }] },
    ]);
  },
);

test('a table gives a work for each title, or each row', async () => {
  const verses = await readContent('a.csv', 'Author;Title;Chapter;Verse;Text\nA;T;1.0;1;<b>α</b> β\n;;;2;γ\nB;U;1;1;δ');
  expect(verses.map(formatPassages)).toEqual([['1:1 α β', '1:2 γ'], ['1:1 δ']]);
  expect(await readContent('a.csv', 'author,text\nA,α\nA,β')).toMatchObject([
    { author: 'A', words: ['α'] },
    { author: 'A', words: ['β'] },
  ]);
});

test.each([
  ['a.txt', `${morphGnt}060103 N- ----NSM- λόγος\n`, {}, /a\.txt, line 2: expected a MorphGNT/],
  ['a.conllu', '# x\n1\tα\tα', {}, /a\.conllu, line 2/],
  ['a.xml', '<TEI>\n<text>\n</TEI>', {}, /a\.xml, line \d: not well-formed/],
  ['a.xml', '<TEI>\n<text>λ&oacgr;γος</text></TEI>', {}, /line 2: the entity &oacgr;/],
  ['a.xml', '<html/>', {}, /expected <TEI>/],
  ['a.txt', 'α', { column: 'lemma' }, /no column "lemma"/],
  ['a.txt', '1 2 3', {}, /no words/],
  ['a.csv', 'author,title,text\nA,T,α\n,U,β', {}, /row 3: the empty author could be "A" or unknown/],
  ['a.txt', 'α', { colum: 'lemma' }, /unknown option 'colum'/],
  ['a.txt', 'α', { sheet: 'Texts' }, /'sheet' applies to an xlsx workbook/],
  ['a.docx', 'α', {}, /plain text/],
])('rejects an invalid %s (%#)', async (name, content, options, message) => {
  await expect(readContent(name, content, options)).rejects.toThrow(message);
});
