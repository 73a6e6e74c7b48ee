import { z } from 'zod';
import { KalamosError } from '@kalamos/core';
import { parseOptions, type OptionsShape } from '@kalamos/core/internal';
import { formatWorkName, toSingleWork, type Work } from './work.js';

/** Each entry is a reference (`'3:10'`), a prefix of references (`'3'`) or a range (`'3:10-18'`, `'3:10-4:2'`). */
export interface PassageSelection {
  /** Default: the whole work. */
  include?: readonly string[];
  exclude?: readonly string[];
}

const RANGES = z.preprocess((ranges) => [ranges].flat(), z.array(z.union([z.string(), z.number().transform(String)])));
const SELECTION = z.strictObject({
  include: RANGES.optional(),
  exclude: RANGES.default([]),
} satisfies OptionsShape<PassageSelection>);

/** Returns a work with a subset of the passages, for example without a quotation or a suspected interpolation. */
export function selectPassages(work: Work, selection: PassageSelection): Work {
  const { include, exclude } = parseOptions('selectPassages', SELECTION, selection);
  const source = toSingleWork(work, 'work');
  const { passages = [] } = source;
  const references = passages.map(({ reference }) => splitReference(reference));
  const findPassages = (range: string): [number, number] => {
    const indices = findRange(references, range);
    if (indices) return indices;
    const extent =
      passages.length > 0 ? `run from ${passages[0].reference} to ${passages.at(-1)!.reference}` : 'are missing';
    throw new KalamosError(
      'INVALID_INPUT',
      `${formatWorkName(source)} has no passage "${range}"; its references ${extent}.`,
    );
  };
  const isSelected = passages.map(() => include === undefined);
  for (const range of include ?? []) isSelected.fill(true, ...findPassages(range));
  for (const range of exclude) isSelected.fill(false, ...findPassages(range));
  if (passages.length === 0) return source;

  const selected = { ...source, words: [] as string[], passages: [] as typeof passages, cuts: [] as number[] };
  const existingCuts = new Set(source.cuts);
  passages.forEach(({ reference, start }, index) => {
    if (!isSelected[index]) return;
    const newStart = selected.words.length;
    if (newStart > 0 && (!isSelected[index - 1] || existingCuts.has(start))) selected.cuts.push(newStart);
    selected.passages.push({ reference, start: newStart });
    for (const word of source.words.slice(start, passages[index + 1]?.start)) selected.words.push(word);
  });
  return selected;
}

/** `01:02`, `1.2` and `1, 2` have the same components. `43a` has two, so that `43` is its prefix. */
function splitReference(reference: string): string[] {
  return (reference.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((component) => component.replace(/^0+(?=\d)/, ''));
}

/** The passage indices `[start, end)` of a range. */
function findRange(references: readonly string[][], range: string): [number, number] | undefined {
  const [from, to = from, ...extraBounds] = range.split(/[-–—]/).map(splitReference);
  if (from.length === 0 || to.length === 0 || extraBounds.length > 0) return undefined;
  const hasPrefix = (reference: string[], prefix: string[]): boolean =>
    prefix.every((component, level) => reference[level] === component);
  // A short end inherits its leading components, as in 3:10-18 and 43a-c, unless its kind differs, as in 43c-45.
  const missingCount = from.length - to.length;
  const isAbbreviated = missingCount > 0 && /\d/.test(from[missingCount]) === /\d/.test(to[0]);
  const endPrefix = isAbbreviated ? [...from.slice(0, missingCount), ...to] : to;

  const start = references.findIndex((reference) => hasPrefix(reference, from));
  let last = references.findIndex((reference, index) => index >= start && hasPrefix(reference, endPrefix));
  if (start < 0 || last < 0) return undefined;
  while (last + 1 < references.length && hasPrefix(references[last + 1], endPrefix)) last++;
  return [start, last + 1];
}
