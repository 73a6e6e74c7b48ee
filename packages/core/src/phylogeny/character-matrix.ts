/** One or more discrete states, a measurement, or null where the value is missing or inapplicable. */
export type CharacterValue = string[] | number | null;

export interface Character {
  name: string;
  /** One value per taxon. */
  values: CharacterValue[];
}

/** Taxa, such as hands or manuscripts, scored on characters. */
export interface CharacterMatrix {
  taxa: string[];
  characters: Character[];
}
