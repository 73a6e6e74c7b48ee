import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { writeTemporaryFiles } from '../../../../test/support/files.js';
import { readDocuments } from './read-documents.js';

function createEpidoc(identifiers, header, edition) {
  const idnos = Object.entries(identifiers).map(([type, value]) => `<idno type="${type}">${value}</idno>`);
  const body = edition ? `<div type="edition" xml:lang="grc"><ab>${edition}</ab></div>` : '';
  return `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>${idnos.join('')}\n${header}</teiHeader>${body}</TEI>`;
}

test('joins each text to its own metadata', async () => {
  const directory = await writeTemporaryFiles({
    'hgv/7a.xml': createEpidoc({ filename: '7a', TM: 7 }, '<origDate when="0100"/>'),
    'hgv/7b.xml': createEpidoc({ filename: '7b', TM: 7 }, '<origDate when="0200"/>'),
    'hgv/8.xml': createEpidoc({ TM: 8, 'ddb-hybrid': 'p.x;1;3' }, '<origDate when="0300"/>'),
    'hgv/9.xml': createEpidoc({ TM: 9 }, '<origDate when="0400"/>'),
    'ddb/p.x.1.1.xml': createEpidoc({ HGV: '7a', TM: 7 }, '', 'α'),
    'ddb/p.x.1.2.xml': createEpidoc({ HGV: '7b', TM: 7 }, '', 'β'),
    'ddb/p.x.1.3.xml': '<div type="edition">γ</div>',
  });
  const documents = await readDocuments([join(directory, 'ddb'), join(directory, 'hgv')]);
  expect(documents.map(({ id, date, text, group }) => [id, date.from, text, group])).toEqual([
    ['p.x.1.1', 100, 'α', undefined],
    ['p.x.1.2', 200, 'β', undefined],
    ['TM8', 300, 'γ', 'p.x.1'],
    ['TM9', 400, undefined, undefined],
  ]);
});

test('a document keeps its layout and both readings when its date is unreadable', async () => {
  const edition = '<lb n="1"/><choice><reg>κεῖται</reg><orig>κῖτε</orig></choice><lb n="2"/><gap quantity="4"/>';
  const directory = await writeTemporaryFiles({ 'a.xml': createEpidoc({}, '<origDate>Imperial</origDate>', edition) });
  const path = join(directory, 'a.xml');
  const documents = await readDocuments(directory);
  const createLines = (...starts) => starts.map((start, index) => ({ number: String(index + 1), start }));
  expect(documents).toStrictEqual([
    {
      id: 'a',
      persons: [],
      places: [],
      language: 'grc',
      text: 'κῖτε …',
      gaps: [4],
      lines: createLines(0, 5),
      regularized: { text: 'κεῖται …', gaps: [4], lines: createLines(0, 7) },
      metadata: { file: path },
    },
  ]);
  expect(documents.warnings).toEqual([{ location: `${path}, line 2`, message: expect.stringContaining('"Imperial"') }]);
});

test.skipIf(!hasData)('HGV records join DDbDP texts, which match the papyri corpus', async () => {
  const indexById = (documents) => Object.fromEntries(documents.map((document) => [document.id, document]));
  const epidoc = indexById(await readDocuments(getDataPath('epidoc-samples')));
  const papyri = indexById(
    await readDocuments(['train', 'test'].map((part) => getDataPath('papyri', `${part}.jsonl.gz`))),
  );
  expect(Object.keys(papyri)).toHaveLength(45_630);
  for (const id of ['TM8961', 'TM3659', 'TM74005']) {
    expect([epidoc[id].text, epidoc[id].group]).toEqual([papyri[id].text, papyri[id].group]);
  }
  const dates = ['TM8961', 'TM3659', 'TM41596', 'TM23309', 'TM100042'].map((id) => epidoc[id].text && epidoc[id].date);
  expect(dates).toEqual([
    { from: 209, to: 209 },
    { from: -119, to: -114 },
    { from: 105 },
    { to: -5 },
    { from: 50, to: 50 },
  ]);
});
