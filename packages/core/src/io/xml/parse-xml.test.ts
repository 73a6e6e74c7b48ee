import { expect, test } from 'vitest';
import { findDescendants, parseXml } from './index.js';

test('finds elements under any prefix, after leading blank lines', () => {
  const xml = parseXml('\n<?xml version="1.0"?><t:a xmlns:t="t"><t:b>&#x3B1;</t:b><b>\uFFFD</b></t:a>', 'a.xml');
  expect(findDescendants(xml, 'b').map((element) => element.textContent)).toEqual(['α', '\uFFFD']);
});

test.each([
  ['\n<a>\n<b></c></a>', 'a.xml, line 3: not well-formed'],
  ['<a>\n<b n=1/></a>', 'a.xml, line 2: not well-formed'],
  ['<a>&mdash;</a>', '&mdash;'],
  ['<a><b>', 'not well-formed'],
  ['', 'a.xml, line 1'],
  ['<a>'.repeat(300) + '</a>'.repeat(300), 'nest over 200 deep'],
])('rejects malformed XML, case %#', (text, message) => {
  expect(() => parseXml(text, 'a.xml')).toThrow(message);
});

test('never expands a declared entity', () => {
  const text = '<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>';
  expect(() => parseXml(text, 'a.xml')).toThrow(/entity not found/);
});
