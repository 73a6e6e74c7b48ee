import type { DateRange } from '@kalamos/core';
import { sampleEvenly } from '@kalamos/core/internal';
import { formatPercent } from '@kalamos/core/report';
import { mean } from '@kalamos/core/statistics';
import {
  evaluateTextDater,
  loadTextDater,
  readDocuments,
  trainTextDater,
  type DatedInput,
  type TextDater,
  type TextDocument,
} from '@kalamos/ner-dating';
import { readLiterature } from '../../../packages/ner-dating/scripts/literature.js';
import { getDataPath } from '../../harness.js';
import { omitNames, omitText, readPapyri } from './papyri.js';

const TRANSLATION = `Translation: To the governor of the district, from a resident of the village. I acknowledge that I have
  received from you the full amount that was owed for the present year, and I have no further claim against you. Farewell.`;

/** The approximate floruit of each author of the `prose` data set, model-labelled. */
const FLORUITS: Record<string, number> = {
  Xenophon: -380,
  Isocrates: -370,
  Demosthenes: -345,
  Dionysius: -20,
  Heron: 60,
  Josephus: 85,
  Dio: 95,
  Plutarch: 100,
  Lucian: 165,
  Galen: 180,
  ClementAlex: 200,
};

const countWords = ({ text = '' }: DatedInput): number => text.match(/\S*\p{L}\S*/gu)?.length ?? 0;

const selectPeriod = (documents: TextDocument[], { from, to }: DateRange): TextDocument[] =>
  documents.filter(({ date }) => date!.from! >= from && date!.to! <= to);

/** A date is confidently wrong if its interval has no year in common with the true range, or if there is none. */
async function printRates(dater: TextDater, sets: Record<string, DatedInput[]>): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, documents] of Object.entries(sets)) {
    const estimates = await dater.predict(documents, { evidence: 0 });
    const isWrong = estimates.map(({ status, interval }, index) => {
      const { from = Infinity, to = -Infinity } = documents[index].date ?? {};
      return status === 'dated' && (interval.to < from || interval.from > to);
    });
    const formatRate = (status: string): string =>
      formatPercent(mean(estimates.map((estimate) => Number(estimate.status === status))), 1);
    rows[name] = {
      count: documents.length,
      dated: formatRate('dated'),
      unfamiliar: formatRate('unfamiliar'),
      'no evidence': formatRate('no-evidence'),
      'confidently wrong': formatPercent(mean(isWrong.map(Number)), 1),
    };
  }
  console.table(rows);
}

/** The bundled dater on its own test set, and on inscriptions and literature that no reference corpus contains. */
export async function measureOutOfDomain(): Promise<void> {
  const papyri = await readPapyri('test');
  const inscriptions = await readDocuments(getDataPath('inscriptions', 'test.jsonl.gz'));
  const selectInscriptions = (language: string): TextDocument[] =>
    inscriptions.filter((document) => document.metadata?.language === language && countWords(document) >= 5);
  const works = (await readLiterature(getDataPath())).filter(({ part }) => part === 'test');
  const splitPassages = (wordCount: number): DatedInput[] =>
    works
      .flatMap(({ text }) => text.match(new RegExp(`(?:\\S+\\s+){${wordCount}}`, 'g'))?.slice(0, 40) ?? [])
      .map((text) => ({ text }));
  using dater = await loadTextDater();
  await printRates(dater, {
    'papyri, text': omitNames(papyri),
    'papyri, text and translation': omitNames(papyri).map((each) => ({
      ...each,
      text: `${each.text}\n${TRANSLATION}`,
    })),
    'papyri, names': omitText(papyri).filter(({ persons, places }) => persons.length + places.length > 0),
    'Latin inscriptions': selectInscriptions('la'),
    'Greek inscriptions': selectInscriptions('grc'),
    'literature, 20 words': splitPassages(20),
    'literature, 50 words': splitPassages(50),
    'literature, 200 words': splitPassages(200),
  });
}

/** A dater of the second century CE, with default options, on test papyri of other periods. */
export async function measurePeriodShift(): Promise<void> {
  const secondCentury = { from: 101, to: 200 };
  using dater = await trainTextDater(selectPeriod(await readPapyri('train'), secondCentury));
  const test = await readPapyri('test');
  const periods = {
    '101–200 CE': selectPeriod(test, secondCentury),
    'after 500 CE': selectPeriod(test, { from: 501, to: Infinity }),
    '301–500 CE': selectPeriod(test, { from: 301, to: 500 }),
    'before 100 BCE': selectPeriod(test, { from: -Infinity, to: -101 }),
  };
  const sets = Object.entries(periods).flatMap(([period, documents]) => [
    [`${period}, text`, omitNames(documents)] as const,
    [
      `${period}, names`,
      omitText(documents).filter(({ persons, places }) => persons.length + places.length > 0),
    ] as const,
  ]);
  await printRates(dater, Object.fromEntries(sets));
}

/** Leave-one-author-out on excerpts of 100 words, with the author as `group`. */
export async function measureNewAuthors(): Promise<void> {
  const works = (await readLiterature(getDataPath())).filter(({ source }) => source === 'prose');
  const excerpts = [...Map.groupBy(works, ({ name }) => name.split('_')[0])].flatMap(([group, authorWorks]) => {
    const passages = authorWorks.flatMap(({ text }) => text.match(/(?:\S+\s+){100}/g) ?? []);
    const date = { from: FLORUITS[group] - 15, to: FLORUITS[group] + 15 };
    return sampleEvenly(passages, 40).map((text) => ({ text, date, group }));
  });
  const rows: Record<string, object> = {};
  for (const splitBy of ['group', 'document'] as const) {
    const runs: { reported: number; actual: number; width: number }[] = [];
    for (const author of Object.keys(FLORUITS)) {
      const { known, unknown } = Object.groupBy(excerpts, ({ group }) => (group === author ? 'unknown' : 'known'));
      using dater = await trainTextDater(known!, { splitBy, counterExamples: [] });
      const { coverage, width } = await evaluateTextDater(dater, unknown!, { evidence: 0 });
      runs.push({ reported: dater.models[0].validation.coverage, actual: coverage, width });
    }
    rows[splitBy] = {
      'reported coverage': formatPercent(mean(runs.map(({ reported }) => reported)), 1),
      'coverage of new authors': formatPercent(mean(runs.map(({ actual }) => actual)), 1),
      width: Math.round(mean(runs.map(({ width }) => width))),
    };
  }
  console.table(rows);
}
