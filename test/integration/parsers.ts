import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDate } from '@kalamos/core';
import { splitFoldedWords, resolveLeiden } from '@kalamos/core/greek';
import { decodeSafetensors } from '@kalamos/core/model-file';
import { readTable } from '@kalamos/core/tables';
import { createNameFinder, learnNameLexicon, readDocuments } from '@kalamos/ner-dating';
import { createWork, fromBetaCode, readCorpus } from '@kalamos/stylometry';
import { decodePytorchCheckpoint } from '../../packages/core/src/io/hub/pytorch-checkpoint.js';

const readSample = (name) => readFileSync(new URL(`../../examples/samples/own-files/${name}`, import.meta.url), 'utf8');
const readBinary = (path) => readFileSync(new URL(`../../packages/${path}`, import.meta.url), 'latin1');
const createFileReader = (name, read) => async (text, directory) => {
  await writeFile(join(directory, name), text);
  return read(join(directory, name));
};

const LEIDEN =
  'Αὐρ(ήλιος) Σαρα̣-\n5. πίων [χαί]ρειν ⟦κα⟧ <τ>ῷ {δὲ} \\υἱῷ/ [- ca. 12 -] . . vac. (?) [[α]] παῤ ἐμ[οῦ\n]ς δ’ ';
const TEI =
  '<TEI><teiHeader><titleStmt><title>T &amp; U</title><author>A</author></titleStmt></teiHeader><text><div n="1">' +
  '<p>ὁ λό<del>γ</del>γος &mdash;<milestone unit="section" n="3a"/><choice><sic>κε</sic><corr>καὶ</corr></choice> ' +
  'σο<lb break="no"/>φία</p><l n="5">ἓν<!-- - --><![CDATA[ δύο]]></l></div></text></TEI>';
const EPIDOC = readSample('epidoc/text.xml')
  .replace(
    '</publicationStmt>',
    '$&<origDate notBefore="0201" notAfter="0300">III</origDate><origPlace><placeName>Karanis</placeName></origPlace>',
  )
  .replace('</ab>', '<persName><name>Ὧρος</name></persName><gap/> <unclear>α</unclear></ab>');
const finder = createNameFinder(await learnNameLexicon([{ persons: ['Σαραπίων'], places: ['Σοκνοπαίου Νῆσος'] }]));

/** Each parser, with a valid input that uses much of its syntax. */
export const parsers = {
  date: {
    valid: 'ca. 2. Hälfte (?) III v.Chr. - 23. Jan. 209/10 or late 3rd century AD',
    read: (text) => parseDate(text, { open: true }),
  },
  leiden: {
    valid: LEIDEN,
    read: (text) => [{}, { restorations: 'keep' }].map((options) => splitFoldedWords(resolveLeiden(text, options))),
  },
  names: {
    valid: `${LEIDEN}Σοκνοπαίου Νήσου Sarapionus`,
    read: (text) => [finder.find(text), finder.match({ persons: [text] })],
  },
  'beta code': { valid: "*)EN A)RXH=| H)=N {1O(}1 LO/GOS1: $3[2KAI\\]2 d' a_)/i+ ", read: fromBetaCode },
  'plain text': { valid: `Rom 01:2 <i>ἐν</i> {ἀρ\n[1.3a] χῇ} ἦ-\n1.4 ν ${LEIDEN}`, read: (text) => createWork(text) },
  'document table': { valid: readSample('documents.csv'), read: createFileReader('a.csv', readDocuments) },
  'quoted table': {
    valid: 'Title\nid;from;to;era;Person 1;places\n1;250; "240";BC;"Ζήνων, ""Ὧρος""";[\'Καρανίς\', \'a (b, c)\']\n',
    read: createFileReader('a.csv', readDocuments),
  },
  matrix: { valid: readSample('matrix.csv'), read: createFileReader('a.csv', readDocuments) },
  'json lines': {
    valid: '{"id":1,"date":{"from":-3,"to":4},"persons":["Ὧρος"],"metadata":{"a":[[1]]},"text":"καὶ"}\n',
    read: createFileReader('a.jsonl', readDocuments),
  },
  epidoc: { valid: EPIDOC, read: createFileReader('a.xml', readDocuments) },
  tei: { valid: TEI, read: createFileReader('a.xml', readCorpus) },
  treebank: {
    valid: '<treebank><sentence id="1"><word form="κ-" cite="a:1"/><word form="ἀγώ" line="2"/></sentence></treebank>',
    read: createFileReader('a.xml', readCorpus),
  },
  conllu: {
    valid: `# newdoc id = a\n# sent_id = 1\n${['1-2\tκἀγώ', '1\tκαί', '2\tἐγώ'].map((row) => `${row}${'\t_'.repeat(7)}\tRef=MT_1.2|a\n`).join('')}`,
    read: createFileReader('a.conllu', readCorpus),
  },
  morphgnt: {
    valid: '060102 V- 3PAI-S-- ⸀Ἐστὶν, Ἐστὶν ἐστί(ν) εἰμί\n'.repeat(2),
    read: createFileReader('a.txt', readCorpus),
  },
  'corpus table': {
    valid: 'author,title,chapter,verse,text\nA,T,1.0,1,"ἐν, ἀρχῇ"\n,,,2,ἦν\n',
    read: createFileReader('a.csv', readCorpus),
  },
  safetensors: {
    valid: readBinary('core/src/io/model-file/fixtures/reference.safetensors'),
    read: (text) => decodeSafetensors(Buffer.from(text, 'latin1'), 'a'),
  },
  'pytorch file': {
    valid: readBinary('stylometry/src/encoder/fixtures/tiny-roberta/pytorch_model.bin'),
    read: (text) => decodePytorchCheckpoint(Uint8Array.from(Buffer.from(text, 'latin1')), 'a'),
  },
  workbook: {
    valid: readBinary('core/src/io/tables/fixtures/two-sheets.xlsx'),
    read: (text, directory) => createFileReader('a.xlsx', readTable)(Buffer.from(text, 'latin1'), directory),
  },
};
