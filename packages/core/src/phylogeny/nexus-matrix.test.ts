import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { KalamosError } from '../error.js';
import { parseNexusMatrix } from './nexus-matrix.js';

const MESQUITE = `#NEXUS
[written by hand [and nested]; it's a comment]
BEGIN TAXA; DIMENSIONS NTAX=3; TAXLABELS Hand_1 'KN-117' 'O''Neil; [x]'; END;
BEGIN NOTES; MATRIX not this one; END;
begin characters;
  dimensions nchar = 4;
  format datatype = standard gap = - missing = ? matchchar=. symbols = " 0 1 2 A";
  charstatelabels 1 a_crossbar / one two, 2 'ka, round', 4 / x y;
  matrix
  Hand_1 01(0 2)a
  'KN-117' .?{01}
     -
  'O''Neil; [x]' 1 [aside] 1 2 A
  ;
end;`;

const createNexus = (format, rows, dimensions = 'NTAX=2 NCHAR=3') =>
  `#NEXUS\nBEGIN DATA;\nDIMENSIONS ${dimensions};\nFORMAT ${format};\nMATRIX\n${rows}\n;\nEND;`;

test('reads names, labels, gaps, missing and multistate cells', () => {
  expect(parseNexusMatrix(MESQUITE)).toEqual({
    taxa: ['Hand 1', 'KN-117', "O'Neil; [x]"],
    characters: [
      { name: 'a crossbar', values: [['0'], ['0'], ['1']] },
      { name: 'ka, round', values: [['1'], null, ['1']] },
      { name: 'character 3', values: [['0', '2'], ['0', '1'], ['2']] },
      { name: 'character 4', values: [['A'], null, ['A']] },
    ],
  });
});

test('an interleaved matrix equals a plain one, and continuous characters are numbers', () => {
  const plain = parseNexusMatrix(createNexus('INTERLEAVE=no', 'a 01?\nb 110'));
  expect(parseNexusMatrix(createNexus('INTERLEAVE', 'a 01\nb 11\n\na ?\nb 0'))).toEqual(plain);
  const { characters } = parseNexusMatrix(createNexus('DATATYPE=Continuous', 'a 1.5 -2e1 ?\nb 0 3 4'));
  expect(characters.map(({ values }) => values)).toEqual([
    [1.5, 0],
    [-20, 3],
    [null, 4],
  ]);
});

const parseRows = (...parameters) => {
  const { taxa, characters } = parseNexusMatrix(createNexus(...parameters));
  return taxa.map((_, row) => characters.map(({ values }) => values[row]?.join('') ?? '?').join(' '));
};

test('a period matches the first row unless FORMAT gives it another meaning', () => {
  expect(parseRows('MISSING=?', 'a 1(02)?\nb ..0')).toEqual(['1 02 ?', '1 02 0']);
  expect(parseRows('INTERLEAVE', 'a 10\rb .1\ra 2\rb .')).toEqual(['1 0 2', '1 1 2']);
  expect(parseRows('MISSING=.', 'a 101\nb ..0')).toEqual(['1 0 1', '? ? 0']);
  expect(parseRows('SYMBOLS="01."', 'a 101\nb ..0')).toEqual(['1 0 1', '. . 0']);
});

test('EQUATE defines a symbol as a state, a set of states or a missing value', () => {
  const format = 'SYMBOLS="0 1 2 A" EQUATE="R={01} x = (0~2)" EQUATE="N=? T=a"';
  expect(parseRows(format, 'a RXN\nb t{R2}.')).toEqual(['01 012 ?', 'A 012 ?']);
});

test('expands ranges in SYMBOLS and in sets of states', () => {
  expect(parseRows('SYMBOLS="0~2 A ~ D"', 'a C{A~C}(0 ~ 2)\nb (1~B)D{0 B~D}')).toEqual(['C ABC 012', '12AB D 0BCD']);
  expect(parseRows('SYMBOLS="Z X Y"', 'a {Z~X}XY\nb ZZZ')[0]).toBe('XZ X Y');
});

test('warns of each matrix after the first', () => {
  const { taxa, warnings } = parseNexusMatrix(`${MESQUITE}\nBEGIN CHARACTERS; MATRIX a 0; END;`, 'hands.nex');
  expect(taxa).toHaveLength(3);
  expect(warnings).toEqual([{ location: 'hands.nex, line 16', message: 'Skipped a MATRIX after the first.' }]);
});

test.each([
  [createNexus('', 'a 0.1\nb 110'), /character 2 of "a" is ".".*first row/],
  [createNexus('', 'a 0{2~0}1\nb 110'), /"2~0"; expected a range/],
  [createNexus('SYMBOLS="D~A"', 'a 011\nb 110'), /line 4: SYMBOLS has an invalid range/],
  [createNexus('EQUATE="R=01"', 'a 011\nb 110'), /line 4: EQUATE has "01"/],
  [createNexus('EQUATE="R"', 'a 011\nb 110'), /expected symbol=states/],
  [createNexus('', 'a 01\nb 110'), /line 7: character 3 of "a" is "B"/],
  [createNexus('', 'a 0110\nb 110'), /line 6: "a" has 4 or more characters; NCHAR is 3/],
  [createNexus('', 'a 011'), /1 rows; NTAX is 2/],
  [createNexus('', 'a 011\na 011'), /"a" has a second row/],
  [createNexus('', 'a 01(1\nb 110'), /character 3 of "a"/],
  [createNexus('', "'a 011"), /line 6: unterminated ' quote/],
  [createNexus('TRANSPOSE', 'a 011'), /TRANSPOSE is not supported/],
  [createNexus('DATATYPE=DNA', 'a ACG'), /DATATYPE is DNA/],
  [createNexus('', 'a 0', 'NTAX=1 NCHAR=999999999999'), /"a" has 1 characters/],
  ['hand,a\nx,1', /no DATA or CHARACTERS block/],
])('reports the cause of an invalid file (%#)', (text, message) => {
  expect(() => parseNexusMatrix(text)).toThrow(message);
});

test('a mutated file gives a complete matrix or a KalamosError', async () => {
  const fragment = fc.oneof(
    fc.constantFrom(
      ...'[]\'"(){};=,/?-.~ \n0',
      'MATRIX',
      ' EQUATE="X={0~1}" ',
      'INTERLEAVE',
      'TOKENS',
      '__proto__',
      '𐀀',
    ),
    fc.string(),
  );
  const edit = fc.tuple(fc.nat(MESQUITE.length), fc.nat(12), fragment);
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce(
        (text, [offset, deleteCount, inserted]) => text.slice(0, offset) + inserted + text.slice(offset + deleteCount),
        MESQUITE,
      );
      try {
        const { taxa, characters } = parseNexusMatrix(text);
        outcomes.add('matrix');
        return characters.every(({ values }) => values.length === taxa.length && !values.includes(undefined));
      } catch (error) {
        outcomes.add('error');
        return error instanceof KalamosError;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(outcomes.size).toBe(2);
});
