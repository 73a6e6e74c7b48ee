import { expect, test } from 'vitest';
import { parseXmlWithEntities, readTeiWorks } from './index.js';

function readWork(body, { titleStatement = '', doctype = '' } = {}) {
  const xml = `${doctype}<TEI><teiHeader><titleStmt>${titleStatement}</titleStmt></teiHeader><text>${body}</text></TEI>`;
  const warnings = [];
  const [work] = readTeiWorks(parseXmlWithEntities(xml, 'a.xml').documentElement, { path: 'a.xml', warnings });
  const passages = work.passages.map(({ reference, text }) => [reference, text.replace(/\s+/g, ' ').trim()]);
  return { ...work, passages: passages.filter(([, text]) => text), warnings };
}
const readText = (body, options) =>
  readWork(body, options)
    .passages.map(([, text]) => text)
    .join(' ');

test.each([
  [
    '<head>τίτλος</head><docAuthor>Homerus</docAuthor><sp><speaker>ΣΩ.</speaker>ὁ<note>σχόλιον</note>λό<del>γ</del>γος</sp>',
    'ὁ λόγος',
  ],
  ['<choice> <sic>κε</sic> <corr>καὶ</corr> <corr>κἀν</corr> </choice>', 'καὶ'],
  ['<choice><unclear>μὲν</unclear><unclear>μὴν</unclear></choice>', 'μὲν'],
  ['<app><rdgGrp><rdg>δὲ</rdg><lem>τε</lem></rdgGrp></app> <app><rdg>γὰρ</rdg><rdg>γοῦν</rdg></app>', 'τε γὰρ'],
  ['<anchor xml:id="a"/>οὖν<app from="#a"><rdg>νῦν</rdg></app>', 'οὖν'],
  ['ἓν<space/>δύο<pb/>τρία<cb/>τέτ<pb break="no"/>\n<lb/>ταρα', 'ἓν δύο τρία τέτταρα'],
  [
    '<div type="edition" subtype="primary">ἦλθε</div><div type="edition" subtype="simple-lemmatized">ἔρχομαι</div>',
    'ἦλθε',
  ],
  ['<div>ἦλθε</div><div type="translation">came</div>', 'ἦλθε'],
  [
    '<p lang="greek">fhsi\\ ga/r <foreign>sic</foreign></p><p lang="la">ait enim poeta noster ille</p>',
    'φησὶ γάρ sic ait enim poeta noster ille',
  ],
  ['<p>kai\\ &lpar;e)/ti&rpar; ma=llon&mdash;</p>', 'καὶ ἔτι μᾶλλον—'],
])('reads %j', (body, expected) => {
  expect(readText(body)).toBe(expected);
});

test('builds references from divisions, milestones and verse numbers', () => {
  const body = `<div type="edition" n="urn:x"><div n="2"><p>α <lb n="7"/>β <milestone unit="section" n="3"/>γ
    <milestone unit="section" n="4" break="no"/>δ</p></div><l n="5">ε</l><l>ζ</l></div>`;
  expect(readWork(body).passages).toEqual([
    ['2', 'α β'],
    ['2.3', 'γ-'],
    ['2.4', 'δ'],
    ['5', 'ε ζ'],
  ]);
});

test.each([
  ['<persName>Menandros</persName><persName xml:lang="la">Menander</persName><idno>Q9</idno>', 'Menandros'],
  ['<persName><forename>Ann</forename><surname>Lee</surname></persName>', 'Ann Lee'],
  ['<surname>Lee</surname>, <forename>Ann</forename> <idno>7</idno>', 'Lee, Ann'],
  ['B&ouml;hm, Eva (1840-1901)', 'Böhm, Eva'],
])('reads the author %j', (author, expected) => {
  const titleStatement = `<title>T</title>&responsibility;<author>${author}</author>`;
  expect(readWork('α', { titleStatement })).toMatchObject({ author: expected, title: 'T', warnings: [] });
});

test('expands simple declared entities, and never external or nested ones', () => {
  const doctype =
    '<!DOCTYPE TEI [<!ENTITY kai "κα&#x1F76;"><!ENTITY twice "&kai;&kai;"><!ENTITY file SYSTEM "b.txt">]>';
  const { passages, warnings } = readWork('&kai; &twice;\n&file;', { doctype });
  expect(passages).toEqual([['1', 'καὶ']]);
  expect(warnings.at(-1)).toEqual({
    location: 'a.xml, line 2',
    message: 'The entity &file; is undefined and was read as a space.',
  });
});

test('an undefined entity inside a word is an error only in retained text', () => {
  expect(readText('ναί<note>λ&oacgr;γος</note>')).toBe('ναί');
  expect(() => readText('\nλ&oacgr;γος')).toThrow('a.xml, line 2: the entity &oacgr;');
});
