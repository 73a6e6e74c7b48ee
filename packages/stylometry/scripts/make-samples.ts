/**
 * Writes examples/samples/prose and examples/samples/questioned: Greek words in random order, at rates that differ
 * much between four synthetic authors and a little between one author's works. The texts mean nothing.
 */
import { writeAtomically } from '@kalamos/core/internal/files';
import { createRandom } from '@kalamos/core/random';

const WORDS =
  `καὶ δὲ τὸ τῶν τὴν τοῦ ὁ τῆς μὲν γὰρ ἐν τὸν τὰ ἡ οὐ τοῖς πρὸς τῷ εἰς ὡς τοὺς ἂν ἢ μὴ περὶ οἱ τε τῇ ἐπὶ ἀλλὰ
  τὰς οὖν ὅτι εἰ κατὰ διὰ ἐκ εἶναι τοῦτο ταῦτα οὐδὲ δὴ γε ἔτι παρὰ ὑπὸ μετὰ οὕτως αὐτοῦ αὐτῶν νῦν ὥσπερ μᾶλλον πάντα
  ἵνα ἐπεὶ ἤδη μόνον πάλιν οὐδὲν λόγος πόλις θεός ἀνήρ νόμος χρόνος ἔργον ψυχή σῶμα φύσις δίκη ἀρχή θάλασσα ναῦς οἶκος
  φίλος πατήρ βασιλεύς πόλεμος εἰρήνη ἀρετή τέχνη ἡμέρα ὁδός λέγει ἔχει ποιεῖ δοκεῖ φέρει γράφει ἦλθε εἶπε εἶδε ἔλαβε
  καλός ἀγαθός μέγας πολύς σοφός δίκαιος`.split(/\s+/);
const WORDS_PER_VERSE = 12;

function generateText(author: string, title: string, verseCount: number, firstVerse: number = 0): string {
  const [authorRandom, workRandom] = [createRandom(0, author), createRandom(0, author, title)];
  let totalWeight = 0;
  const cumulativeWeights = WORDS.map(
    (_, rank) => (totalWeight += Math.exp(0.7 * authorRandom.normal() + 0.2 * workRandom.normal()) / (rank + 8)),
  );
  const sampleWord = (): string => {
    const quantile = totalWeight * workRandom.uniform();
    return WORDS[cumulativeWeights.findIndex((weight) => weight > quantile)];
  };
  return Array.from({ length: verseCount }, (_, index) => {
    const verse = firstVerse + index;
    return `${1 + Math.floor(verse / 20)}:${1 + (verse % 20)} ${Array.from({ length: WORDS_PER_VERSE }, sampleWord).join(' ')}.\n`;
  }).join('');
}

for (const author of ['Alpha', 'Beta', 'Gamma', 'Delta']) {
  for (const title of ['History', 'Letters', 'Speeches']) {
    await writeAtomically(`examples/samples/prose/${author}_${title}.txt`, generateText(author, title, 100));
  }
}
await writeAtomically('examples/samples/questioned/Genuine.txt', generateText('Alpha', 'Genuine', 80));
await writeAtomically('examples/samples/questioned/Forged.txt', generateText('Omega', 'Forged', 80));
await writeAtomically(
  'examples/samples/questioned/Mixed.txt',
  generateText('Alpha', 'Mixed', 60) + generateText('Beta', 'Mixed', 60, 60),
);
