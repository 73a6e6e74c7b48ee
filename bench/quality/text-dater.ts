// The accuracy and out-of-domain figures of the text dater:
// npm run script -- bench/quality/text-dater.ts [SECTION ...]. Without a section, all run.
import {
  measureAccuracy,
  measureNewVolumes,
  measureSmallCorpora,
  measureWithoutRulers,
  measureWithRestorations,
} from './text-dater/accuracy.js';
import { measureNewAuthors, measureOutOfDomain, measurePeriodShift } from './text-dater/out-of-domain.js';
import { runSections } from './text-dater/sections.js';

await runSections({
  accuracy: measureAccuracy,
  'out-of-domain': measureOutOfDomain,
  periods: measurePeriodShift,
  authors: measureNewAuthors,
  restorations: measureWithRestorations,
  rulers: measureWithoutRulers,
  volumes: measureNewVolumes,
  small: measureSmallCorpora,
});
