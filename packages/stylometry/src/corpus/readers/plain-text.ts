import { sampleEvenly } from '@kalamos/core/internal';
import type { TextPassage } from '@kalamos/core/internal/tei';
import { qualifyReferences } from './source.js';

/** `12`, `43a`, `1.2`, `01:02`, `[3.1]`, `SB.1` or `Rom 1:2` at the start of a line. Captures the book and the rest. */
const REFERENCE =
  /^\s{0,40}(?:((?:\d ?)?[A-Za-z]{1,20})\.? (?=\d+[.:]\d))?[[(]?((?:[A-Za-z]{1,8}\.)?\d+[a-z]?(?:[.:]\d+[a-z]?)*)[.\])]?(?:\s|$)/;
const SAMPLE_SIZE = 999;

/** Splits a text into lines. If most lines start with a reference, those are used, and otherwise the line numbers. */
export function splitLines(text: string): TextPassage[] {
  const lines: TextPassage[] = [];
  text.split('\n').forEach((line, index) => {
    if (/\S/.test(line)) lines.push({ reference: String(index + 1), text: line });
  });
  const sample = sampleEvenly(lines, SAMPLE_SIZE);
  if (sample.filter((line) => REFERENCE.test(line.text)).length <= sample.length / 2) return lines;
  let reference = '0';
  let book: string | undefined;
  const passages = lines.map((line) => {
    const match = REFERENCE.exec(line.text);
    if (match) [book, reference] = [match[1] ?? book, match[2].replace(/\b0+(?=\d)/g, '')];
    return { book, reference, text: line.text.slice(match?.[0].length) };
  });
  return qualifyReferences(passages);
}
