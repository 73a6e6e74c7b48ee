/** V8 represents a substring of at least this length as a view that keeps its whole source in memory. */
const MIN_SLICED_LENGTH = 13;

/** Copies a string that may be a slice of a file's text. Joining two strings is faster than `structuredClone`. */
export function detachString(text: string): string {
  return text.length < MIN_SLICED_LENGTH ? text : [text[0], text.slice(1)].join('');
}
