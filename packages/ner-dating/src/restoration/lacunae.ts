import { GAP, resolveLeiden } from '@kalamos/core/greek';

/** Both bounds are inclusive. */
export interface LengthRange {
  min: number;
  max: number;
}

export interface Lacuna {
  /** The offset of its notation in the edition. */
  offset: number;
  /** The number of lost letters, without spaces. Null if the edition gives none. */
  width: LengthRange | null;
}

/** An edition without Leiden signs, split at its lacunae: `segments[0]`, `lacunae[0]`, `segments[1]`, and so on. */
export interface SplitEdition {
  segments: string[];
  lacunae: Lacuna[];
}

const LACUNA_NOTATION = new RegExp(
  [
    GAP,
    // [.3], [3], [.3-5]
    String.raw`(?<=\[) ?\.?(?<exact>\d+(?:[-–]\d+)?) ?(?=\])`,
    // [- ca.10 -], [c. 5-7], [±10], [-ca.?-]
    String.raw`(?:(?<=\[) )?(?:[-–] ?){0,9}(?:\bca?\.|\bca\b|±) ?(?<approximate>\d+(?:[-–]\d+)?|\?)(?: ?[-–])*(?: (?=\]))?`,
    // One dot per letter: [.], [. . .], ..., or underdots without a letter
    String.raw`(?<dots>(?<=\[) ?\.(?: ?\.)* ?(?=\])|\.{2,}|(?:[ \u00a0]\u0323)+|(?<=\[)\u0323(?:[ \u00a0]\u0323)*)`,
    // [---], [- - -], [.?], []
    String.raw`[-–—](?: ?[-–—])+|(?<=\[)\s*(?:\.?\?|[-–—])?\s*(?=\])`,
  ].join('|'),
  'gu',
);
/** Encloses the index of a lacuna while Leiden signs are resolved. It is a letter, so square brackets preserve it. */
const PLACEHOLDER = '\ua66e';
const PLACEHOLDER_OR_GAP = new RegExp(`${PLACEHOLDER}(\\d+)${PLACEHOLDER}|${GAP}`);
const RELATIVE_TOLERANCE = 0.2;
/** EpiDoc widths below this are taken as exact. An editor can only estimate larger ones. */
const MIN_ESTIMATED_WIDTH = 5;

/** Finds the lacunae of an edition and keeps its restorations. `gapWidths` has the width of each `…`, or null. */
export function splitAtLacunae(edition: string, gapWidths: readonly (number | null)[] = []): SplitEdition {
  const notations: Lacuna[] = [];
  let [marked, end, gapCount] = ['', 0, 0];
  for (const match of edition.matchAll(LACUNA_NOTATION)) {
    const width = match[0] === GAP ? parseStoredWidth(gapWidths[gapCount++]) : parseWidth(match.groups!);
    marked += `${edition.slice(end, match.index)}${PLACEHOLDER}${notations.length}${PLACEHOLDER}`;
    notations.push({ offset: match.index, width });
    end = match.index + match[0].length;
  }
  const parts = resolveLeiden(marked + edition.slice(end), { restorations: 'keep' }).split(PLACEHOLDER_OR_GAP);

  const { segments, lacunae }: SplitEdition = { segments: [parts[0]], lacunae: [] };
  for (let index = 1; index < parts.length; index += 2) {
    const previous = lacunae.at(-1);
    // A broken edge, an unmatched bracket, has no notation of its own.
    const lacuna = notations[Number(parts[index])] ?? { offset: previous?.offset ?? 0, width: null };
    if (previous && segments.at(-1) === '') {
      previous.width = addWidths(previous.width, lacuna.width);
      segments.pop();
    } else lacunae.push(lacuna);
    segments.push(parts[index + 1]);
  }
  return { segments, lacunae };
}

function parseWidth({ exact, approximate, dots }: Partial<Record<string, string>>): LengthRange | null {
  if (dots) {
    const count = dots.replace(/\s/g, '').length;
    return { min: count, max: count };
  }
  const bounds = (exact ?? approximate ?? '').split(/[-–]/).map(Number);
  if (!bounds.every((bound) => bound > 0)) return null;
  if (approximate && bounds.length === 1) return addTolerance(bounds[0]);
  return { min: Math.min(...bounds), max: Math.max(...bounds) };
}

function parseStoredWidth(width: number | null | undefined): LengthRange | null {
  if (!width) return null;
  return width < MIN_ESTIMATED_WIDTH ? { min: width, max: width } : addTolerance(width);
}

function addTolerance(width: number): LengthRange {
  const tolerance = Math.max(1, Math.round(RELATIVE_TOLERANCE * width));
  return { min: Math.max(1, width - tolerance), max: width + tolerance };
}

function addWidths(first: LengthRange | null, second: LengthRange | null): LengthRange | null {
  return first && second && { min: first.min + second.min, max: first.max + second.max };
}
