import { countValues } from '@kalamos/core/internal';
import type { Example } from '../glyphs/dataset.js';
import { BINARY_TILE, renderTile, toDataUrl } from '../glyphs/tiles.js';
import type { HandNetwork } from '../models/network/network.js';

/** The most frequent signs in the most frequent hands. Images are PNG data URLs, indexed [hand][sign]. */
export interface Reconstructions {
  hands: string[];
  signs: string[];
  /** A real glyph, or null where the sign is not attested in the hand. */
  written: (string | null)[][];
  /** The decoder's output. */
  drawn: string[][];
}

const HAND_COUNT = 8;
const SIGN_COUNT = 10;

function listMostFrequent(names: readonly string[], count: number): string[] {
  const byFrequency = [...countValues(names)].sort(([, a], [, b]) => b - a).map(([name]) => name);
  return byFrequency.slice(0, count).sort();
}

export async function reconstructGlyphs(examples: readonly Example[], network: HandNetwork): Promise<Reconstructions> {
  const hands = listMostFrequent(
    examples.map(({ hand }) => hand),
    HAND_COUNT,
  );
  const signs = listMostFrequent(
    examples.map(({ sign }) => sign),
    SIGN_COUNT,
  );
  const embeddings = await network.getEmbeddings();
  const signIds = signs.map((sign) => network.signs.indexOf(sign));
  const reconstructions: Reconstructions = { hands, signs, written: [], drawn: [] };
  for (const hand of hands) {
    const attested = signs.map((sign) => examples.find((example) => example.hand === hand && example.sign === sign));
    reconstructions.written.push(
      await Promise.all(
        attested.map(async (example) => (example ? toDataUrl(renderTile(example.tile, BINARY_TILE)) : null)),
      ),
    );
    const decoded = await network.draw(embeddings[network.hands.indexOf(hand)], signIds);
    reconstructions.drawn.push(await Promise.all(decoded.map(toDataUrl)));
  }
  return reconstructions;
}
