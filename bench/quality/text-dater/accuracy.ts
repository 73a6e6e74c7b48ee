import { computeMidpointError } from '@kalamos/core/estimates';
import { holdOut, pick } from '@kalamos/core/evaluation';
import { foldGreek, resolveLeiden } from '@kalamos/core/greek';
import { formatPercent } from '@kalamos/core/report';
import { createRandom } from '@kalamos/core/random';
import { mean } from '@kalamos/core/statistics';
import {
  evaluateTextDater,
  loadTextDater,
  readDocuments,
  trainTextDater,
  type EvaluationOptions,
  type TextDater,
  type TextDaterEvaluation,
  type TextDocument,
} from '@kalamos/ner-dating';
import { getDataPath } from '../../harness.js';
import { omitText, readPapyri, omitNames } from './papyri.js';

/** The names of kings, queens and emperors, model-labelled. Commoners who share one lose it too. */
const RULERS = `Πτολεμαῖος Ἀλέξανδρος Κλεοπάτρα Βερενίκη Ἀρσινόη Καῖσαρ Αὔγουστος Τιβέριος Γάιος Κλαύδιος Νέρων Δροῦσος
  Γάλβας Σουλπίκιος Ὄθων Οὐιτέλλιος Οὐεσπασιανός Τίτος Δομιτιανός Νέρουας Τραιανός Ἁδριανός Αἴλιος Ἀντωνῖνος Ἀντωνεῖνος
  Μᾶρκος Λούκιος Αὐρήλιος Οὐῆρος Κόμμοδος Κόμοδος Περτίναξ Πεσκέννιος Νίγερ Σεπτίμιος Σεουῆρος Σευῆρος Γέτας Πούβλιος
  Μακρῖνος Μαξιμῖνος Μάξιμος Ἰούλιος Ἀντώνιος Γορδιανός Φίλιππος Δέκιος Μέσσιος Κύιντος Γάλλος Οὐολουσιανός Λικίννιος
  Λικίνιος Οὐαλεριανός Γαλλιηνός Μακριανός Κυιῆτος Αὐρηλιανός Οὐαβάλλαθος Τάκιτος Πρόβος Κᾶρος Καρῖνος Νουμεριανός
  Διοκλητιανός Μαξιμιανός Οὐαλέριος Γαλέριος Κωνστάντιος Κωνσταντῖνος Κώνστας Κρίσπος Ἰουλιανός Ἰοουιανός Οὐαλεντινιανός
  Οὐάλης Γρατιανός Θεοδόσιος Ἀρκάδιος Ὁνώριος Μαρκιανός Λέων Ζήνων Ἀναστάσιος Ἰουστῖνος Ἰουστινιανός Μαυρίκιος Φωκᾶς
  Ἡράκλειος Φλάυιος Φλάουιος`;

function summarize(evaluation: TextDaterEvaluation): object {
  const { count, inTrainingSet, mae, distance, baseline, coverage, exact, width, statuses } = evaluation;
  const [maeText, distanceText] = [mae, distance].map(
    ({ value, from, to }) => `${value.toFixed(1)} (${from.toFixed(1)}–${to.toFixed(1)})`,
  );
  const datedErrors = evaluation.cases.flatMap(({ estimate: { year }, date }) =>
    year === null ? [] : computeMidpointError(year, date),
  );
  return {
    count,
    'in training': inTrainingSet,
    mae: maeText,
    'mae of dated': mean(datedErrors).toFixed(1),
    distance: distanceText,
    baseline: baseline.mae.toFixed(1),
    coverage: formatPercent(coverage, 1),
    'of exact': exact && formatPercent(exact.coverage, 1),
    width: Math.round(width),
    'no evidence': statuses['no-evidence'],
    unfamiliar: statuses.unfamiliar,
  };
}

const evaluate = (
  dater: TextDater,
  documents: TextDocument[],
  options?: EvaluationOptions,
): Promise<TextDaterEvaluation> => evaluateTextDater(dater, documents, { evidence: 0, ...options });
const score = async (...parameters: Parameters<typeof evaluate>): Promise<object> =>
  summarize(await evaluate(...parameters));
const selectCullhedTexts = (documents: TextDocument[]): TextDocument[] =>
  documents.filter(({ metadata }) => metadata?.cullhedTest);

/** The bundled dater on the test set. */
export async function measureAccuracy(): Promise<void> {
  const papyri = await readPapyri('test');
  // The lists include restored names, so the text rows must not fall back on them.
  const test = omitNames(papyri);
  const [dater, byNames] = [await loadTextDater(), await loadTextDater({ basis: 'names' })];
  const [text, names] = [await evaluate(dater, test), await evaluate(dater, omitText(papyri))];
  const sorted = omitText(papyri).map((document) => ({ ...document, persons: document.persons.toSorted() }));
  const bare = test.map((document) => ({ ...document, text: foldGreek(resolveLeiden(document.text!)).toUpperCase() }));
  const named = papyri.filter(({ persons, places }) => persons.length + places.length > 0);
  console.table({
    text: summarize(text),
    'text, Cullhed': await score(dater, selectCullhedTexts(test)),
    'text in bare capitals': await score(dater, bare),
    'text, restorations read': await score(dater, test, { restorations: 'keep' }),
    'text, restorations read, Cullhed': await score(dater, selectCullhedTexts(test), { restorations: 'keep' }),
    names: summarize(names),
    'names in alphabetical order': await score(dater, sorted),
    'names found in the text': await score(byNames, omitNames(named)),
  });
  for (const { byCentury } of [text, names]) {
    console.table(
      byCentury.map((row) => ({
        ...row,
        mae: Math.round(row.mae),
        coverage: formatPercent(row.coverage, 1),
        width: Math.round(row.width),
      })),
    );
  }
}

/** A text model that is trained with restorations too. */
export async function measureWithRestorations(): Promise<void> {
  const dater = await trainTextDater(await readPapyri('train'), {
    basis: 'text',
    restorations: 'keep',
    splitBy: 'document',
  });
  const test = await readPapyri('test');
  console.table({ text: await score(dater, test), 'text, Cullhed': await score(dater, selectCullhedTexts(test)) });
}

export async function measureWithoutRulers(): Promise<void> {
  const names = new Set(foldGreek(RULERS).split(/\s+/));
  const read = async (part: 'train' | 'test'): Promise<TextDocument[]> =>
    omitText(await readPapyri(part)).map((document) => ({
      ...document,
      persons: document.persons.filter((name) => !names.has(foldGreek(name))),
    }));
  console.table({
    'names without rulers': await score(
      await trainTextDater(await read('train'), { splitBy: 'document' }),
      await read('test'),
    ),
  });
}

/** Trains on four fifths of the training set's volumes, and dates the documents of the others. */
export async function measureNewVolumes(): Promise<void> {
  const documents = await readPapyri('train');
  const split = holdOut(documents.map(({ group }) => group));
  const [seen, unseen] = [pick(documents, split.train), pick(documents, split.test)];
  const dater = await trainTextDater(seen, { splitBy: 'document' });
  const byGroup = await trainTextDater(omitText(seen));
  console.table({
    text: await score(dater, omitNames(unseen)),
    names: await score(dater, omitText(unseen)),
    "names, splitBy: 'group'": await score(byGroup, omitText(unseen)),
  });
}

/** Small corpora, each scored on 2,000 other documents of its collection. */
export async function measureSmallCorpora(): Promise<void> {
  const shuffle = (documents: TextDocument[]): TextDocument[] =>
    pick(documents, createRandom(0).permutation(documents.length));
  const demotic = shuffle(await readDocuments(getDataPath('trismegistos-demotic', 'names.jsonl.gz')));
  const papyri = shuffle(await readPapyri('train'));
  const rows: Record<string, object> = {};
  for (const [name, documents] of Object.entries({ 'Demotic names': demotic, 'Greek text': omitNames(papyri) })) {
    for (const count of [300, 3000]) {
      rows[`${name}, ${count}`] = await score(
        await trainTextDater(documents.slice(0, count), { splitBy: 'document' }),
        documents.slice(-2000),
      );
    }
  }
  console.table(rows);
}
