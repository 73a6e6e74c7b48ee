import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getDataPath, hasData } from '../../../../test/support/data.js';
import { KalamosError } from '../error.js';
import { readText } from '../io/files/index.js';
import { formatRange, parseDate } from './index.js';

test.each([
  ['AD 175 - 225', 175, 225],
  ['BC 255 Oct 20', -255, -255],
  ['BC 199 - AD 199?', -199, 199],
  ['BC 332 - 30', -332, -30],
  ['BC 240 Jun 19 - 29', -240, -240],
  ['BC 434 Dec 10 - Jan 8', -434, -433],
  ['BC 1 Dec 27 - Jan 25', -1, 1],
  ['BC 285 Nov 2 - 246', -285, -246],
  ['AD 10 Aug 29 - 11 Aug 28', 10, 11],
  ['23. Jan. 209', 209, 209],
  ['30. Jan. 3 v.Chr.', -3, -3],
  ['27. Dez. - 25. Jan. 111', 110, 111],
  ['5.-12. Mai 105', 105, 105],
  ['Nov., 16 - Aug., 15 BCE', -16, -15],
  ['26 Dec., 10 - 22 Jul., 11 CE', 10, 11],
  ['May 5-12, 105', 105, 105],
  ['27.12.110 -25.01.111 CE', 110, 111],
  ['II - Anfang III', 101, 225],
  ['Mitte VII', 626, 675],
  ['1. Hälfte (?) II v.Chr.', -200, -151],
  ['1. Hälfte II v.Chr.'.normalize('NFD'), -200, -151],
  ['3. Viertel V v. Chr.', -450, -426],
  ['ca. 357 - 358 (?)', 357, 358],
  ['119 oder 114 v.Chr.', -119, -114],
  ['2nd c. CE', 101, 200],
  ['2nd – 3rd century', 101, 300],
  ['3rd/2nd c. BC', -300, -101],
  ['late 3rd century BC', -225, -201],
  ['early to mid 2nd century', 101, 175],
  ['mid-2nd c. B.C.', -175, -126],
  ['second half of the first century BC', -50, -1],
  ['first century BCE or first century CE', -100, 100],
  ['C4 AD - C5 AD', 301, 500],
  ['2. Jh. v. Chr.', -200, -101],
  ['II/III', 101, 300],
  ['c. 150', 150, 150],
  ['between 10 and c. 15', 10, 15],
  ['second c. BC', -200, -101],
  ['109/110', 109, 110],
  ['109/10', 109, 110],
  ['199/00', 199, 200],
  ['250/49 BC', -250, -249],
  ['201/0 BC', -201, -200],
  ['AD 150-75', 150, 175],
  ['250–200 BCE', -250, -200],
  ['120s BC', -129, -120],
  ['200 (BC)', -200, -200],
  ['200 av. J.-C.', -200, -200],
  ['200 a.C.', -200, -200],
  ['200 π.Χ.', -200, -200],
  ['450—440 BCE (by the letters)', -450, -440],
  ['after 105 and before 117', 105, 117],
  ['-0005', -5, -5],
  ['-0005-01-28', -5, -5],
  ['−250 – −200', -250, -200],
  ['-30 to 14', -30, 14],
  ['124.0', 124, 124],
  ['１２４', 124, 124],
])('parses %s', (text, from, to) => {
  expect(parseDate(text)).toStrictEqual({ from, to });
});

test.each([
  ['nach 5. Mai 105', { from: 105 }],
  ['105 or later', { from: 105 }],
  ['vor 28. Jan. 5 v.Chr.', { to: -5 }],
  ['before 109/110', { to: 110 }],
  ...['unbekannt', 'Unknown.', 'Undated (?)', '(?)', '[n.d.]', 'Date uncertain'].map((text) => [text, {}]),
])('parses %s only as an open date', (text, range) => {
  expect(parseDate(text, { open: true })).toStrictEqual(range);
  expect(() => parseDate(text)).toThrow('lacks an earliest or a latest year');
});

test.each([
  ['', 'missing'],
  ['soon', '"soon" is not understood'],
  ['250-200', 'if its years are BCE'],
  ['150-75', 'if its years are BCE'],
  ['124/3', 'if its years are BCE'],
  ['III/II', 'if its years are BCE'],
  ['119 or 114', 'if its years are BCE'],
  ['200-250 BC', 'ends before it begins'],
  ['5 May - 3 May 105', 'ends before it begins'],
  ['250 BC - 200', 'could be BCE or CE'],
  ['-250/249', 'could be BCE or CE'],
  ['200 (Ptolemaic)', 'must name its era'],
  ['200 AEC', 'not understood'],
  ['(124)', 'not understood'],
  ['124-', 'missing'],
  ['Jan-05', 'missing'],
  ['1,200', 'adjacent'],
  ['5/6/7', 'one day or three years'],
  ['2nd', 'century or a day'],
  ['from 105', 'no end'],
  ['0', 'no year 0'],
  ['43833', 'years run from'],
  ['32 Jan 209', 'no day'],
  ['ṣafar 91 AH', 'Hijri'],
  ['527 A.H.', 'Hijri'],
  ['1 - '.repeat(1e6), 'over 200 characters'],
])('rejects case %#', (text, reason) => {
  expect(() => parseDate(text, { open: true })).toThrow(reason);
});

test('an era in the text overrides the era option', () => {
  expect(parseDate('250-200', { era: 'B.C.' })).toEqual({ from: -250, to: -200 });
  expect(parseDate('AD 14', { era: 'BCE' })).toEqual({ from: 14, to: 14 });
  expect(() => parseDate('14', { era: 'Roman' })).toThrow('neither BCE nor CE');
});

test('rejects an unknown option and a text that is not a string', () => {
  expect(() => parseDate('14', { opne: true })).toThrow("unknown option 'opne'");
  expect(() => parseDate(undefined)).toThrow('text must be a string; got undefined');
});

describe('properties', () => {
  const parameters = { seed: 1, numRuns: 2000 };
  const year = fc.integer({ min: -1500, max: 1500 }).filter(Boolean);
  const fragments = fc.constantFrom(
    ...'5 12 30 124 250 2nd 3. II iv c. century late Mitte Jan Dez. - / or ca. ? ( ) nach vor , 120s'.split(' '),
  );
  const randomDate = fc.array(fragments, { maxLength: 5 }).map((words) => words.join(' '));
  const tryParse = (text) => {
    try {
      return parseDate(text, { open: true });
    } catch (error) {
      expect(error).toBeInstanceOf(KalamosError);
      return {};
    }
  };

  test('parseDate inverts formatRange', async () => {
    await fc.assert(
      fc.property(year, year, (a, b) => {
        const range = { from: Math.min(a, b), to: Math.max(a, b) };
        expect(parseDate(formatRange(range))).toEqual(range);
        expect(parseDate(`${range.from} to ${range.to}`)).toEqual(range);
      }),
      parameters,
    );
  });

  test('any text gives an ordered range of nonzero years or a KalamosError', async () => {
    await fc.assert(
      fc.property(fc.oneof(randomDate, fc.string({ unit: 'binary' })), (text) => {
        const { from = -9999, to = 9999 } = tryParse(text);
        expect(Number.isInteger(from) && Number.isInteger(to) && from * to !== 0 && from <= to).toBe(true);
      }),
      parameters,
    );
  });

  test('a date that ends in a BCE label starts before 1 CE', async () => {
    await fc.assert(
      fc.property(randomDate, fc.constantFrom('BC', 'b.c.e.', 'v.Chr.', '(BC)', '(ca. BC)'), (text, era) => {
        expect(tryParse(`${text} ${era}`).from ?? -1).toBeLessThan(0);
      }),
      parameters,
    );
  });
});

describe.skipIf(!hasData)('catalogs', () => {
  async function findMismatches(path, getReference) {
    const records = (await readText(getDataPath(path))).trim().split('\n').map(JSON.parse);
    const mismatches = records.filter((record) => {
      const expected = getReference(record);
      try {
        const { from, to } = parseDate(record.date, { open: true });
        return expected && (from !== expected[0] || to !== expected[1]);
      } catch {
        return true;
      }
    });
    return { count: records.length, dates: mismatches.map(({ date }) => date) };
  }

  test('Trismegistos', async () => {
    const path = 'trismegistos-demotic/date-strings.jsonl.gz';
    expect(await findMismatches(path, ({ yearFrom, yearTo }) => [yearFrom, yearTo])).toEqual({
      count: 5362,
      dates: [
        'BC 106 Sep 19 - 17?', // rejected: the days are reversed
        'BC 249 Oct 24 - 23',
        'BC 285 Nov 2 - 246', // the reference takes 246 for a day
        'BC 379 Feb 21 - 19',
        'BC 426 Dec 8 - 1',
      ],
    });
  });

  test('origDate wordings', async () => {
    const getReference = ({ when, notBefore = when, notAfter = when }) =>
      (notBefore ?? notAfter) && [notBefore, notAfter].map((day) => day && parseInt(day));
    expect(await findMismatches('epidoc-samples/origdate-strings.jsonl', getReference)).toEqual({
      count: 132,
      dates: [
        '2nd decade of muḥarram 527 AH',
        '99 - 1 v. Chr.', // the reference lacks a minus
        'Roman CE ii (ca. 162) [BPG]', // the reference counts the century from 100
        'ṣafar 91 AH',
      ],
    });
  });
});
