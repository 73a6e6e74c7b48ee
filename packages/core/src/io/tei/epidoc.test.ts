import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseXmlWithEntities, readEpidoc } from './index.js';

function readRecord(header, body) {
  const xml = `<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en"><teiHeader>\n${header}</teiHeader><text>${body}</text></TEI>`;
  const warnings = [];
  return { ...readEpidoc(parseXmlWithEntities(xml, 'a.xml').documentElement, { path: 'a.xml', warnings }), warnings };
}
const createEdition = (content, attributes = '') => `<div type="edition" ${attributes}><ab>${content}</ab></div>`;
const readEdition = (content) => readRecord('', createEdition(content));

describe('text', () => {
  test.each([
    ['Σοκνο\n <lb break="no"/>παίου<lb/>Νήσου', 'Σοκνοπαίου Νήσου'],
    ['Σοκνο-\n<lb/>παίου Νή- <cb break="no"/> <lb/> σου', 'Σοκνοπαίου Νήσου'],
    ['<supplied reason="lost">τ</supplied>ῷ <supplied reason="lost" cert="low">καὶ</supplied>', '[τ]ῷ [καὶ?]'],
    [
      '<expan>στρ<am>/</am><ex>ατηγῷ</ex></expan> <abbr>Τωα</abbr> <expan>ὀν<ex>όμ </ex></expan>',
      'στρ(ατηγῷ) Τωα(…) ὀν(όμ…)',
    ],
    ['<expan>\n  <abbr>Φλ</abbr>\n  <ex>άουιος</ex>\n</expan>\nΖήνων', 'Φλ(άουιος) Ζήνων'],
    ['ἔλαβ<subst>\n <del>ε</del>\n <add place="above">ο</add>\n</subst>ν', 'ἔλαβ⟦ε⟧\\ο/ν'],
    ['<supplied reason="omitted">τοῦ</supplied> <surplus>σε</surplus>', '<τοῦ> {σε}'],
    ['<del>α<del>β</del></del> <unclear>ἐν</unclear>', '⟦αβ⟧ ἐ̣ν̣'],
    ['<w>ἐν</w><w>τῷ</w>,<supplied reason="lost"><w>οἴκῳ</w></supplied><num>β</num>', 'ἐν τῷ, [οἴκῳ] β'],
    ['<w part="I">οἴ</w><w part="F">κῳ</w> <w>virum</w><w join="left">que</w>', 'οἴκῳ virumque'],
    ['Dis<g type="interpunct"/>Manibus<space/>sacrum', 'Dis Manibus sacrum'],
    ['<app><lem>α</lem><rdg>β</rdg></app><note>sic</note> <app><note>so</note><rdg>γ</rdg><rdg>δ</rdg></app>', 'α γ'],
    ['e)s<supplied reason="lost">ti\\</supplied> <expan>lo/g<ex>os</ex></expan> kalo/s', 'ἐσ[τὶ] λόγ(ος) καλός'],
  ])('renders %j', (content, expected) => {
    expect(readEdition(content).original.text).toBe(expected.normalize('NFC'));
  });

  test('keeps both readings, if they differ', () => {
    const { original, regularized } = readEdition('<choice><reg>υἱὸς</reg><orig>ὑὸς</orig></choice> <lb n="2"/>Ὥρου');
    expect([original.text, original.lines[1].start]).toEqual(['ὑὸς Ὥρου', 4]);
    expect([regularized.text, regularized.lines[1].start]).toEqual(['υἱὸς Ὥρου', 5]);
    expect(readEdition('<choice><abbr>κ</abbr><expan>καί</expan></choice>').regularized).toBeUndefined();
  });

  test('keeps the width of each gap', () => {
    const gap = (quantity, unit = 'character') => `<gap quantity="${quantity}" unit="${unit}"/>`;
    const { original } = readEdition(
      `α${gap(3)}β ${gap(2)}${gap(4)}γ <abbr>δ</abbr> ${gap(1, 'line')} <gap extent="unknown"/>`,
    );
    expect(original).toMatchObject({ text: 'α…β …γ δ(…) …', gaps: [3, 6, null, null] });
  });

  test('keeps line numbers, with their text part', () => {
    const body = `<div type="edition" xml:lang="grc"><div type="textpart" n="r"><ab>
      <lb n="1"/>χαί <lb n="1a" break="no"/>ρειν</ab></div><div type="textpart" n="v"><ab><lb/>Ὥρῳ<lb/></ab></div></div>`;
    expect(readRecord('', body)).toMatchObject({
      language: 'grc',
      original: {
        text: 'χαίρειν Ὥρῳ',
        lines: [
          { part: 'r', number: '1', start: 0 },
          { part: 'r', number: '1a', start: 3 },
          { part: 'v', number: '1', start: 8 },
          { part: 'v', number: '2', start: 11 },
        ],
      },
    });
  });

  test('gaps and lines stay aligned with the text of any edition', async () => {
    const fragments = [
      'α',
      'ε\u0301',
      ' ',
      '\n',
      '…',
      '-',
      '<gap quantity="2"/>',
      '<lb/>',
      '<lb break="no"/>',
      '<abbr/>',
      '<w>β</w>',
      '<supplied><gap/></supplied>',
      '<ex> </ex>',
    ];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...fragments), { maxLength: 20, size: 'max' }), (content) => {
        const { text, gaps, lines } = readEdition(`${content.join('')}ω`).original;
        const starts = lines.map(({ start }) => start);
        expect(gaps).toHaveLength(text.split('…').length - 1);
        expect(starts).toEqual(starts.toSorted((a, b) => a - b).filter((start) => start < text.length));
        expect(text).toMatch(/^\S+(?: \S+)*$/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('takes tagged names unless they are lost', () => {
    const content =
      '<persName><name>Φάωνα</name> <name><gap/>δωρος</name></persName> <placeName>Γέλας</placeName> ' +
      '<supplied reason="lost"><persName>Νέρων</persName></supplied>';
    expect(readEdition(content)).toMatchObject({ persons: ['Φάωνα'], places: ['Γέλας'] });
  });
});

describe('editions', () => {
  test.each([
    [{ diplomatic: 'ΔΙΩΝ', transcription: 'Δίων', transcription_segmented: '<w>Δίων</w>' }, 'Δίων'],
    [{ transcription: '<note>none yet</note>', diplomatic: 'ΔΙΩΝ' }, 'ΔΙΩΝ'],
    [{ 'simple-lemmatized': 'χαίρω', other: 'χαίρε', primary: 'χαῖρε' }, 'χαῖρε'],
  ])('selects among %j', (contents, expected) => {
    const body = Object.entries(contents).map(([subtype, content]) => createEdition(content, `subtype="${subtype}"`));
    expect(readRecord('', body.join(''))).toMatchObject({ original: { text: expected }, warnings: [] });
  });

  test('joins the parts of a bilingual text, and reports an alternative edition', () => {
    const body = [
      ['Dio', 'la'],
      ['Δίων', 'grc'],
      ['Δέων', 'grc'],
    ].map(([text, language]) => createEdition(text, `xml:lang="${language}"`));
    expect(readRecord('', body.join('\n'))).toMatchObject({
      original: { text: 'Dio Δίων' },
      warnings: [
        { location: 'a.xml, line 4', message: expect.stringContaining('alternative to the edition in line 3') },
      ],
    });
  });
});

describe('header', () => {
  test.each([
    ['<origDate when="-0003-01-30"/>', { from: -3, to: -3 }],
    ['<origDate notAfter="-0005-01-28"/><date when="0100"/>', { to: -5 }],
    ['<origDate when="-0119"/><origDate when="-0114"/>', { from: -119, to: -114 }],
    ['<origDate datingMethod="#julian" notBefore-custom="0051" notAfter-custom="1050-02"/>', { from: 51, to: 1050 }],
    ['<origDate when-iso="0212-07-11"/>', { from: 212, to: 212 }],
    ['<origDate when-iso="0100/0150"/>', { from: 100, to: 150 }],
    ['<origDate notBefore-iso="-0099" notAfter-iso="0000"/>', { from: -100, to: -1 }],
    [
      '<origin><date notBefore="0300" notAfter="0700"/></origin><provenance><date when="1911"/></provenance>',
      { from: 300, to: 700 },
    ],
    ['<origin notBefore="0900" notAfter="0999">Copied in a monastery.</origin>', { from: 900, to: 999 }],
    ['<origDate>II v.Chr.</origDate>', { from: -200, to: -101 }],
    ['<origDate>Undated (?)</origDate>', undefined],
  ])('reads %s', (header, expected) => {
    const { date, warnings } = readRecord(header, createEdition('α'));
    expect([date, warnings]).toStrictEqual([expected, []]);
  });

  test.each([
    ['<origDate notBefore="0099" notAfter="-0001"/>', 'before it begins'],
    ['<origDate when="0099">99 v. Chr.</origDate>', 'lack the minus'],
    ['<origDate datingMethod="#hijri" when-custom="0091">91</origDate>', 'another calendar'],
    ['<origDate when="0100"/><origDate>Hellenistic</origDate>', 'not understood'],
  ])('%s costs only the date', (header, message) => {
    expect(readRecord(header, createEdition('α'))).toMatchObject({
      date: undefined,
      original: { text: 'α' },
      warnings: [{ location: 'a.xml, line 2', message: expect.stringContaining(message) }],
    });
  });

  test('falls back to textLang and to the settlement of origin', () => {
    const header =
      '<textLang mainLang="arc"/><origin><placeName><settlement>Zoora<geo>31,35</geo></settlement></placeName></origin>';
    expect(readRecord(header, createEdition('א'))).toMatchObject({ language: 'arc', provenance: 'Zoora' });
  });
});
