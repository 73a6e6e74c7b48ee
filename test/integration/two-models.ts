import { createEngine } from '@kalamos/core';
import { trainTextDater } from '@kalamos/ner-dating';

export const documents = Array.from({ length: 48 }, (_, index) => ({
  text: `${'αβγδεζ'[index >> 3]}ονος ${'κλμνξπρ'[index % 7]}ατος`,
  persons: [`${'ΑΒΓΔΕΖ'[index >> 3]}ων`, `${'ΚΛΜΝΞΠΡ'[index % 7]}ας`],
  date: { from: 5 * index + 1, to: 5 * index + 9 },
}));

/** A text model and then a names model, of ten steps each. */
export const trainTwoModels = async (options) =>
  trainTextDater(documents, { ...options, epochs: 5, counterExamples: [], engine: await createEngine({ threads: 1 }) });
