import { expect, test } from 'vitest';
import { writeTemporaryFile } from '../../../../../test/support/files.js';
import { readFeatures } from './read-features.js';

const readContent = async (name, content, options) => readFeatures(await writeTemporaryFile(name, content), options);

async function readColumn(...cells) {
  const table = `hand;a\n${cells.map((cell, row) => `h${row};${cell}`).join('\n')}`;
  return (await readContent('features.csv', table)).characters[0].values;
}

test('a table and a NEXUS file give the same matrix, and skipped rows and columns are listed', async () => {
  const nexus = '#NEXUS BEGIN DATA; DIMENSIONS NCHAR=2; CHARLABELS a b; MATRIX x 0(12) y 1? z 10; END;';
  const table = 'My hands\nScribe;a;Findspot;b\nx;0;F;1/2\n\ny;1.0;F;?\nz;1;I;0\nTotal;2;;\n';
  const matrix = await readContent('features.csv', table);
  expect(matrix).toEqual(await readContent('features.NEX', nexus));
  expect(matrix.warnings.map(({ location }) => location.split(', ').at(-1))).toEqual(['row 1', 'row 7', 'column 3']);
  await expect(readContent('features.nex', nexus, { numeric: ['a'] })).rejects.toThrow(/numeric applies to tables/);
});

test('distinguishes discrete from continuous columns', async () => {
  const table = 'hand;serif;height;bars\nx;None;1,5;2\ny;Hook & loop;2;3\nz;NA;;4';
  const { characters } = await readContent('features.csv', table, { numeric: ['bars'] });
  expect(characters.map(({ values }) => values)).toEqual([
    [['none'], ['hook', 'loop'], null],
    [1.5, 2, null],
    [2, 3, 4],
  ]);
  expect(await readColumn('0', '1a', '0/1/2', 'Long.')).toEqual([['0'], ['1a'], ['0', '1', '2'], ['long']]);
});

test('parses the number formats of different locales', async () => {
  for (const cell of ['1000.5', '1,000.5', '1.000,5', '1 000,5', "1'000.5", '１０００．５']) {
    expect(await readColumn('−2', '0,125', cell)).toEqual([-2, 0.125, 1000.5]);
  }
  expect(await readColumn('1,250', '2,500')).toEqual([1.25, 2.5]);
  expect(await readColumn('1,250', '980')).toEqual([1250, 980]);
});

test('reports an invalid cell or a duplicate hand with its row', async () => {
  for (const cell of ['about 1.5', '#DIV/0!', '(0.5)', '0.5-', 'inf']) {
    await expect(readColumn('1.5', cell, '2')).rejects.toThrow(`row 3, a: The cell is "${cell}"; expected a number`);
  }
  await expect(readColumn('12', '31', '20 mm')).rejects.toThrow('row 4, a');
  for (const cell of ['02-Jan', '01. Feb', '2027-01-02', '1/2/2027', '#REF!', '1?']) {
    await expect(readColumn('0', '1', cell)).rejects.toThrow(`"${cell}"; expected a state`);
  }
  await expect(readContent('features.csv', 'hand,a\nKN-1,0\nkn 1,1')).rejects.toThrow(
    /row 3: "kn 1" already has row 2/,
  );
});
