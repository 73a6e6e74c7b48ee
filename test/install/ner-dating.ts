import assert from 'node:assert/strict';
import { loadTextDater, readDocuments, reportTextDates } from '@kalamos/ner-dating';

const dater = await loadTextDater();
// So many documents start the worker.
const letters = Array.from({ length: 1000 }, () => ({ text: 'Ἀπολλώνιος Ζήνωνι χαίρειν. ἔρρωσο' }));
const estimates = await dater.predict(letters, { threads: 2, evidence: 0 });
assert.ok(estimates.every(({ year }) => year !== null && year > -280 && year < -220));
// @ts-expect-error An estimate has no century.
assert.equal(estimates[0].century, undefined);

const documents = await readDocuments('samples/own-files/epidoc');
assert.match(await reportTextDates(documents, await dater.predict(documents)), /<svg/);
